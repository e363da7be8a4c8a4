import { traceFlow } from "@howdah/jobs/trace/flow";
import { keptJob } from "@howdah/server/replay/testing/kept-job";
import { wordCountWith } from "@howdah/server/runs/testing/test-runs";
import { testBothSides, times } from "./both-sides.ts";

async function showWhole(files: Record<string, string>, reducers = 1) {
  const args = [`-Dmapreduce.job.reduces=${reducers}`, "input", "output"];
  const { replay } = await keptJob({ source: wordCountWith(), args, files });
  if ((await replay(traceFlow)).isSample) throw new Error("a sample");
}

testBothSides(() => {}, [
  ["input records of a flow", 100, /a sample/, (size) => showWhole({ "input/a": "a\n".repeat(size) })],
  ["records from its maps", 400, /a sample/, (size) => showWhole({ "input/a": "a ".repeat(size) })],
  [
    "its maps",
    16,
    /a sample/,
    (size) => showWhole(Object.fromEntries(times(size, (n) => [`input/${n}`, "a"]))),
  ],
  ["its reducers", 16, /a sample/, (size) => showWhole({ "input/a": "a" }, size)],
]);
