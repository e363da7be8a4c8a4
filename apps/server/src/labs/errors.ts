import { LabError } from "@howdah/labs/format/lab-error";
import { type LabErrorCode, labLimits } from "@howdah/protocol/labs";
import { ApiError } from "../http/api-error.ts";

function refusal(
  status: number,
  code: LabErrorCode,
  message: string,
  details?: ApiError["details"],
): ApiError {
  return new ApiError(status, code, message, details);
}

export const refusals = {
  notFound: () => refusal(404, "lab-not-found", "This lab does not exist, or is not released."),
  notStarted: () => refusal(409, "lab-not-started", "Start the lab first: it has no project."),
  hasSubmissions: () =>
    refusal(409, "lab-has-submissions", "Students have submitted to this lab. Withdraw it instead."),
  workTooLarge() {
    const details = { files: labLimits.work.files, megabytes: labLimits.work.bytes / 2 ** 20 };
    const message = `What is marked may have ${details.files} files and ${details.megabytes} MB at most. Keep data in HDFS.`;
    return refusal(413, "work-too-large", message, details);
  },
  tooManyLabs: (limit = labLimits.labsPerClass) =>
    refusal(413, "too-many-labs", `A class can have ${limit} labs at most.`, { limit }),
  tooManyChecks: (limit = labLimits.checksPerLab) =>
    refusal(
      429,
      "too-many-checks",
      `A student can check a lab ${limit} times at most. Running and submitting still work.`,
      { limit },
    ),
  tooManySubmissions: (limit = labLimits.submissionsPerLab) =>
    refusal(413, "too-many-submissions", `A student can submit to a lab ${limit} times at most.`, { limit }),
};

/** Only for a lab's author: anywhere else a LabError stays in the log, since it may quote what is hidden. */
export function explainToAuthor(error: unknown): never {
  throw error instanceof LabError ? refusal(400, error.code, error.message, error.details) : error;
}
