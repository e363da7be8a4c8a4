import { Context } from "hadoop";

// Called once for each line of the input.
export function map(offset: number, line: string,
    context: Context<string, number>) {
  const [, , query] = line.split(",");
  context.write(query, 1);
}

// Called once for each key, with all its values.
export function reduce(key: string, ones: number[],
    context: Context<string, number>) {
  context.write(key, ones.length);
}
