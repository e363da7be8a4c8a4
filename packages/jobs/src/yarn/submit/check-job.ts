import type { FileSystem } from "@howdah/hdfs/file-system";
import { childPath } from "@howdah/hdfs/paths";
import { isSlowMotion, SLOW_MOTION_SETTING } from "@howdah/protocol/slow-motion";
import { SUCCESS_MARKER } from "../../planning/output-plan.ts";
import type { JobPlan } from "../../planning/plan-job.ts";
import { invalidJob } from "../../run/refusal.ts";
import type { Run } from "../../run/run.ts";
import { LOCAL_CALLS, onlyInMain } from "../messages.ts";

/** A call that a task reaches through another function is refused only when it is made. */
function checkCalls({ taskJob, splits }: JobPlan, run: Run): void {
  if (!LOCAL_CALLS.some((name) => run.code.includes(name))) return;
  const classIds = new Set([...Object.values(taskJob.code.classes), ...splits.map((split) => split.mapper)]);
  const call = run.callsInClasses?.(LOCAL_CALLS).find(({ classId }) => classIds.has(classId));
  if (call) throw invalidJob(`${call.place.file}, line ${call.place.line}: ${onlyInMain(call.name)}`);
}

/** Throws now what the job would otherwise meet only on the nodes, or after all its work. */
export async function checkJob(plan: JobPlan, run: Run, fileSystem: FileSystem): Promise<void> {
  if (isSlowMotion(plan.taskJob.configuration))
    throw invalidJob(`Slow motion (${SLOW_MOTION_SETTING}) works only on the built-in location.`);
  checkCalls(plan, run);
  // Until its first bytes, a new file is only a check that it may be made.
  const probe = await fileSystem.create(childPath(plan.outputPath, SUCCESS_MARKER), { overwrite: true });
  await probe.discard();
  await (await fileSystem.pin(plan.inputFiles)).release();
}
