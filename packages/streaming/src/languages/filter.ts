import { encodeUtf8 } from "@howdah/engine/bytes/utf8";
import type { FilterFailure, FilterRequest } from "@howdah/filters/filter";
import { runFilter } from "@howdah/filters/run-filter";
import type { Exit, Process } from "../process.ts";

const REASONS: Record<FilterFailure, string> = {
  "bad-value": "invalid value",
  "bad-pattern": "invalid regular expression",
  "too-large": "the input is too large to sort in memory",
};
const TROUBLE_CODE = 2;

export function runFilterCommand(request: FilterRequest, process: Process): Exit {
  // A copy, since a filter may keep what it has read.
  const result = runFilter(request, { read: () => process.read().slice(), write: process.write });
  if ("exitCode" in result) return { code: result.exitCode };
  const message = `${request.name}: ${REASONS[result.failure]}${result.value && ` '${result.value}'`}`;
  process.writeError(encodeUtf8(`${message}\n`));
  return { code: TROUBLE_CODE, error: new Error(message) };
}

export function runCat(process: Process): Exit {
  for (let bytes = process.read(); bytes.length > 0; bytes = process.read()) process.write(bytes);
  return { code: 0 };
}
