import { isCompressed } from "@howdah/hdfs/compression/decompress";
import { canBeLent } from "@howdah/sandbox";
import { inputBytesOf } from "../../planning/input-bytes.ts";
import type { JobResources } from "../attempt.ts";
import { slowMotionMs } from "../slow-motion.ts";
import { Lender } from "./lender.ts";
import type { InputOnDisk } from "./loan.ts";

const MAX_INPUTS = 64;
/** A combiner leaves little but the input to move, so it takes this many times as much to gain. */
const COMBINER_FACTOR = 4;

/** None for a job that would gain nothing by it, or whose every byte the host must pace or weigh. */
export async function lenderFor(
  job: Pick<JobResources, "run" | "plan" | "pinned">,
): Promise<Lender | undefined> {
  const { run, plan, pinned } = job;
  // The host takes `code` unchecked, in whatever shape the program sent it.
  const factor = plan.taskJob.code?.classes?.combiner === undefined ? 1 : COMBINER_FACTOR;
  if (
    inputBytesOf(plan.splits) < factor * run.limits.lendingBytes ||
    slowMotionMs(job) > 0 ||
    run.variation?.onShuffle
  )
    return undefined;
  const inputs = new Map<string, InputOnDisk>();
  for (const path of plan.inputFiles.filter((file) => !isCompressed(file)).slice(0, MAX_INPUTS)) {
    const reader = await pinned.open(path);
    const { diskPath, lengthBytes } = reader;
    await reader.close();
    if (diskPath && canBeLent(diskPath)) inputs.set(path, { diskPath, lengthBytes });
  }
  return inputs.size > 0 ? new Lender(run, plan, inputs) : undefined;
}
