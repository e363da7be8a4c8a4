import { listJobs } from "@howdah/protocol/runs";
import { call } from "../../../api/client.ts";
import { formatTime } from "../../../i18n/format.ts";
import { toast } from "../../../ui/toast.tsx";
import { openDocument } from "../../../workbench/documents.ts";
import { quickPick } from "../../../workbench/quick-pick.tsx";
import { compareRoute } from "../../../workbench/routes.ts";
import type { ListedJob } from "../queries.ts";
import { runIdOf } from "../state/run-view.ts";
import { t } from "./strings.ts";

export function jobLabel({ id, name, entry }: ListedJob): string {
  return `${id} · ${name || entry}`;
}

/** The last job of each of the two latest runs. */
export async function compareLatestRuns(): Promise<void> {
  const [right, ...older] = (await call(listJobs, { query: {} })).jobs;
  const left = older.find(({ runId }) => runId !== right!.runId) ?? older[0];
  if (left) openDocument(compareRoute.url({ left: left.id, right: right!.id }));
  else toast(t("needsTwo"));
}

/** Asks for another job. The earlier run goes on the left. */
export async function compareWith(jobId: string): Promise<void> {
  const others = (await call(listJobs, { query: {} })).jobs.filter(({ id }) => id !== jobId);
  if (others.length === 0) return toast(t("needsTwo"));
  const open = ({ id, runId }: ListedJob): void =>
    openDocument(
      compareRoute.url(runId <= runIdOf(jobId)! ? { left: id, right: jobId } : { left: jobId, right: id }),
    );
  await quickPick(
    t("pickOther", { jobId }),
    others.map((job) => ({
      id: job.id,
      title: jobLabel(job),
      keywords: `${job.entry} ${job.location}`,
      hint: formatTime(job.startedAtMs),
      run: () => open(job),
    })),
  );
}
