import { type ParserOptions, parse, parseExpression } from "@babel/parser";
import type { Node } from "@babel/types";
import { limits } from "./limits.ts";
import { placeAt, SourceError } from "./problems.ts";
import { isTimeout, withWorkLimit } from "./time-limit.ts";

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
    return withWorkLimit(timeoutMilliseconds, () =>
      file.endsWith(".json") ? parseExpression(source, options) : parse(source, options).program,
    );
  } catch (error) {
    throw explain(error, file);
  }
}

function explain(error: unknown, file: string): unknown {
  const start = { file, line: 1, column: 1 };
  if (error instanceof RangeError) return new SourceError(TOO_DEEP, start);
  const { loc, message } = error as Error & { loc?: { line: number; column: number } };
  if (isTimeout(error)) {
    return new SourceError("The code takes too long to parse. Simplify its most deeply nested part.", start);
  }
  return loc ? new UnparsableError(message.replace(/ \(\d+:\d+\)$/, ""), placeAt(file, loc)) : error;
}
