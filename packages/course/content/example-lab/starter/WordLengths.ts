import { Context, tokenize } from "hadoop";

export function map(offset: number, line: string, context: Context<number, number>) {
  // What should the key be?
  for (const word of tokenize(line)) context.write(0, word.length);
}

export function reduce(length: number, counts: number[], context: Context<number, number>) {
  // Write the length and how many words have it.
}
