import { driver, job } from "@howdah/jobs/testing/programs";
import { type ProgramSetup, runProgram } from "@howdah/jobs/testing/run-program";
import { createRun } from "@howdah/protocol/runs";
import { StepGoal } from "@howdah/protocol/steps";
import { addProgram, PROGRAM_FILE } from "@howdah/server/runs/testing/test-runs";
import { startTestServer } from "@howdah/server/testing/test-server";
import { describe } from "vitest";
import { MB, testBothSides, times } from "./both-sides.ts";

async function run(source: ProgramSetup["source"], more: Partial<ProgramSetup> = {}) {
  const { exitCode, problems } = await runProgram({ source, files: { "input/a": "a\n" }, ...more });
  if (exitCode !== 0) throw new Error(JSON.stringify(problems));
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

describe("stepping", () => {
  testBothSides(() => {}, [
    [
      "breakpoints",
      200,
      /up to 200 breakpoints/,
      (size) => StepGoal.parse({ breakpoints: times(size, (line) => ({ file: "a.ts", line })) }),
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
