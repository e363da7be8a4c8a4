import { Context, tokenize } from "hadoop";

export function map(offset: number, line: string, context: Context<number, number>) {
  for (const word of tokenize(line)) context.write(word.length, 1);
}

export function reduce(length: number, counts: number[], context: Context<number, number>) {
  let sum = 0;
  for (const count of counts) sum += count;
  context.write(length, sum);
}
