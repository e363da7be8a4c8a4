import { Context } from "hadoop";

// Called once for each line of the input, such as
// "08:00,user3,bubble tea".
export function map(offset: number, line: string,
    context: Context<string, number>) {
  const [, , query] = line.split(",");
  context.write(query, 1);
}

// Called once for each key, with all the 1s that
// map wrote under that key.
export function reduce(key: string, ones: number[],
    context: Context<string, number>) {
  context.write(key, ones.length);
}
