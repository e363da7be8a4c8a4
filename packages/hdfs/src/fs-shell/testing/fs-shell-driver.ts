import { Readable } from "node:stream";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { diskFiles } from "../../disk/disk-files.ts";
import type { FileSystem } from "../../file-system.ts";
import { runFsShell } from "../run-fs-shell.ts";
import type { FsShellContext } from "../session.ts";
import type { TranscriptShell } from "./check-transcript.ts";

export function wordsOf(line: string) {
  return (line.match(/'[^']*'|\S+/g) ?? []).map((word) => word.replaceAll("'", ""));
}

/** Runs `hadoop fs` lines, whose words may be in single quotes, beside an empty local folder. */
export function fsShellDriver(hdfs: FileSystem) {
  const local = diskFiles(temporaryPath());
  async function run(line: string, context: Partial<FsShellContext> = {}) {
    const out: Uint8Array[] = [];
    const err: Uint8Array[] = [];
    const exitCode = await runFsShell(wordsOf(line), {
      hdfs,
      local,
      stdin: Readable.from([]),
      stdout: async (bytes) => void out.push(bytes),
      stderr: async (bytes) => void err.push(bytes),
      signal: new AbortController().signal,
      ...context,
    });
    return { stdout: Buffer.concat(out).toString(), stderr: Buffer.concat(err).toString(), exitCode };
  }
  return { hdfs, local, run };
}

export function transcriptShell(hdfs: FileSystem): TranscriptShell {
  const { local, run } = fsShellDriver(hdfs);
  return { hdfs, local, run: (words, typed) => run(words, { stdin: Readable.from([Buffer.from(typed)]) }) };
}
