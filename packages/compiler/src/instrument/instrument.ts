import type { Node, Program } from "@babel/types";
import { REGISTRY } from "../registration.ts";

/** What inserted code calls: the engine's `watch`. */
export const WATCH = "$howdahWatch";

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
): string {
  const given = instruments.flatMap((instrument) => instrument(file, program));
  // At one place, what is open closes from the inside out, and only then does anything start.
  const insertions = [
    ...given.filter(({ closes }) => closes).reverse(),
    ...given.filter(({ closes }) => !closes),
  ].sort((a, b) => a.at - b.at);
  if (insertions.length === 0) return source;
  let result = "";
  let copied = 0;
  for (const { at, text } of insertions) {
    result += source.slice(copied, at) + text;
    copied = at;
  }
  return `${result}${source.slice(copied)}\n;import { watch as ${WATCH} } from "${REGISTRY}";`;
}
