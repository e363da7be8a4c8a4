import {
  closeSync,
  lstatSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFile,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import type { FileWriter } from "../file-system.ts";
import { diskError, onDisk } from "./host-paths.ts";

/** Below this size, handing the work to a thread costs more than doing it. */
export const SMALL_BYTES = 64 * 1024;

const writeInThread = promisify(writeFile);
let partCount = 0;

/** Writes under another name and then renames, so that a cut-off copy never looks like a whole one. */
export class DiskWriter implements FileWriter {
  private descriptor: number | undefined;
  private partPath: string | undefined;
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly path: string,
    private readonly hostPath: string,
    private readonly mode: "new" | "replace" | "device",
  ) {
    if (mode !== "device") {
      mkdirSync(dirname(hostPath), { recursive: true });
      this.partPath = join(dirname(hostPath), `.${process.pid}-${Date.now()}-${++partCount}._COPYING_`);
    }
    this.descriptor = this.partPath ? openSync(this.partPath, "wx") : openSync(hostPath, "a");
  }

  write(chunks: readonly Uint8Array[]): Promise<void> {
    const done = onDisk(this.path, async () => {
      for (const chunk of chunks) {
        if (chunk.length <= SMALL_BYTES) writeFileSync(this.descriptor!, chunk);
        else await writeInThread(this.descriptor!, chunk);
      }
    });
    this.writing = done.catch(() => {});
    return done;
  }

  commit(): Promise<void> {
    return onDisk(this.path, () => {
      this.closeFile();
      if (!this.partPath) return;
      if (this.mode === "new" && lstatSync(this.hostPath, { throwIfNoEntry: false }))
        throw diskError("EEXIST", this.path);
      renameSync(this.partPath, this.hostPath);
      this.partPath = undefined;
    });
  }

  async discard(): Promise<void> {
    await this.writing;
    this.closeFile();
    if (this.partPath) rmSync(this.partPath, { force: true });
  }

  private closeFile(): void {
    const { descriptor } = this;
    this.descriptor = undefined;
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
