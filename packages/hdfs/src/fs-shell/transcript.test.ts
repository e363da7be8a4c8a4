import { readdirSync, readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { temporaryDataFolder } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { builtInFileSystem } from "../built-in/built-in-file-system.ts";
import { putFiles } from "../testing/files.ts";
import { fsShellDriver } from "./testing/fs-shell-driver.ts";

const fixture = (name: string) => readFileSync(new URL(`./testing/${name}`, import.meta.url));

const LOCAL_FILES = {
  "a.txt": "alpha one\nalpha two\n",
  "b.txt": "beta, no newline",
  "big.txt": Array.from({ length: 30 }, (_, n) => `${String(n).padStart(3, "0")} ${".".repeat(95)}\n`).join(
    "",
  ),
  "z.txt.gz": gzipSync("zipped line\n"),
  "counts.seq": fixture("counts.seq"),
  "docs/x.txt": "x\n",
  "docs/old/y.txt": "yy\n",
};

/** Output in the transcript's notation. */
function marked(mark: string, text: string) {
  const lines = text.split("\n");
  const last = lines.pop();
  const ending = last ? [`${mark} ${last}`, "  (no final newline)"] : [];
  return [...lines.map((line) => (line ? `${mark} ${line}` : mark)), ...ending];
}

test("every answer of the transcript is Hadoop's", async () => {
  const { local, run } = fsShellDriver(builtInFileSystem(temporaryDataFolder(), "student"));
  await putFiles(local, LOCAL_FILES);
  const perform = async (line: string) => {
    const [, typed, words] = /^(?:echo (.*) \| )?hadoop fs (.*)/.exec(line) ?? [];
    if (words) return run(words, { stdin: Readable.from([Buffer.from(`${typed}\n`)]) });
    const [command, path] = line.split(" ") as [string, string];
    const stdout = command === "ls" ? `${readdirSync(path).join("\n")}\n` : readFileSync(path, "utf8");
    return { stdout, stderr: "", exitCode: 0 };
  };

  const steps = String(fixture("transcript.txt")).split(/^\$ /m).slice(1);
  expect(steps.filter((step) => step.includes("hadoop fs")).length).toBeGreaterThanOrEqual(120);
  for (const step of steps) {
    const [line, ...expected] = step.trimEnd().split("\n") as [string, ...string[]];
    const { stdout, stderr, exitCode } = await perform(
      line.replaceAll("/home/student", local.workingDirectory),
    );
    const actual = [
      ...marked(
        "1|",
        stdout.replace(/\d{4}-\d\d-\d\d \d\d:\d\d/g, "<time>").replace(/>:\d\d/, ">:<seconds>"),
      ),
      ...marked(
        "2|",
        stderr
          .replace(String(fixture("general-usage.txt")), "<general usage>")
          .replaceAll(local.workingDirectory, "/home/student"),
      ),
      ...(exitCode === 0 ? [] : [`exit ${exitCode}`]),
    ];
    const gap = expected.findIndex((text) => text.includes("lines left out"));
    if (gap >= 0)
      actual.splice(
        gap,
        actual.length - expected.length + 1,
        `  (lines left out; ${stdout.length} bytes in all)`,
      );
    expect.soft(actual, line).toEqual(expected);
  }
});
