import { pour, readChunks } from "@howdah/hdfs/copy-tree";
import type { FileReader, FileWriter } from "@howdah/hdfs/file-system";
import { MemoryReader } from "@howdah/storage/blobs/blob-reader";
import { type Contents, ContentsWriter } from "./contents.ts";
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
  return fileWriter(project, path, (contents) =>
    project.edit(({ entries }) => entries.write(path, contents, { overwrite })),
  );
}

/** A file that has been deleted by the time of the commit is made again, so that nothing written is lost. */
export function appendToFile(project: ProjectHandle, path: string): FileWriter {
  if (!project.read().entries.checkWritable(path, true)) throw refusals.pathMissing(path);
  return fileWriter(project, path, async (added) => {
    for (let isStored = false; !isStored; ) isStored = await appendUnlessChanged(project, path, added);
  });
}

async function appendUnlessChanged(project: ProjectHandle, path: string, added: Contents): Promise<boolean> {
  const revision = project.read().entries.find(path)?.revision;
  const whole = new ContentsWriter(project.blobs);
  try {
    if (revision) await pour(openFile(project, path), whole);
    await (typeof added === "string" ? whole.write([Buffer.from(added)]) : pour(added.open(), whole));
    const contents = await whole.finish();
    return await project.edit(({ entries }) => {
      if (entries.find(path)?.revision !== revision) return false;
      entries.write(path, contents, { overwrite: true });
      return true;
    });
  } finally {
    await whole.discard();
  }
}

function fileWriter(
  project: ProjectHandle,
  path: string,
  store: (contents: Contents) => Promise<void>,
): FileWriter {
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
        await store(await finishing.finish());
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
