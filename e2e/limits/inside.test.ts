import { job } from "@howdah/jobs/testing/programs";
import { traceFlow } from "@howdah/jobs/trace/flow";
import { traceBack } from "@howdah/jobs/trace/lineage-back";
import { keptJob } from "@howdah/server/replay/testing/kept-job";
import { wordCountWith } from "@howdah/server/runs/testing/test-runs";
import { requireAll, testBothSides, times } from "./both-sides.ts";

async function showWhole(files: Record<string, string>, reducers = 1) {
  const args = [`-Dmapreduce.job.reduces=${reducers}`, "input", "output"];
  const { replay } = await keptJob({ source: wordCountWith(), args, files });
  if ((await replay(traceFlow)).isSample) throw new Error("a sample");
}

async function traceValues(count: number, stage: "reduce" | "combine") {
  // It reads no value, since the one read last is shown besides the page.
  const reduce = "context.write(key, 1);";
  const source = job({ reduce, setUp: stage === "combine" ? "job.setCombinerClass(TheReducer);" : "" });
  const { replay } = await keptJob({ source, files: { "input/a": "a\n".repeat(count) } });
  const address = { file: "part-r-00000", line: 0, text: "a\t1", from: 0 };
  const { calls } = await replay((kept) => traceBack(kept, address));
  requireAll(calls.find((call) => call.stage === stage)!.values.length, count);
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
  ["values on a page of lineage", 50, /kept 50/, (size) => traceValues(size, "reduce")],
  ["values of a combiner on the way", 50, /kept 50/, (size) => traceValues(size, "combine")],
]);
