import type { Node, Program } from "@babel/types";
import { REGISTRY } from "../registration.ts";

/** What inserted code calls: the engine's `watch`. */
export const WATCH = "$howdahWatch";

/** Text to put into a module. It holds no line break, so every line keeps its number. */
export interface Insertion {
  readonly at: number;
  readonly text: string;
}

/** Gives insertions for one module, an outer node's before an inner one's. */
export type Instrument = (file: string, program: Program) => Insertion[];

/** Puts a statement into a block that starts with `first`. */
export function inBlock({ start, end }: Node, first: string): Insertion[] {
  return [
    { at: start!, text: `{${first};` },
    { at: end!, text: "}" },
  ];
}

/** Has `first` evaluated before an expression. */
export function inSequence({ start, end }: Node, first: string): Insertion[] {
  return [
    { at: start!, text: `(${first},` },
    { at: end!, text: ")" },
  ];
}

/** At one place, an expression ends, then the statements around it do, and only then does anything start. */
function rank({ text }: Insertion): number {
  return text === ")" ? 0 : text === "}" ? 1 : 2;
}

export function instrumented(
  file: string,
  source: string,
  program: Program,
  instruments: readonly Instrument[],
): string {
  const insertions = instruments
    .flatMap((instrument) => instrument(file, program))
    .sort((a, b) => a.at - b.at || rank(a) - rank(b));
  if (insertions.length === 0) return source;
  let result = "";
  let copied = 0;
  for (const { at, text } of insertions) {
    result += source.slice(copied, at) + text;
    copied = at;
  }
  return `${result}${source.slice(copied)}\n;import { watch as ${WATCH} } from "${REGISTRY}";`;
}
