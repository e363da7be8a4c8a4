import { addAbortSignal, type Writable } from "node:stream";
import { diskFiles } from "@howdah/hdfs/disk/disk-files";
import { FileSystemError } from "@howdah/hdfs/file-system-error";
import { type ByteOutput, isOutputClosed } from "@howdah/hdfs/fs-shell/output";
import { runFsShell } from "@howdah/hdfs/fs-shell/run-fs-shell";
import { openDataFolder } from "@howdah/storage";
import type { Invocation } from "./command.ts";
import { onInterrupt } from "./interruption.ts";
import { ownerFiles } from "./owner-files.ts";

export async function fsCommand({ dataPath, location, args }: Invocation): Promise<number> {
  const folder = openDataFolder(dataPath);
  const interruption = new AbortController();
  const { signal } = interruption;
  onInterrupt(() => interruption.abort());
  try {
    return await runFsShell(args, {
      hdfs: await ownerFiles(folder, location),
      local: diskFiles(process.cwd()),
      stdin: { [Symbol.asyncIterator]: () => addAbortSignal(signal, process.stdin)[Symbol.asyncIterator]() },
      stdout: writerOf(() => process.stdout),
      stderr: writerOf(() => process.stderr),
      signal,
    });
  } finally {
    await folder.close();
  }
}

/** Node sets a standard stream up on first use, which a silent command need not pay for. */
function writerOf(getStream: () => Writable): ByteOutput {
  let stream: Writable | undefined;
  let failure: Error | undefined;
  return (bytes) =>
    new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      // The write's own callback deals with the error.
      stream ??= getStream().on("error", () => {});
      stream.write(bytes, (error) => {
        if (!error) return resolve();
        failure = isOutputClosed(error)
          ? error
          : new FileSystemError("IOException", `Unable to write to output stream: ${error.message}`);
        reject(failure);
      });
    });
}
