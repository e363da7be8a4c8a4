import { namesAt } from "@howdah/compiler/instrument/variables";
import { cut } from "@howdah/engine/observe/call-log";
import { Faults } from "@howdah/jobs/run/faults";
import { driver, job, NOT_UBER } from "@howdah/jobs/testing/programs";
import { type ProgramSetup, runProgram } from "@howdah/jobs/testing/run-program";
import { createRun } from "@howdah/protocol/runs";
import { SLOW_MOTION_SETTING } from "@howdah/protocol/slow-motion";
import { StepGoal } from "@howdah/protocol/steps";
import { addProgram, PROGRAM_FILE } from "@howdah/server/runs/testing/test-runs";
import { startTestServer } from "@howdah/server/testing/test-server";
import { describe, expect, test } from "vitest";
import { MB, requireAll, testBothSides, times } from "./both-sides.ts";

async function run(source: ProgramSetup["source"], more: Partial<ProgramSetup> = {}) {
  const result = await runProgram({ source, files: { "input/a": "a\n" }, ...more });
  if (result.exitCode !== 0) throw new Error(JSON.stringify(result.problems));
  return result;
}

/** As far as the start of its job. */
async function submit(more: Partial<ProgramSetup>) {
  const stop = new AbortController();
  const { problems, eventsOf } = await runProgram({
    source: job(),
    files: { "input/a": "a\n" },
    signal: stop.signal,
    onEvent: (event) => event.type === "job-started" && stop.abort(),
    ...more,
  });
  return eventsOf("job-started")[0] ?? Promise.reject(new Error(JSON.stringify(problems)));
}

describe("a program", () => {
  const main = "export function main() {} //";
  const chain = (count: number) => (path: string) => {
    const number = Number.parseInt(path, 10) || 1;
    return number < count ? `import "./${number + 1}.ts"; ${main}` : main;
  };
  testBothSides(() => {}, [
    ["characters", 1_000_000, /1,000,000 characters/, (size) => run(main.padEnd(size, "x"))],
    ["files", 500, /500 modules/, (size) => run(chain(size))],
    // The statement and the assignment are the first two.
    [
      "levels",
      250,
      /more than 250 levels/,
      (size) => run(`globalThis.a = ${"[".repeat(size - 2)}${"]".repeat(size - 2)}; ${main}`),
    ],
    ["characters of a name", 200, /200 characters/, (size) => run(`let ${"a".repeat(size)}; ${main}`)],
    [
      "kilobytes that main prints",
      16 * 1024,
      /log-limit/,
      (size) => run(driver(`for (let n = 0; n < ${size}; n++) console.log("x".repeat(1023));`)),
    ],
    [
      "jobs, under a lower limit",
      3,
      /3 jobs at most/,
      (size) =>
        run(
          driver(`for (let n = 0; n < ${size}; n++) {
            const job = new Job(new Configuration());
            job.setNumReduceTasks(0);
            FileInputFormat.addInputPath(job, "input");
            FileOutputFormat.setOutputPath(job, "output" + n);
            if (!job.waitForCompletion(false)) return 1;
          }`),
          { limits: { jobs: 3 } },
        ),
    ],
    [
      "open files",
      128,
      /open files: 128/,
      (size) =>
        run(driver(`for (let n = 0; n < ${size}; n++) hdfs.readLines("lines")[Symbol.iterator]().next();`), {
          files: { lines: "a\n".repeat(MB / 8) },
        }),
    ],
  ]);
});

describe("a job", () => {
  const repeat = (count: number, statement: string) => `for (let n = 0; n < ${count}; n++) ${statement};`;
  testBothSides(() => {}, [
    [
      "counters",
      120,
      /max=120/,
      (size) => run(job({ map: repeat(size, "context.getCounter('group', 'c' + n).increment(1)") })),
    ],
    [
      "characters of Streaming scripts",
      1_000_000,
      /scripts.*1,000,000/,
      (size) => {
        const scripts = { "m.js": "console.log(1); //".padEnd(size, "x") };
        const args = "-files m.js -mapper m.js -reducer NONE -input input -output output".split(" ");
        return run(scripts, { entry: "hadoop-streaming.jar", args, localFiles: scripts });
      },
    ],
    [
      "cache files",
      1000,
      /1000 cache files/,
      (size) => run(job({ setUp: repeat(size, "job.addCacheFile('input/a#' + n)") })),
    ],
    [
      "files that a task writes",
      2000,
      /2000 files/,
      (size) =>
        run(
          job({
            reduce: `const outputs = new MultipleOutputs(context); ${repeat(size - 1, "outputs.write(key, n, 'f' + n)")}`,
          }),
        ),
    ],
  ]);
});

