import { seededRandom } from "@howdah/hadoop/jobs/seeded-random";
import { expect, test } from "vitest";
import { ByteWriter } from "../bytes/byte-writer.ts";
import { RadixSorter } from "./radix-sort.ts";

test("keys of more bytes than a cache holds are sorted as few are, equal ones in their order", () => {
  const random = seededRandom("keys");
  const below = (limit) => Math.floor(random() * limit);
  const texts = Array.from(
    { length: 100_000 },
    () => " ".repeat(below(100)) + below(3000).toString(3).slice(1),
  );
  const keys = new ByteWriter();
  const keyStarts = new Int32Array(texts.length + 1);
  for (const [group, text] of texts.entries()) {
    keys.append(Buffer.from(text));
    keyStarts[group + 1] = keys.position;
  }
  const order = Int32Array.from(texts.keys());
  new RadixSorter({ keys, keyStarts, groupCount: texts.length }).sort(order, 0, order.length);
  const expected = [...texts.keys()].sort(
    (a, b) => Number(texts[a] > texts[b]) - Number(texts[a] < texts[b]),
  );
  expect(keys.position).toBeGreaterThan(5e6);
  expect(order.join()).toBe(expected.join());
});
