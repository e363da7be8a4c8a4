import { createContext, Script } from "node:vm";
import { type ParserOptions, parse, parseExpression } from "@babel/parser";
import type { Node } from "@babel/types";
import { limits } from "./limits.ts";
import { placeAt, SourceError } from "./problems.ts";

export const TOO_DEEP = `The code is nested more than ${limits.nesting} levels deep. Split it into smaller parts.`;

/** Babel could not make a tree at all. */
export class UnparsableError extends SourceError {}

/** A Program node, or for JSON an expression. Errors that Babel can step over are left to esbuild. */
export function parseModule(file: string, source: string, timeoutMilliseconds: number): Node {
  const options: ParserOptions = {
    sourceType: "module",
    errorRecovery: true,
    attachComment: false,
    createImportExpressions: true,
    plugins: [
      "decorators",
      "decoratorAutoAccessors",
      ...(file.endsWith("ts") ? ["typescript" as const] : []),
    ],
  };
  try {
    return withTimeout(timeoutMilliseconds, () =>
      file.endsWith(".json") ? parseExpression(source, options) : parse(source, options).program,
    );
  } catch (error) {
    throw explain(error, file);
  }
}

function explain(error: unknown, file: string): unknown {
  const start = { file, line: 1, column: 1 };
  if (error instanceof RangeError) return new SourceError(TOO_DEEP, start);
  const { code, loc, message } = error as Error & { code?: string; loc?: { line: number; column: number } };
  if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT") {
    return new SourceError("The code takes too long to parse. Simplify its most deeply nested part.", start);
  }
  return loc ? new UnparsableError(message.replace(/ \(\d+:\d+\)$/, ""), placeAt(file, loc)) : error;
}

let timed: { script: Script; context: { work?: () => unknown } } | undefined;

/** `vm` is the only way to interrupt synchronous work. It runs our own code, never the student's. */
export function withTimeout<Result>(milliseconds: number, work: () => Result): Result {
  timed ??= { script: new Script("work()"), context: createContext({}) };
  timed.context.work = work;
  return timed.script.runInContext(timed.context, { timeout: Math.max(1, Math.ceil(milliseconds)) });
}
