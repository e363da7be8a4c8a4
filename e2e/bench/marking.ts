import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startLab, submitLab } from "@howdah/protocol/labs";
import { releaseLab, settledLab } from "@howdah/server/labs/testing/test-labs";
import { HowdahProcess } from "../browser/support/howdah-process.ts";
import { seededRandom } from "../real-hadoop/seeded-random.ts";
import type { Bench, Figure } from "./figure.ts";

const STUDENTS = 60;
const INPUTS = ["visible/1", "visible/2", "hidden/3", "hidden/4", "hidden/5"];
const LINES = 100;
const PROGRAM = "WordCount.ts";
const SOLUTION = readFileSync(
  new URL(`../../packages/course/content/projects/word-count/files/${PROGRAM}`, import.meta.url),
  "utf8",
);

/** What students hand in: half are right, and half of those have to be compared row by row. */
const ANSWERS = [
  { points: INPUTS.length, source: SOLUTION },
  {
    points: INPUTS.length,
    source: SOLUTION.replace("job.setCombinerClass(SumReducer)", "job.setNumReduceTasks(2)"),
  },
  { points: 0, source: SOLUTION.replace("sum += count", "sum += count + 1") },
  { points: 0, source: SOLUTION.replace("tokenize(line)", "tokenize(line.toUpperCase())") },
];

function text(seed: number): string {
  const random = seededRandom(seed);
  const word = (): string => `w${random(1 + random(300)).toString(36)}`;
  return Array.from({ length: LINES }, () => `${Array.from({ length: 10 }, word).join(" ")}\n`).join("");
}

/** From the moment when a class submits together until the last student has their result. */
export async function measure({ cli, scratch, hadoopTwoLineMilliseconds }: Bench): Promise<Figure[]> {
  const hadoop = await hadoopTwoLineMilliseconds();
  const howdah = new HowdahProcess(join(scratch, "data"), cli);
  try {
    await howdah.start();
    const room = await howdah.addClass({
      students: Array.from({ length: STUDENTS }, (_, index) => `s${index}`),
    });
    const labId = await releaseLab(room, {
      "lab.json": JSON.stringify({ title: "WordCount", program: PROGRAM, require: { job: true } }),
      "handout.md": "Count the words.",
      [`solution/${PROGRAM}`]: SOLUTION,
      ...Object.fromEntries(INPUTS.map((name, index) => [`${name}.txt`, text(index + 1)])),
    });
    const params = { labId };
    await Promise.all(room.students.map((student) => student.call(startLab, { params, body: {} })));

    const startedAt = performance.now();
    await Promise.all(
      room.students.map(async (student, index) => {
        const { source, points } = ANSWERS[index % ANSWERS.length]!;
        const own = source.replaceAll("TokenizerMapper", `MapperOfStudent${index}`);
        await student.call(submitLab, { params, body: { unsavedSources: { [PROGRAM]: own } } });
        const { latest } = await settledLab(student, labId);
        assert.equal(latest?.marking.points, points);
        assert(latest.marking.visible.every(({ problems }) => problems.length === 0));
      }),
    );
    const name = `Marking ${STUDENTS} submissions on ${INPUTS.length} inputs each (Hadoop: one two-line job)`;
    return [{ name, value: performance.now() - startedAt, unit: "ms", hadoop }];
  } finally {
    await howdah.stop();
  }
}
