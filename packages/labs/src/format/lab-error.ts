import type { LabFaultCode } from "@howdah/protocol/labs";
import type { Localized } from "@howdah/protocol/localized";

/** What is wrong with a lab, for its author. It may quote the solution and the hidden inputs. */
export class LabError extends Error {
  override readonly name = "LabError";

  constructor(
    readonly code: LabFaultCode,
    readonly words: Localized,
    readonly details: Record<string, string | number>,
  ) {
    super(words.en);
  }
}

export function fileMissing(path: string): LabError {
  return new LabError(
    "lab-file-missing",
    { en: `The lab has no ${path}.`, "zh-TW": `實驗中沒有 ${path}。` },
    { path },
  );
}

/** The server does not know its reader's language, so the details carry both. */
export function reasonDetails(reason: Localized): LabError["details"] {
  return { reason: reason.en, chineseReason: reason["zh-TW"] };
}

export function invalidFile(path: string, reason: Localized): LabError {
  return new LabError(
    "lab-file-invalid",
    { en: `${path}: ${reason.en}`, "zh-TW": `${path}：${reason["zh-TW"]}` },
    { path, ...reasonDetails(reason) },
  );
}
