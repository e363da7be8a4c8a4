import { z } from "zod";
import { route } from "./route.ts";
import { RunId } from "./runs.ts";

export const Fault = z.enum(["kill", "slow"]);
export type Fault = z.infer<typeof Fault>;

/** Errors: `run-not-found`, `attempt-not-running`, `uber-job`, `cluster-job`, `run-elsewhere`. */
export const causeFault = route({
  method: "POST",
  path: "/runs/:runId/attempts/:attemptId/faults",
  summary: "Kill the worker of a running attempt, or slow it down",
  access: "workspace",
  params: z.object({ runId: z.coerce.number().pipe(RunId), attemptId: z.string().max(100) }),
  body: z.object({ fault: Fault }),
});
