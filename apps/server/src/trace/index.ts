import type { KeptJob } from "@howdah/jobs/replay/job-record";
import type { Replay } from "@howdah/jobs/replay/replay";
import { traceFlow } from "@howdah/jobs/trace/flow";
import { traceBack } from "@howdah/jobs/trace/lineage-back";
import { type InputAddress, traceForward } from "@howdah/jobs/trace/lineage-forward";
import { whatIfPlan } from "@howdah/jobs/trace/what-if";
import type { User } from "@howdah/protocol/accounts";
import * as routes from "@howdah/protocol/trace";
import type { FeatureContext } from "../feature.ts";
import { ApiError } from "../http/api-error.ts";
import { asApiError, type ReplayService } from "../replay/replay-service.ts";
import { findSource, type Source } from "../viewer/parts.ts";
import { findFileJobs } from "./file-jobs.ts";
import { lineAt } from "./line-at.ts";

interface JobCall {
  readonly user: User;
  readonly params: { readonly jobId: string };
  readonly signal: AbortSignal;
}

function noRecord(): ApiError {
  return new ApiError(404, "record-not-found", "The job has no record there.");
}

export function traceFeature(context: FeatureContext, replays: ReplayService): void {
  const { api, fileSystemOf } = context;

  function load({ user, params }: JobCall): KeptJob {
    const kept = replays.load(user, params.jobId);
    if (kept.record.hasSucceeded) return kept;
    throw new ApiError(409, "job-not-succeeded", "Only a job that succeeded has a data flow and a lineage.");
  }

  async function replay<Result>(
    call: JobCall,
    whatIf: routes.WhatIf,
    work: (replay: Replay) => Promise<Result>,
  ): Promise<Result> {
    const { user, signal } = call;
    const kept = load(call);
    try {
      return await replays.replay(user, kept, { signal, plan: whatIfPlan(kept.record.plan, whatIf) }, work);
    } catch (error) {
      throw asApiError(error);
    }
  }

  api.handle(routes.getFlow, (call) => replay(call, call.query, traceFlow));
  api.handle(routes.traceOutputLine, (call) => replay(call, call.query, (job) => traceBack(job, call.query)));
  api.handle(routes.traceInputRecord, (call) =>
    replay(call, call.query, (job) => traceForward(job, call.query)),
  );

  api.handle(routes.getFileJobs, async ({ user, query, signal }) => {
    const { parts } = await findSource(fileSystemOf(user), query.path, signal);
    const file = parts.find((part) => part.lengthBytes > 0);
    const { writer, readers = [] } = file ? await findFileJobs(context, user, file.path) : {};
    return { writtenBy: writer?.jobId, readBy: [...new Set(readers.map(({ jobId }) => jobId))] };
  });

  api.handle(routes.traceFileLine, async (call) => {
    const { path, offset, from } = call.query;
    const kept = load(call);
    const source = await findSource(fileSystemOf(call.user), path, call.signal);
    const { writer, readers } = await findFileJobs(context, call.user, path, call.params.jobId);
    if (writer) {
      const line = await lineAt(source, offset);
      if (!line) throw noRecord();
      return replay(call, {}, (job) =>
        traceBack(job, { file: writer.name, line: line.index, text: line.text, from }),
      );
    }
    if (!readers[0]) {
      throw new ApiError(409, "file-not-of-job", `The job neither read nor wrote ${path} as it is now.`, {
        path,
      });
    }
    const address = await inputAddress(kept, readers[0].path, source, offset);
    return replay(call, {}, (job) => traceForward(job, address));
  });
}

/** An offset in a SequenceFile's text is not one in the file, so there the records are counted. */
async function inputAddress(
  { record }: KeptJob,
  path: string,
  source: Source,
  offset: number,
): Promise<InputAddress> {
  const splits = record.plan.splits;
  if (splits.find((split) => split.path === path)?.format !== "sequenceFile") return { path, offset };
  const line = await lineAt(source, offset, true);
  if (!line) throw noRecord();
  const recordCount = record.tasks
    .filter(({ kind, index }) => kind === "map" && splits[index]?.path === path)
    .reduce((sum, task) => sum + task.inputRecords, 0);
  if (line.lineCount !== recordCount) {
    const message =
      "Some records of this SequenceFile take several lines, so a line cannot be matched with its record. Follow one from the data flow.";
    throw new ApiError(409, "records-span-lines", message);
  }
  return { path, index: line.index };
}
