import { Context, tokenize } from "hadoop";

/** Called once for each line of the input. */
export function map(offset: number, line: string, context: Context<string, number>) {
  for (const word of tokenize(line)) context.write(word, 1);
}

/** Called once for each word, with everything that `map` wrote under it. */
export function reduce(word: string, ones: number[], context: Context<string, number>) {
  context.write(word, ones.length);
}
