import type { Problem } from "@howdah/protocol/problem";
import type { Split } from "@howdah/protocol/run-event";
import { looksLikeHeader, quoted } from "./samples.ts";

/** The mistake behind a problem, where its circumstances point to one. `split` is the failed task's. */
export function failureCause(problem: Problem, split: Split | undefined): Problem["cause"] {
  const { id, details, input, errorName, message } = problem;
  if (id === "input-missing" && details.similar !== undefined)
    return { id: "input-near-name", details: { similar: details.similar } };
  // These would fail on any record.
  const isFaultOfCode = /^(Reference|Name)Error$/.test(errorName) || message.endsWith("is not a function");
  const isNaNWritten = id === "number-out-of-range" && details.value === "NaN";
  const isFieldMissing = id === "type-mismatch" && details.received === "undefined";
  const mayBeData = (id === "program-error" && !isFaultOfCode) || isNaNWritten || isFieldMissing;
  if (!input || !split || !mayBeData) return undefined;
  if (input.offset === 0) {
    const isOfNumbers = isNaNWritten || /number|NaN|BigInt|invalid/i.test(message);
    return isOfNumbers && looksLikeHeader(input.record)
      ? { id: "header-as-data", details: { record: quoted(input.record) } }
      : undefined;
  }
  // A later split begins with the end of a line that is not its own.
  const followsOthers = split.start === 0 || input.offset - split.start > 2 * input.record.length + 100;
  return followsOthers ? { id: "malformed-record", details: {} } : undefined;
}
