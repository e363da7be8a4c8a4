import assert from "node:assert/strict";
import { join } from "node:path";
import { downloadFiles } from "@howdah/protocol/files";
import { listProjects } from "@howdah/protocol/projects";
import { createRun } from "@howdah/protocol/runs";
import { stepThroughJob } from "@howdah/protocol/steps";
import { getFlow, traceFileLine } from "@howdah/protocol/trace";
import { eventsOf } from "@howdah/server/runs/testing/test-runs";
import { HowdahProcess } from "../browser/support/howdah-process.ts";
import { type Bench, type Figure, median } from "./figure.ts";
import { textFolder } from "./workloads.ts";

const ROUNDS = 3;
const HOME = "/user/owner";
/** The commonest word, which gives a lineage the most to count. With two reducers it is in the first file. */
const KEY = "the";
const KEYS_FILE = "part-r-00000";

/** The 40 MB WordCount and looks inside it, each from the request to the whole answer, on a running server. */
export async function measure({ cli, scratch }: Bench): Promise<Figure[]> {
  const howdah = new HowdahProcess(join(scratch, "data"), cli);
  const times = new Map<string, number[]>();
  async function timed<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const startedAt = performance.now();
    const result = await work();
    times.set(name, [...(times.get(name) ?? []), (performance.now() - startedAt) / 1000]);
    return result;
  }

  try {
    await howdah.start();
    const { api } = howdah;
    await howdah.cli("fs", "-put", textFolder(40), "text");
    const projectId = (await api.call(listProjects, {}))[0]!.id;
    for (let round = 0; round < ROUNDS; round++) {
      const args = ["-Dmapreduce.job.reduces=2", "text", `output${round}`];
      const { ofType } = await timed("the job", async () => {
        const run = await api.call(createRun, { body: { projectId, entry: "WordCount.ts", args } });
        return eventsOf(api, run.id);
      });
      const { jobId, counters } = ofType("job-ended")[0]!;
      const params = { jobId };
      const path = `${HOME}/output${round}/${KEYS_FILE}`;
      const offset = (await api.call(downloadFiles, { query: { path } })).indexOf(`\n${KEY}\t`) + 1;

      const back = await timed("lineage of one key", () =>
        api.call(traceFileLine, { params, query: { path, offset } }),
      );
      const [reduce] = back.calls;
      assert.equal(reduce?.key, KEY);
      assert(back.calls.flatMap(({ values }) => values).every(({ from }) => from !== undefined));
      const combined = back.calls.filter(({ stage }) => stage === "combine");
      assert.equal(String(combined.reduce((sum, call) => sum + call.valueCount, 0)), reduce.writes[0]!.value);

      const call = { job: 0, stage: reduce.stage, task: reduce.task, number: reduce.number };
      const steps = await timed("the steps of that key's reduce call", () =>
        api.call(stepThroughJob, { params, query: {}, body: { goal: { call, from: 0 } } }),
      );
      assert.deepEqual(steps.call?.writes, [{ key: KEY, value: reduce.writes[0]!.value }]);

      const input = back.calls.at(-1)!.input!;
      const forward = await timed("one input line, followed forward", () =>
        api.call(traceFileLine, { params, query: { path: input.path, offset: input.offset } }),
      );
      assert(forward.calls.some(({ stage, key }) => stage === "reduce" && key === KEY));

      const flow = await timed("data flow", () => api.call(getFlow, { params, query: {} }));
      assert.equal(flow.totals.output.records, counters["Map-Reduce Framework"]!["Reduce output records"]);
    }
    return [...times].map(([name, seconds]) => ({
      name: `40 MB WordCount: ${name}`,
      value: median(seconds),
      unit: "s",
    }));
  } finally {
    await howdah.stop();
  }
}
