import { type FileHandle, open, statfs } from "node:fs/promises";
import { join } from "node:path";
import { DiskFullError } from "@howdah/hdfs/file-system-error";
import type { RunLimits } from "../run/limits.ts";
import { Refusal } from "../run/refusal.ts";
import type { Source } from "../serving/file-source.ts";

export interface ScratchFolder {
  readonly path: string;
  remove(): Promise<void>;
}

export interface SpillFile {
  readonly diskPath: string;
  readonly handle: FileHandle;
}

interface FilePlace {
  readonly file: FileHandle;
  readonly fileOffset: number;
}

/** A stretch of a segment: in memory, or else in a file. */
interface Extent extends Partial<FilePlace> {
  readonly segmentOffset: number;
  lengthBytes: number;
  readonly bytes?: Buffer;
}

/** One partition's sorted records from one spill. The host never looks inside. */
export class Segment implements Source {
  lengthBytes = 0;
  private readonly extents: Extent[] = [];

  constructor(readonly partition: number) {}

  /** Where it starts, if it lies in a file in one piece. */
  get place(): FilePlace | undefined {
    const [{ file, fileOffset = 0 } = {}] = this.extents;
    return file && this.extents.length === 1 ? { file, fileOffset } : undefined;
  }

  add(place: Omit<Extent, "segmentOffset">): void {
    const last = this.extents.at(-1);
    if (last?.file && last.file === place.file && last.fileOffset! + last.lengthBytes === place.fileOffset) {
      last.lengthBytes += place.lengthBytes;
    } else this.extents.push({ ...place, segmentOffset: this.lengthBytes });
    this.lengthBytes += place.lengthBytes;
  }

  async read(target: Uint8Array, position: number): Promise<Uint8Array[]> {
    const pieces: Uint8Array[] = [];
    let filled = 0;
    for (const { segmentOffset, lengthBytes, bytes, file, fileOffset } of this.extents) {
      const start = position + filled - segmentOffset;
      const count = Math.min(lengthBytes - start, target.length - filled);
      if (start < 0 || count <= 0) continue;
      const piece = bytes?.subarray(start, start + count) ?? target.subarray(filled, filled + count);
      if (file && (await file.read(piece, 0, count, fileOffset! + start)).bytesRead < count) {
        throw new Error("A spill file is shorter than what was written to it");
      }
      pieces.push(piece);
      filled += count;
    }
    return pieces;
  }
}

const DISK_CHECK_BYTES = 16 << 20;

function diskFull(): DiskFullError {
  return new DiskFullError(
    "No space left on device: the job's map output does not fit on the server's disk.",
  );
}

/** Keeps a job's map output until it ends: a little in memory, the rest in one file for each worker. */
export class ShuffleStore {
  private memoryBytes = 0;
  private totalBytes = 0;
  private folder: Promise<ScratchFolder> | undefined;
  private readonly files: Promise<SpillFile>[] = [];
  private readonly laneFiles = new Map<number, { readonly file: Promise<SpillFile>; lengthBytes: number }>();

  constructor(
    private readonly makeFolder: () => Promise<ScratchFolder>,
    private readonly limits: RunLimits,
  ) {}

  async append(
    segment: Segment,
    lane: number,
    pieces: readonly Buffer[],
    lengthBytes: number,
  ): Promise<void> {
    this.count(lengthBytes);
    if (this.memoryBytes + lengthBytes <= this.limits.shuffleMemoryBytes) {
      this.memoryBytes += lengthBytes;
      segment.add({ lengthBytes, bytes: Buffer.concat(pieces) });
      return;
    }
    const spill = this.laneFiles.get(lane) ?? { file: this.createFile(), lengthBytes: 0 };
    this.laneFiles.set(lane, spill);
    const fileOffset = spill.lengthBytes;
    spill.lengthBytes += lengthBytes;
    const file = (await spill.file).handle;
    await this.checkDiskIfDue(fileOffset, lengthBytes);
    // A full disk shows as a short write first, and as an error only after that.
    const written = await file.writev(pieces, fileOffset).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOSPC" && error.code !== "EDQUOT") throw error;
    });
    if (written?.bytesWritten !== lengthBytes) throw diskFull();
    segment.add({ lengthBytes, file, fileOffset });
  }

  /** Like `append`, for bytes that a worker has put in its file itself. */
  async adopt(segment: Segment, place: FilePlace, lengthBytes: number): Promise<void> {
    this.count(lengthBytes);
    await this.checkDiskIfDue(place.fileOffset, lengthBytes);
    segment.add({ ...place, lengthBytes });
  }

  createFile(): Promise<SpillFile> {
    const name = `spills-${this.files.length}`;
    this.folder ??= this.makeFolder();
    const file = this.folder.then(async ({ path }) => {
      const diskPath = join(path, name);
      return { diskPath, handle: await open(diskPath, "wx+") };
    });
    this.files.push(file);
    return file;
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.files.map(async (file) => (await file).handle.close()));
    await this.folder?.then(
      (folder) => folder.remove(),
      () => {},
    );
  }

  private count(lengthBytes: number): void {
    this.totalBytes += lengthBytes;
    if (this.totalBytes <= this.limits.shuffleBytes) return;
    const megabytes = this.limits.shuffleBytes / 2 ** 20;
    const message = `The job's map output is larger than ${megabytes} MB. Write less, or add a combiner.`;
    throw new Refusal("IOException", message, "output-limit", { megabytes });
  }

  private async checkDiskIfDue(fileOffset: number, addedBytes: number): Promise<void> {
    if ((fileOffset % DISK_CHECK_BYTES) + addedBytes < DISK_CHECK_BYTES) return;
    const { bavail, bsize } = await statfs((await this.folder!).path);
    if (bavail * bsize < this.limits.freeDiskBytes) throw diskFull();
  }
}
