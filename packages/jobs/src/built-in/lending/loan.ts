import type { FileHandle } from "node:fs/promises";
import type { StagedOnDisk } from "@howdah/hdfs/file-system";
import type { LentFile, Shortcuts, Stretch, Worker } from "@howdah/sandbox";
import type { Segment, SpillFile } from "../shuffle-store.ts";
import type { Task } from "../task.ts";
import { AppendedFile } from "./appended-file.ts";

export interface InputOnDisk {
  readonly diskPath: string;
  readonly lengthBytes: number;
}

export interface BlankOutput {
  readonly staged: StagedOnDisk;
  readonly handle: FileHandle;
}

export interface LentOutput {
  readonly staged: StagedOnDisk;
  readonly file: AppendedFile;
}

export interface LoanFiles {
  /** By their paths in HDFS. */
  readonly inputs: ReadonlyMap<string, InputOnDisk>;
  /** Of all the job's workers. */
  readonly spills: readonly SpillFile[];
  readonly ownSpill: SpillFile | undefined;
  readonly outputs: readonly BlankOutput[];
}

/** One worker, and the files that it was started with. */
export class Loan {
  readonly worker: Worker;
  readonly spill: AppendedFile | undefined;
  private readonly list: LentFile[] = [];
  private readonly inputs = new Map<string, Stretch>();
  private readonly spillNumbers = new Map<FileHandle, number>();
  private readonly ownSpillNumber: number | undefined;
  private readonly outputs: (LentOutput & { readonly number: number })[];
  private usedOutputCount = 0;

  constructor({ inputs, spills, ownSpill, outputs }: LoanFiles, start: (files: LentFile[]) => Worker) {
    for (const [path, { diskPath, lengthBytes }] of inputs)
      this.inputs.set(path, { file: this.add(diskPath, "read"), start: 0, lengthBytes });
    for (const { diskPath, handle } of spills) this.spillNumbers.set(handle, this.add(diskPath, "read"));
    this.ownSpillNumber = ownSpill && this.add(ownSpill.diskPath, "append");
    const numbered = outputs.map((output) => ({
      ...output,
      number: this.add(output.staged.diskPath, "append"),
    }));
    this.worker = start(this.list);
    this.spill = ownSpill && new AppendedFile(ownSpill.handle, this.worker);
    this.outputs = numbered.map((output) => ({
      ...output,
      file: new AppendedFile(output.handle, this.worker),
    }));
  }

  shortcutsFor(task: Task): Shortcuts {
    const output = this.outputFor(task)?.number;
    return task.kind === "map"
      ? { input: this.inputs.get(task.split.path), spill: this.ownSpillNumber, output }
      : { segments: task.segments.map((segment) => this.stretchOf(segment)), output };
  }

  /** The file that `shortcutsFor` named. From here on it is the caller's to commit or discard. */
  takeOutput(task: Task): LentOutput | undefined {
    const output = this.outputFor(task);
    if (output) this.usedOutputCount++;
    return output;
  }

  audit(): void {
    this.spill?.audit();
    for (const { file } of this.outputs) file.audit();
  }

  /** They are kept for the part files, so a map that spills gets none. */
  private outputFor(task: Task): (LentOutput & { readonly number: number }) | undefined {
    return task.kind === "map" && this.spill ? undefined : this.outputs[this.usedOutputCount];
  }

  private stretchOf({ place, lengthBytes }: Segment): Stretch | null {
    const file = place && this.spillNumbers.get(place.file);
    return file === undefined ? null : { file, start: place!.fileOffset, lengthBytes };
  }

  private add(path: string, access: LentFile["access"]): number {
    return this.list.push({ path, access }) - 1;
  }
}
