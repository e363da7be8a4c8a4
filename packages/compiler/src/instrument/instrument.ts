import type { Node, Program } from "@babel/types";
import { REGISTRY } from "../registration.ts";
import type { InsertedSpans } from "./inserted-spans.ts";

/** What inserted code calls: the engine's `watch`. */
export const WATCH = "$howdahWatch";
const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;

/** Text to put into a module. It holds no line break, so every line keeps its number. */
export interface Insertion {
  readonly at: number;
  readonly text: string;
  /** Whether it closes what an earlier insertion opened. */
  readonly closes?: boolean;
}

/** Gives insertions for one module, an outer node's before an inner one's. */
export type Instrument = (file: string, program: Program) => Insertion[];

export function around({ start, end }: Node, before: string, after: string): Insertion[] {
  return [
    { at: start!, text: before },
    { at: end!, text: after, closes: true },
  ];
}

/** Puts a statement into a block that starts with `first`. */
export function inBlock(statement: Node, first: string): Insertion[] {
  return around(statement, `{${first};`, "}");
}

export function instrumented(
  file: string,
  source: string,
  program: Program,
  instruments: readonly Instrument[],
): { code: string; spans: InsertedSpans } {
  const given = instruments.flatMap((instrument) => instrument(file, program));
  // At one place, what is open closes from the inside out, and only then does anything start.
  const insertions = [
    ...given.filter(({ closes }) => closes).reverse(),
    ...given.filter(({ closes }) => !closes),
  ].sort((a, b) => a.at - b.at);
  const spans: InsertedSpans = {};
  if (insertions.length === 0) return { code: source, spans };
  let result = "";
  let copied = 0;
  let line = 1;
  let column = 1;
  for (const { at, text } of insertions) {
    const piece = source.slice(copied, at);
    const lines = piece.split(LINE_BREAK);
    line += lines.length - 1;
    column = (lines.length > 1 ? 1 : column) + lines.at(-1)!.length;
    spans[line] ??= [];
    spans[line]!.push([column, text.length]);
    result += piece + text;
    copied = at;
  }
  const code = `${result}${source.slice(copied)}\n;import { watch as ${WATCH} } from "${REGISTRY}";`;
  return { code, spans };
}
