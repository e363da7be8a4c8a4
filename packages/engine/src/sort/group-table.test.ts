import { expect, test } from "vitest";
import { ByteWriter } from "../bytes/byte-writer.ts";
import { GroupTable } from "./group-table.ts";
import { BATCH_KEYS, batchEnds, batchStarts } from "./key-batch.ts";
import { RecordStore } from "./record-store.ts";

test("a table that takes no more keys still finds its long ones, and tells others from them", () => {
  // The keys are alike at their start, middle and end, or else differ there.
  const keyOf = (n) => (n % 2 ? `start${String(n).padEnd(8)}${"-".repeat(20)}` : `${n} is a long key`);
  const texts = Array.from({ length: 400 * BATCH_KEYS }, (_, n) => keyOf(n % 3 ? n : n % 999));
  const store = new RecordStore();
  const table = new GroupTable(store);
  for (let start = 0; start < texts.length; start += BATCH_KEYS) {
    const keys = new ByteWriter();
    for (const [index, text] of texts.slice(start, start + BATCH_KEYS).entries()) {
      batchStarts[index] = keys.position;
      keys.append(Buffer.from(text));
      batchEnds[index] = keys.position;
    }
    table.absorb({ keys, count: BATCH_KEYS, clear() {} }, false);
  }
  const { keys, keyStarts, records } = store;
  const all = Buffer.from(keys.bytes).toString();
  const stored = texts.map((_, n) => all.slice(keyStarts[records[2 * n]], keyStarts[records[2 * n] + 1]));
  expect(stored.join()).toBe(texts.join());
  expect(store.groupCount).toBe(new Set(texts).size);
});
