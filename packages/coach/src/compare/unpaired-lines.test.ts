import fc from "fast-check";
import { expect, test } from "vitest";
import { findUnpairedLines } from "./unpaired-lines.ts";

/** A last line that ends in b has no line feed. */
async function* inChunks(lines: string[], chunkBytes: number) {
  const bytes = Buffer.from(
    lines
      .map((line) => `${line}\n`)
      .join("")
      .replace(/b\n$/, "b"),
  );
  for (let start = 0; start < bytes.length; start += chunkBytes)
    yield bytes.subarray(start, start + chunkBytes);
}

async function unpaired(left: string[][], right: string[][], chunkBytes = 7) {
  const found: [string[], string[]] = [[], []];
  const texts = ([0, 1] as const).flatMap((side) =>
    (side ? right : left).map((lines) => ({ side, chunks: inChunks(lines, chunkBytes) })),
  );
  await findUnpairedLines(texts, (side, line) => found[side].push(line));
  return found;
}

test("nothing is left of the same keys, in any order of sorting, in other numbers of part files", async () => {
  const lines = Array.from({ length: 200 }, (_, index) => `${200 - index}\t雲`);
  const parts = (count: number) =>
    Array.from({ length: count }, (_, part) => lines.filter((_, index) => (index * index) % count === part));
  expect(await unpaired(parts(2), parts(5))).toEqual([[], []]);
});

test("the lines after a changed one still pair up", async () => {
  expect(await unpaired([["a", "b", "c"]], [["a", "B", "c"]])).toEqual([["b"], ["B"]]);
});

test("whatever the texts, each line is dropped as often from one side as from the other", async () => {
  const values = ["", "a", "b", "雲"];
  const side = fc.array(fc.array(fc.constantFrom(...values)), { maxLength: 4 });
  const surplus = (left: string[], right: string[]) =>
    values.map(
      (value) => left.filter((line) => line === value).length - right.filter((line) => line === value).length,
    );
  await fc.assert(
    fc.asyncProperty(side, side, fc.integer({ min: 1, max: 20 }), async (left, right, chunkBytes) => {
      expect(surplus(...(await unpaired(left, right, chunkBytes)))).toEqual(
        surplus(left.flat(), right.flat()),
      );
    }),
    { seed: 1 },
  );
});
