import type { FileSet } from "@howdah/labs/format/file-set";
import type { DataFolder } from "@howdah/storage";

/** The two columns that hold a folder as it was at one moment. */
export interface Snapshot {
  readonly blobId: number;
  readonly filesJson: string;
}

export interface ListedFile {
  readonly path: string;
  readonly sizeBytes: number;
}

export function listFiles(files: FileSet): ListedFile[] {
  return [...files].map(([path, bytes]) => ({ path, sizeBytes: bytes.length }));
}

/** Stores the files, and runs `refer` in the durable transaction that gives them a row. */
export async function storeSnapshot<T>(
  folder: DataFolder,
  files: FileSet,
  refer: (snapshot: Snapshot) => T,
): Promise<T> {
  const writer = folder.blobs.create();
  try {
    await writer.write([Buffer.concat([...files.values()])]);
    await writer.finish();
    const filesJson = JSON.stringify(listFiles(files));
    return await folder.commit(() => refer({ blobId: folder.blobs.insert(writer), filesJson }));
  } finally {
    await writer.close();
  }
}

export async function readSnapshot(folder: DataFolder, { blobId, filesJson }: Snapshot): Promise<FileSet> {
  const reader = folder.blobs.open(blobId)!;
  const all = new Uint8Array(reader.lengthBytes);
  await reader.read(all, 0).finally(() => reader.close());
  const files = new Map<string, Uint8Array>();
  let start = 0;
  for (const { path, sizeBytes } of JSON.parse(filesJson) as ListedFile[]) {
    files.set(path, all.subarray(start, start + sizeBytes));
    start += sizeBytes;
  }
  return files;
}
