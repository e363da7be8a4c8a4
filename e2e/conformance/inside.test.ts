import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { readAsText } from "@howdah/hdfs/read-as-text";
import { stepJob } from "@howdah/jobs/step/step-job";
import { traceFlow } from "@howdah/jobs/trace/flow";
import { traceBack } from "@howdah/jobs/trace/lineage-back";
import { traceForward } from "@howdah/jobs/trace/lineage-forward";
import { isStreamingEntry } from "@howdah/protocol/streaming";
import type { Call } from "@howdah/protocol/trace";
import { keptJob } from "@howdah/server/replay/testing/kept-job";
import { expect, test } from "vitest";
import { loadCases, readTree } from "./case.ts";
import { programOf } from "./testing/check-case.ts";

function valuesWithoutOrigin(calls: readonly Call[]) {
  const ids = new Set(calls.flatMap(({ writes }) => writes.map(({ id }) => id)));
  return calls.flatMap(({ values }) => values).filter(({ from }) => !ids.has(from ?? ""));
}

const cases = loadCases().filter((spec) => spec.exitCode === 0 && spec.output && !spec.emptyDirs);

test.each(cases.map((spec) => [spec.name, spec] as const))(
  "%s: the data flow agrees with the counters, the last line of each file has a lineage, and a call has its steps",
  async (_name, spec) => {
    const run = await keptJob({
      ...programOf(spec),
      args: spec.args,
      files: readTree(join(spec.folder, "hdfs")),
    });
    const jobs = run.events.filter((event) => event.type === "job-ended");
    expect(jobs).not.toEqual([]);
    for (const { jobId, counters, outputFiles } of jobs) {
      const count = (name: string) => counters["Map-Reduce Framework"]![name] ?? 0;
      const last = await run.replay(async (replay) => {
        const flow = await traceFlow(replay);
        const { totals, classes } = flow;
        expect(totals.input.records).toBe(count("Map input records"));
        expect(totals.groups).toBe(count("Reduce input groups"));
        expect(totals.output.bytes).toBe(outputFiles.reduce((sum, file) => sum + file.lengthBytes, 0));
        if (classes.combiner) expect(totals.shuffled.records).toBe(count("Combine output records"));
        else if (totals.reduces > 0) {
          expect(totals.shuffled).toEqual({
            records: count("Map output records"),
            bytes: count("Map output bytes"),
          });
        }
        if (!flow.isSample) {
          expect(flow.calls.filter(({ input }) => input)).toHaveLength(totals.input.records);
          expect(valuesWithoutOrigin(flow.calls)).toEqual([]);
        }

        const first = flow.calls.find(({ input }) => input);
        if (first) {
          const forward = await traceForward(
            replay,
            first.input!.line ? first.input! : { map: first.task, index: first.input!.index },
          );
          expect(forward.calls[0]).toMatchObject({
            input: { value: first.input!.value },
            writeCount: first.writeCount,
          });
        }
        for (const { path } of outputFiles.slice(0, 3)) {
          // A chain of jobs may have deleted what was between them.
          if (!(await run.hdfs.stat(path))) continue;
          const reader = await run.hdfs.open(path);
          const lines = String(await buffer(readAsText(path, reader)).finally(() => reader.close())).split(
            "\n",
          );
          if (lines.length === 1) continue;
          const address = {
            file: path.slice(flow.outputPath.length + 1),
            line: lines.length - 2,
            text: lines.at(-2)!,
            from: 0,
          };
          const { calls } = await traceBack(replay, address);
          expect(valuesWithoutOrigin(calls)).toEqual([]);
          const { key, value } = calls[0]!.writes[0]!;
          if (spec.compare !== "sequenceFile") expect(address.text).toContain((key || value).slice(0, 100));
        }
        return flow.calls.findLast(({ writeCount }) => writeCount > 0);
      }, jobId);
      if (!last || isStreamingEntry(spec.program)) continue;
      const { stage, task, number } = last;
      const kept = run.replays.load(run.user, jobId);
      const { call } = await stepJob(
        kept,
        { call: { job: 0, stage, task, number }, from: 0 },
        (program, work) => run.replays.replay(run.user, kept, { program }, work),
      );
      expect(call!.end).not.toBe("failed");
      if (call!.end === "returned") expect(call!.writes).toHaveLength(last.writeCount);
    }
  },
);
