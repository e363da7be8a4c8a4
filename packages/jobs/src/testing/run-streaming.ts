import { readFiles } from "@howdah/hdfs/testing/files";
import { STREAMING_ENTRY } from "@howdah/protocol/streaming";
import { type ProgramSetup, runProgram } from "./run-program.ts";

export const WORD_COUNT = {
  "mapper.py": `#!/usr/bin/env python3
import sys

for line in sys.stdin:
    for word in line.split():
        print(f"{word}\\t1")
`,
  "reducer.py": `#!/usr/bin/env python3
import sys

current, total = None, 0
for line in sys.stdin:
    word, count = line.rstrip("\\n").split("\\t")
    if word != current:
        if current is not None:
            print(f"{current}\\t{total}")
        current, total = word, 0
    total += int(count)
print(f"{current}\\t{total}")
`,
};

/** A Streaming job from `input` to `output`, which is handed all of `scripts`. */
export function streamingSetup(scripts: Record<string, string>, options: readonly string[]) {
  const shipped = Object.keys(scripts).flatMap((path) => ["-file", path]);
  return {
    entry: STREAMING_ENTRY,
    source: (path: string) => scripts[path],
    args: [...shipped, "-input", "input", "-output", "output", ...options],
  };
}

export async function runStreaming(
  scripts: Record<string, string>,
  options: readonly string[],
  input: string | Record<string, string> = "a\n",
  setup: Partial<ProgramSetup> = {},
) {
  const files = typeof input === "string" ? { "input/a": input } : input;
  const run = await runProgram({ ...streamingSetup(scripts, options), files, ...setup });
  const parts = run.exitCode === 0 ? await readFiles(run.hdfs, "output") : {};
  const log = run
    .eventsOf("output")
    .filter((event) => event.attemptId)
    .map((event) => event.text)
    .join("");
  return { ...run, parts, part: parts["part-00000"], log, counters: run.eventsOf("job-ended")[0]?.counters };
}

/** The output of one script, as the mapper of a job without reducers. */
export function runMapper(
  name: string,
  text: string,
  input?: string | Record<string, string>,
  setup?: Partial<ProgramSetup>,
) {
  return runStreaming({ [name]: text }, ["-mapper", name, "-reducer", "NONE"], input, setup);
}
