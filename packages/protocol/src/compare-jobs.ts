import { z } from "zod";
import { Comparison } from "./comparison.ts";
import { route } from "./route.ts";

const JobId = z.string().max(100);

/**
 * Errors: `job-not-found`, `no-output` and `output-gone` (details: jobId), `too-large-to-compare`,
 * `compare-replaced`.
 */
export const compareOutputs = route({
  method: "GET",
  path: "/jobs/:jobId/comparison/:otherJobId",
  summary: "How the outputs of two jobs differ, by key",
  access: "workspace",
  params: z.object({ jobId: JobId, otherJobId: JobId }),
  response: Comparison,
});
