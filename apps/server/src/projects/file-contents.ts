import { readChunks } from "@howdah/hdfs/copy-tree";
import type { FileReader, FileWriter } from "@howdah/hdfs/file-system";
import { MemoryReader } from "@howdah/storage/blobs/blob-reader";
import { ContentsWriter } from "./contents.ts";
import { refusals } from "./errors.ts";
import type { ProjectHandle } from "./project-handle.ts";

export function openFile(project: ProjectHandle, path: string): FileReader {
  const { entries } = project.read();
  const entry = entries.find(path);
  if (!entry?.revision) throw refusals.pathMissing(path);
  if (entry.blobId !== null) return project.blobs.open(entry.blobId)!;
  return new MemoryReader(Buffer.from(entries.textOf(entry)!));
}

export function createFile(project: ProjectHandle, path: string, overwrite: boolean): FileWriter {
  project.read().entries.checkWritable(path, overwrite);
  let writer: ContentsWriter | undefined = new ContentsWriter(project.blobs);
  const stillOpen = (): ContentsWriter => {
    if (!writer) throw new Error(`${path} has been closed.`);
    return writer;
  };
  const discard = async (): Promise<void> => {
    const closing = writer;
    writer = undefined;
    await closing?.discard();
  };
  return {
    write: async (chunks) => stillOpen().write(chunks),
    async commit(): Promise<void> {
      const finishing = stillOpen();
      writer = undefined;
      try {
        const contents = await finishing.finish();
        await project.edit(({ entries }) => entries.write(path, contents, { overwrite }));
      } finally {
        await finishing.discard();
      }
    },
    discard,
  };
}

export function readFile(project: ProjectHandle, path: string): AsyncIterable<Buffer> {
  return readChunks(() => openFile(project, path));
}
