import { createDeflate, createGzip } from "node:zlib";
import type { FileSystem, StagedFile } from "@howdah/hdfs/file-system";
import type { JobPlan } from "../planning/plan-job.ts";
import { Refusal } from "../run/refusal.ts";
import type { LentOutput } from "./lending/loan.ts";

const MAX_FILES_PER_ATTEMPT = 2000;

/** Node has no bzip2, so a task packs that itself. */
export function isPackedByHost(extension: JobPlan["outputExtension"]): boolean {
  return Boolean(extension) && extension !== ".bz2";
}

/** One file of an attempt's output, packed on the way if the job asks for that. */
export class OutputFile {
  lengthBytes = 0;
  private readonly packer: ReturnType<typeof createGzip> | undefined;
  private readonly packed: Promise<void> | undefined;

  constructor(
    readonly name: string,
    readonly staged: StagedFile,
    extension: JobPlan["outputExtension"],
    readonly lent?: LentOutput,
  ) {
    if (!isPackedByHost(extension)) return;
    this.packer = (extension === ".gz" ? createGzip : createDeflate)({ chunkSize: 64 * 1024 });
    this.packed = this.storeAll(this.packer);
    // The next write, or `finish`, reports a failure.
    this.packed.catch(() => {});
  }

  async write(pieces: readonly Buffer[]): Promise<void> {
    const { packer, packed } = this;
    if (!packer) return this.store(pieces);
    const error = await new Promise((resolve) => {
      packer.once("close", resolve).write(Buffer.concat(pieces), (failure) => {
        packer.off("close", resolve);
        resolve(failure);
      });
    });
    if (error || packer.destroyed) await packed;
  }

  /** In place of `write`, for a lent file. */
  grow(addedBytes: number): Promise<void> {
    this.lengthBytes += addedBytes;
    return this.lent!.staged.grow(addedBytes);
  }

  async finish(): Promise<void> {
    this.packer?.end();
    await this.packed;
    await this.lent?.file.seal();
    await this.staged.finish();
  }

  async discard(): Promise<void> {
    this.packer?.destroy();
    await this.packed?.catch(() => {});
    await this.staged.discard();
  }

  private async storeAll(chunks: AsyncIterable<Buffer>): Promise<void> {
    for await (const chunk of chunks) await this.store([chunk]);
  }

  private store(pieces: readonly Buffer[]): Promise<void> {
    for (const piece of pieces) this.lengthBytes += piece.length;
    return this.staged.write(pieces);
  }
}

/** The files that one attempt has written. They have no name in HDFS until the job commits. */
export class AttemptOutputs {
  readonly files: OutputFile[] = [];

  /** Every name must end in `suffix`, the task's own number, so that no two tasks share one. */
  constructor(
    private readonly fileSystem: FileSystem,
    private readonly suffix: string,
    private readonly extension: JobPlan["outputExtension"],
  ) {}

  async create(name: string, lent?: LentOutput): Promise<void> {
    if (this.files.length >= MAX_FILES_PER_ATTEMPT) {
      const message = `A task may write ${MAX_FILES_PER_ATTEMPT} files at most. Give MultipleOutputs fewer names.`;
      throw new Refusal("IOException", message, "file-system-error");
    }
    const fullName = name + this.extension;
    const isInside = name.split("/").every((part) => part !== "" && part !== "." && part !== "..");
    if (!isInside || !name.endsWith(this.suffix) || this.files.some((file) => file.name === fullName)) {
      throw new Refusal(
        "InvalidPathException",
        `This task cannot write the output ${name}.`,
        "file-system-error",
      );
    }
    lent?.staged.begin();
    const staged = lent?.staged ?? (await this.fileSystem.stage());
    this.files.push(new OutputFile(fullName, staged, this.extension, lent));
  }

  async finish(): Promise<void> {
    const failure = (await Promise.allSettled(this.files.map((file) => file.finish()))).find(
      (result) => result.status === "rejected",
    );
    if (failure) throw failure.reason;
  }

  async discard(): Promise<void> {
    await Promise.all(this.files.map((file) => file.discard()));
  }
}
