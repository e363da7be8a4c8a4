import { Readable } from "node:stream";
import type { RunLimits } from "@howdah/jobs";
import { causeFault } from "@howdah/protocol/failures";
import {
  createRun,
  downloadRunLog,
  getRun,
  listJobs,
  recentRunsTopic,
  runEventsTopic,
  stopRun,
} from "@howdah/protocol/runs";
import type { SandboxPool } from "@howdah/sandbox";
import contentDisposition from "content-disposition";
import type { FeatureContext } from "../feature.ts";
import { runLog } from "./run-log.ts";
import { RunService } from "./run-service.ts";

export function runsFeature(
  context: FeatureContext,
  pool: SandboxPool,
  limits?: Partial<RunLimits>,
): RunService {
  const { api, hub, folder, onClose } = context;
  const runs = new RunService(folder, context, { pool, limits });
  onClose(() => runs.close());

  api.handle(createRun, ({ user, body }) => runs.start(user, body, "ide"));
  api.handle(getRun, ({ user, params }) => runs.get(user, params.runId));
  api.handle(stopRun, ({ user, params }) => runs.stop(user, params.runId));
  api.handle(causeFault, ({ user, params, body }) =>
    runs.causeFault(user, params.runId, params.attemptId, body.fault),
  );
  api.handle(listJobs, ({ user, query }) => runs.listJobs(user, query));
  api.handle(downloadRunLog, ({ user, params, reply }) => {
    const { id } = runs.get(user, params.runId);
    reply
      .type("text/plain; charset=utf-8")
      .header("content-disposition", contentDisposition(`run-${id}.log`));
    return Readable.from(runLog(folder, id), { objectMode: false });
  });

  hub.serve(runEventsTopic, async ({ user, params, signal, send }) => {
    for await (const batch of runs.follow(user, params.runId, params.after, signal)) await send(batch);
  });
  hub.serve(recentRunsTopic, async ({ user, signal, send }) => {
    for await (const recent of runs.followRecent(user, signal)) await send(recent);
  });
  return runs;
}
