import { isUber } from "@howdah/jobs/yarn/submit/job-properties";
import { hostsOfSplits } from "@howdah/jobs/yarn/submit/split-files";
import { expect, test } from "vitest";
import { MB } from "./both-sides.ts";

test.each([
  [MB - 1, 1, true],
  [MB, 1, false],
  [MB - 1, 2, false],
])("%d bytes and %d reducers run in the application master: %s", (bytes, reducers, expected) => {
  const conf = { getBoolean: (_name: string, byDefault: boolean) => byDefault };
  const splits = [{ length: 1 }, { length: bytes - 1 }];
  expect(isUber({ conf, splits, taskJob: { reducers } })).toBe(expected);
});

test("a map of 8 MB asks for a node that has its block, and one of a byte less does not", async () => {
  const remote = { blocksOf: async () => [{ offset: 0, hosts: ["node"] }] };
  const splits = [
    { path: "/a", start: 0, length: 8 * MB },
    { path: "/b", start: 0, length: 8 * MB - 1 },
  ];
  expect(await hostsOfSplits(remote, splits)).toEqual([["node"], []]);
});
