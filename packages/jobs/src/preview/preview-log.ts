import { type Preview, PreviewCall, type PreviewJob, previewLimits } from "@howdah/protocol/preview";
import type { Problem } from "@howdah/protocol/problem";
import type { RunEvent } from "@howdah/protocol/run-event";
import { z } from "zod";
import type { Task } from "../built-in/task.ts";

/** With `setup` and `cleanup`. Observers share a realm with the program, so a report is checked. */
const Report = z.array(PreviewCall).max(previewLimits.groups + 2);

/** Gathers a preview from a run's events and from its tasks' reports. */
export class PreviewLog {
  hasMoreJobs = false;
  private readonly jobs: PreviewJob[] = [];
  private problem: Problem | undefined;
  private printed = "";

  startJob(job: Pick<PreviewJob, "name" | "reducers" | "hasCombiner">): void {
    this.jobs.push({ ...job, maps: [], reduces: [], groups: 0 });
  }

  see(event: RunEvent): void {
    if (event.type === "problem" && !this.hasMoreJobs) this.problem ??= event.problem;
    else if (event.type === "output")
      this.printed = (this.printed + event.text).slice(0, previewLimits.printedCharacters);
    else if (event.type === "job-ended")
      this.jobs.at(-1)!.groups = event.counters["Map-Reduce Framework"]?.["Reduce input groups"] ?? 0;
  }

  addReport(task: Task, report: unknown): void {
    const { maps, reduces } = this.jobs.at(-1)!;
    const calls = Report.catch([]).parse(report);
    const shownCount = reduces.reduce((sum, reduce) => sum + reduce.calls.length, 0);
    const room = previewLimits.groups - shownCount;
    const shown = calls.filter((call, index) => index < room || call.method !== "call" || !call.hasEnded);
    if (task.kind === "map") maps.push({ index: task.index, path: task.split.path, calls });
    else if (shown.length > 0) reduces.push({ index: task.index, calls: shown });
  }

  result(): Preview {
    const { jobs, hasMoreJobs, problem, printed } = this;
    for (const { maps, reduces } of jobs) {
      maps.sort((a, b) => a.path.localeCompare(b.path));
      reduces.sort((a, b) => a.index - b.index);
    }
    return { jobs, hasMoreJobs, problem, printed: printed.toWellFormed() };
  }
}
