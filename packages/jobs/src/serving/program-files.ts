import type { FileTree, FileWriter } from "@howdah/hdfs/file-system";
import { FileSystemError } from "@howdah/hdfs/file-system-error";
import type { Frame, Worker } from "@howdah/sandbox";
import type { Run } from "../run/run.ts";
import { answer } from "./answer.ts";
import { answerRead, type FileSource, fileSource } from "./file-source.ts";
import { hdfsPath } from "./hdfs-path.ts";
import { performPathCall } from "./path-operations.ts";

const MAX_OPEN_FILES = 128;

/** The host's side of a program's FileSystem, for one driver or one attempt. */
export class ProgramFiles {
  private readonly sources = new Map<number, FileSource>();
  private readonly writers = new Map<number, FileWriter>();
  private nextId = 0;

  constructor(
    private readonly run: Run,
    private readonly worker: Worker,
    private readonly opener: Pick<FileTree, "open"> = run.fileSystem,
    private readonly beforeRead?: ((path: string) => void) | undefined,
  ) {}

  /** Serves a FileSystem call. Any other call kills the worker, which has no right to make it here. */
  serve({ call, body }: Frame): Promise<void> {
    const { worker, run } = this;
    switch (call.op) {
      case "stat":
      case "list":
      case "glob":
      case "mkdirs":
      case "delete":
      case "rename":
      case "copy":
        return answer(worker, () => {
          if (call.op === "rename" || (call.op === "copy" && call.direction === "toLocal"))
            this.beforeRead?.(hdfsPath(run.fileSystem, call.from));
          return performPathCall(run, call);
        });
      case "open":
        return answer(worker, () => this.open(hdfsPath(run.fileSystem, call.path)));
      case "create":
        return answer(worker, () => this.create(hdfsPath(run.fileSystem, call.path), call.overwrite));
      case "read":
        return answerRead(
          worker,
          this.find(call.source === "file" ? this.sources : undefined, call.id),
          call,
        );
      case "write":
        worker.hasProgressed = true;
        return answer(worker, () => this.find(this.writers, call.id).write(body));
      case "commit":
        return answer(worker, () => this.commit(call.id));
      case "close":
        return this.release(call.id);
      default:
        throw worker.refuse(`${call.op} is out of place`);
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.sources.keys(), ...this.writers.keys()].map((id) => this.release(id)));
  }

  private find<Handle>(handles: Map<number, Handle> | undefined, id: number): Handle {
    const handle = handles?.get(id);
    if (handle) return handle;
    throw this.worker.refuse("that file is not open");
  }

  private newId(): number {
    if (this.sources.size + this.writers.size < MAX_OPEN_FILES) return this.nextId++;
    throw new FileSystemError("IOException", `Too many open files: ${MAX_OPEN_FILES} may be read at a time.`);
  }

  private async open(path: string): Promise<{ id: number; path: string }> {
    this.beforeRead?.(path);
    const id = this.newId();
    this.sources.set(id, fileSource(path, await this.opener.open(path)));
    return { id, path };
  }

  private async create(path: string, overwrite: boolean): Promise<number> {
    const id = this.newId();
    this.writers.set(id, await this.run.fileSystem.create(path, { overwrite }));
    return id;
  }

  private async commit(id: number): Promise<void> {
    try {
      await this.find(this.writers, id).commit();
    } finally {
      await this.release(id);
    }
  }

  private async release(id: number): Promise<void> {
    const released = this.sources.get(id)?.close() ?? this.writers.get(id)?.discard();
    this.sources.delete(id);
    this.writers.delete(id);
    await released;
  }
}
