import type { Problem, SourcePlace } from "@howdah/protocol/problem";
import type { Location, Message } from "esbuild";
import { explainMissingExport } from "./api-modules.ts";
import { type SpansByFile, withoutInsertions } from "./instrument/inserted-spans.ts";

/** The esbuild namespace of a project's files. Only the namespace "file" is backed by the disk. */
export const PROJECT = "project";

/** A fault in the student's source that the compiler finds for itself. */
export class SourceError extends Error {
  constructor(
    message: string,
    readonly place?: SourcePlace,
  ) {
    super(message);
  }
}

/** From Babel's position, whose columns count from 0. */
export function placeAt(file: string, position: { line: number; column: number }): SourcePlace {
  return { file, line: position.line, column: position.column + 1 };
}

export function compileProblem(message: string, place?: SourcePlace): Problem {
  return {
    id: "compile-error",
    errorName: "CompileError",
    message,
    details: {},
    stack: place ? [place] : [],
  };
}

export function withoutNamespace(esbuildPath: string): string {
  return esbuildPath.slice(esbuildPath.indexOf(":") + 1);
}

export function problemFromMessage({ text, location, detail }: Message, inserted: SpansByFile): Problem {
  if (detail instanceof SourceError && detail.place) return compileProblem(detail.message, detail.place);
  return compileProblem(
    reword(text),
    location?.file.startsWith(`${PROJECT}:`) ? withoutInsertions(placeOf(location), inserted) : undefined,
  );
}

/** esbuild counts a column in UTF-8 bytes, and editors in UTF-16 units. */
function placeOf({ file, line, column, lineText }: Location): SourcePlace {
  const before = Buffer.from(lineText).subarray(0, column).toString();
  return placeAt(withoutNamespace(file), { line, column: before.length });
}

function reword(text: string): string {
  if (text.startsWith("Top-level await")) {
    return 'Remove "await": every call to Hadoop blocks until it is done, as in Java.';
  }
  const [, module, name] = /^No matching export in "\w+:(.*)" for import "(.*)"$/.exec(text) ?? [];
  if (module && name) return explainMissingExport(module, name);
  return text.replaceAll(`"${PROJECT}:`, '"');
}