describe("a job's tasks", () => {
  testBothSides(() => {}, [
    [
      "maps",
      100_000,
      /more than 100000 splits/,
      async (size) => {
        const files = { "input/a": "\n".repeat(size) };
        expect(await submit({ args: ["-Dmapred.max.split.size=1"], files })).toMatchObject({ maps: size });
      },
    ],
    [
      "reduces",
      100_000,
      /from 0 to 100000/,
      async (size) =>
        expect(await submit({ args: [`-Dmapreduce.job.reduces=${size}`] })).toMatchObject({ reduces: size }),
    ],
    [
      "attempts",
      20,
      /died 20 times/,
      (size) => {
        const map = `if (Number(context.getConfiguration().get("mapreduce.task.attempt.id").split("_").at(-1)) < ${size - 1}) {
          console.log("kill me"); for (;;) context.progress(); }`;
        const faults = new Faults();
        return run(job({ map }), {
          faults,
          args: [NOT_UBER, "-Dmapreduce.map.maxattempts=99", "-Dmapreduce.map.speculative=false"],
          onEvent: (event) => event.type === "output" && faults.cause("kill", event.attemptId),
        });
      },
    ],
    [
      "seconds of slow motion",
      60,
      /from 0 to 60/,
      (size) => submit({ args: [`-D${SLOW_MOTION_SETTING}=${size}`], faults: new Faults() }),
    ],
    [
      "kilobytes of settings, beside Hadoop's own",
      4094,
      /4 MB at most/,
      (size) =>
        submit({
          source: job({ setUp: `job.getConfiguration().set("a", "x".repeat(${size} * 1024 + 1000));` }),
        }),
    ],
  ]);
});

describe("uber mode", () => {
  async function requireUber(more: Partial<ProgramSetup>) {
    if (!(await submit(more)).uber) throw new Error("in workers");
  }
  testBothSides(() => {}, [
    [
      "bytes of input",
      MB - 1,
      /in workers/,
      (size) => requireUber({ files: { "input/a": "\n".repeat(size) } }),
    ],
    ["tasks", 64, /in workers/, (size) => requireUber({ args: [`-Dmapreduce.job.reduces=${size - 1}`] })],
  ]);
});

describe("what tasks print", () => {
  const LINE = "x".repeat(1023);
  /** Each map prints as many lines as its input says. */
  async function print(counts: number[], text = LINE) {
    const { eventsOf } = await run(
      job({ map: `for (let n = 0; n < Number(line); n++) console.log("${text}");` }),
      {
        args: [NOT_UBER, "-Dmapreduce.map.speculative=false"],
        files: Object.fromEntries(counts.map((count, index) => [`input/${index}`, String(count)])),
      },
    );
    const log = eventsOf("output")
      .map((event) => event.text)
      .join("");
    return { lines: log.split(`${text}\n`).length - 1, notices: log.split("The log is cut").length - 1 };
  }
  testBothSides(() => {}, [
    [
      "kilobytes of an attempt",
      1024,
      /kept 1024/,
      async (size) => requireAll((await print([size])).lines, size),
    ],
    [
      "short lines of an attempt",
      MB / 64,
      /kept 16384/,
      async (size) => requireAll((await print([size], "x")).lines, size),
    ],
    [
      "kilobytes of a run",
      8192,
      /kept 8192/,
      async (size) => requireAll((await print([...times(8, () => 1000), size - 8000])).lines, size),
    ],
  ]);
  test("attempts that run side by side share the run's limit, and one of them tells of it", async () => {
    expect(await print(times(12, () => 1000))).toEqual({ lines: 8192, notices: 1 });
  });
});

describe("stepping", () => {
  testBothSides(() => {}, [
    [
      "breakpoints",
      200,
      /up to 200 breakpoints/,
      (size) => StepGoal.parse({ breakpoints: times(size, (line) => ({ file: "a.ts", line })) }),
    ],
    [
      "variables",
      40,
      /kept 40/,
      (size) => requireAll(namesAt([times(size, (n) => ({ name: `v${n}`, from: 0 }))], 0).length, size),
    ],
    [
      "characters of a value",
      300,
      /kept 299/,
      (size) => requireAll(cut("x".repeat(size)).replace("…", "").length, size),
    ],
  ]);
});

describe("a run's arguments", () => {
  async function startWithProgram() {
    const { owner } = await startTestServer();
    const { projectId } = await addProgram(owner, "export function main() {}");
    return (args: string[]) => owner.call(createRun, { body: { projectId, entry: PROGRAM_FILE, args } });
  }
  testBothSides(startWithProgram, [
    ["number", 256, /args.*256/, (size, start) => start(times(size, String))],
    ["characters", 4096, /args.*4096/, (size, start) => start(["x".repeat(size)])],
  ]);
});
