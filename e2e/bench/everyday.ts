import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { downloadFiles } from "@howdah/protocol/files";
import { saveFile } from "@howdah/protocol/projects";
import { listJobs } from "@howdah/protocol/runs";
import { addProgram, eventsOf } from "@howdah/server/runs/testing/test-runs";
import { HowdahProcess } from "../browser/support/howdah-process.ts";
import { REPOSITORY } from "../real-hadoop/cache.ts";
import { type Bench, type Figure, median } from "./figure.ts";
import { timeProcess } from "./time-process.ts";
import { millisecondsOf } from "./timing.ts";
import { textFolder, WORD_COUNT } from "./workloads.ts";

const HISTORY_RUNS = 10;
const JOBS_PER_RUN = 1000;

const MANY_JOBS = `import { Configuration, FileInputFormat, FileOutputFormat, Job } from "hadoop";
export function main([output]: string[]) {
  for (let round = 0; round < ${JOBS_PER_RUN}; round++) {
    const job = Job.getInstance(new Configuration(), output + " " + round);
    job.setNumReduceTasks(0);
    FileInputFormat.addInputPath(job, "input/input1");
    FileOutputFormat.setOutputPath(job, output + "/" + round);
    if (!job.waitForCompletion(false)) return 1;
  }
}`;

async function timed(name: string, times: number, work: (turn: number) => Promise<unknown>): Promise<Figure> {
  const durations = [];
  for (let turn = 0; turn < times; turn++) durations.push(await millisecondsOf(() => work(turn)));
  return { name, value: median(durations), unit: "ms" };
}

/** What no other measurement covers: starting, saving, downloading, a long history, Shake and Check. */
export async function measure({ cli, scratch }: Bench): Promise<Figure[]> {
  const howdah = new HowdahProcess(join(scratch, "data"), cli);
  const { api } = howdah;
  const command = (...args: string[]): Promise<unknown> =>
    timeProcess(process.execPath, [cli, "--data", howdah.dataPath, ...args]);
  const figures = [await timed("Server start, on a new data folder", 1, () => howdah.start())];
  try {
    const { projectId, start } = await addProgram(api, MANY_JOBS);
    for (const kilobytes of [2, 1000]) {
      let baseRevision = 0;
      const save = async (turn: number): Promise<void> => {
        const body = {
          path: `${kilobytes}.txt`,
          text: `${turn}`.padEnd(kilobytes * 1000, "a\n"),
          baseRevision,
        };
        baseRevision = (await api.call(saveFile, { params: { projectId }, body })).revision;
      };
      figures.push(await timed(`Save, ${kilobytes} kB`, 20, save));
    }

    const large = join(textFolder(40), "text.txt");
    await command("fs", "-put", large, "text");
    const download = async (): Promise<void> => {
      const bytes = await api.call(downloadFiles, { query: { path: "/user/owner/text" } });
      assert.equal(bytes.length, statSync(large).size);
    };
    const program = join(REPOSITORY, WORD_COUNT);
    const lab = join(REPOSITORY, "packages/course/content/labs/word-count");
    figures.push(
      await timed("Download, 40 MB", 5, download),
      await timed("howdah shake, two-line WordCount", 5, () => command("shake", program, "input", "out")),
      await timed("howdah shake, 40 MB WordCount", 1, () => command("shake", program, "text", "out")),
      await timed("howdah check, the WordCount lesson", 5, () => command("check", lab)),
    );

    const jobs = `${(HISTORY_RUNS * JOBS_PER_RUN).toLocaleString("en")} jobs`;
    const runMany = async (turn: number): Promise<void> =>
      assert.deepEqual((await eventsOf(api, await start(`chain${turn}`))).problemIds, []);
    const list = (text?: string) => async (): Promise<void> =>
      assert((await api.call(listJobs, { query: { text } })).jobs.length > 0);
    figures.push(
      await timed(`A run of ${JOBS_PER_RUN} one-line jobs`, HISTORY_RUNS, runMany),
      await timed(`The newest page of a history of ${jobs}`, 20, list()),
      await timed(`Searching ${jobs} for the oldest`, 20, list("chain0 0")),
    );
    await howdah.stop();
    return [...figures, await timed(`Server start, with ${jobs}`, 1, () => howdah.start())];
  } finally {
    await howdah.stop();
  }
}
