import { Readable } from "node:stream";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { diskFiles } from "../../disk/disk-files.ts";
import type { FileSystem } from "../../file-system.ts";
import { runFsShell } from "../run-fs-shell.ts";
import type { FsShellContext } from "../session.ts";

/** Runs `hadoop fs` lines, whose words may be in single quotes, beside an empty local folder. */
export function fsShellDriver(hdfs: FileSystem) {
  const local = diskFiles(temporaryPath());
  async function run(line: string, context: Partial<FsShellContext> = {}) {
    const words = (line.match(/'[^']*'|\S+/g) ?? []).map((word) => word.replaceAll("'", ""));
    const out: Uint8Array[] = [];
    const err: Uint8Array[] = [];
    const exitCode = await runFsShell(words, {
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
