import type { LabFaultCode } from "@howdah/protocol/labs";

/** What is wrong with a lab, for its author. It may quote the solution and the hidden inputs. */
export class LabError extends Error {
  override readonly name = "LabError";

  constructor(
    readonly code: LabFaultCode,
    message: string,
    readonly details: Record<string, string | number>,
  ) {
    super(message);
  }
}

export function fileMissing(path: string): LabError {
  return new LabError("lab-file-missing", `The lab has no ${path}.`, { path });
}

export function invalidFile(path: string, reason: string): LabError {
  return new LabError("lab-file-invalid", `${path}: ${reason}`, { path, reason });
}
