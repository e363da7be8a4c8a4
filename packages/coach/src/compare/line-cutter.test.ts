import { expect, test } from "vitest";
import { LineCutter } from "./line-cutter.ts";

test("the lines do not depend on the size of the pieces", () => {
  const bytes = Buffer.concat([Buffer.from("é雲😀\n"), Buffer.from("e99beda080c3a90ae99b", "hex")]);
  for (let size = 1; size <= bytes.length; size++) {
    const cutter = new LineCutter();
    const lines: string[] = [];
    for (let start = 0; start < bytes.length; start += size)
      lines.push(...cutter.cut(bytes.subarray(start, start + size)));
    expect([...lines, ...cutter.end()]).toEqual(["é雲😀", "�xe9�x9b�xed�xa0�x80é", "�xe9�x9b"]);
  }
});
