import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import type { FileSystem, FileTree } from "../../file-system.ts";
import { putFiles } from "../../testing/files.ts";

const fixture = (name: string) => readFileSync(new URL(name, import.meta.url));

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

export interface TranscriptShell {
  readonly hdfs: Pick<FileSystem, "user" | "uri">;
  /** An empty folder. */
  readonly local: FileTree;
  run(words: string, typed: string): Promise<{ stdout: string; stderr: string; exitCode: number }>;
}

/** Types every line of the transcript in an empty home, and expects its answers. */
export async function checkTranscript({ hdfs, local, run }: TranscriptShell) {
  await putFiles(local, LOCAL_FILES);
  const perform = async (line: string) => {
    const [, typed, words] = /^(?:echo (.*) \| )?hadoop fs (.*)/.exec(line) ?? [];
    if (words) return run(words, `${typed}\n`);
    const [command, path] = line.split(" ") as [string, string];
    const names = () => readdirSync(path).filter((name) => !name.startsWith("."));
    const stdout = command === "ls" ? `${names().join("\n")}\n` : readFileSync(path, "utf8");
    return { stdout, stderr: "", exitCode: 0 };
  };
  const asStudent = (text: string) =>
    text
      .replaceAll(local.workingDirectory, "/home/student")
      .replaceAll(hdfs.uri, "hdfs://localhost:9000")
      .replaceAll(hdfs.user, "student");

  const steps = String(fixture("transcript.txt")).split(/^\$ /m).slice(1);
  expect(steps.filter((step) => step.includes("hadoop fs")).length).toBeGreaterThanOrEqual(120);
  for (const step of steps) {
    const [line, ...expected] = step.trimEnd().split("\n") as [string, ...string[]];
    const { stdout, stderr, exitCode } = await perform(
      line
        .replaceAll("/user/student", `/user/${hdfs.user}`)
        .replaceAll("/home/student", local.workingDirectory),
    );
    const actual = [
      ...marked(
        "1|",
        asStudent(stdout)
          .replace(/\d{4}-\d\d-\d\d \d\d:\d\d/g, "<time>")
          .replace(/>:\d\d/, ">:<seconds>"),
      ),
      ...marked("2|", asStudent(stderr).replace(String(fixture("general-usage.txt")), "<general usage>")),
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
}
