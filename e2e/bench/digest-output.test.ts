import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { digestOutput } from "./digest-output.ts";

function digestOf(text: string, unorderedValues?: string) {
  const folder = temporaryPath();
  writeFileSync(join(folder, "part-r-00000"), text);
  return digestOutput(folder, unorderedValues);
}

const OUTPUT = "a\tx1,y2\nb\tz\n";

test("the order of values counts unless a workload says that it is open", async () => {
  expect(await digestOf("a\ty2,x1\nb\tz\n")).not.toEqual(await digestOf(OUTPUT));
  expect(await digestOf("a\ty2,x1\nb\tz\n", ",")).toEqual(await digestOf(OUTPUT, ","));
});

test.each([
  "b\tz\na\tx1,y2\n",
  "a\tx1\nb\tz,y2\n",
  "a\tx2,y1\nb\tz\n",
  "a\tx1,y2,y2\nb\tz\n",
  "a\tx1,y2\nb\tz",
])("any other difference shows: %j", async (other) => {
  expect(await digestOf(other, ",")).not.toEqual(await digestOf(OUTPUT, ","));
});
