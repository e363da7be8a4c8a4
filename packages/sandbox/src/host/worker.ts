import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { readdirSync } from "node:fs";
import { setPriority } from "node:os";
import type { RuntimeFile } from "@howdah/streaming/process";
import { type Call, parseCall } from "../calls.ts";
import { MAX_BODY_BYTES, MAX_HEADER_BYTES, PREFIX_BYTES } from "../frames.ts";
import type { Greeting, Order } from "../orders.ts";
import { FrameDecoder, type RawFrame } from "./frame-decoder.ts";
import { readRuntimeFile } from "./runtime-files.ts";
import { sweepSpentChunks } from "./spent-chunks.ts";
import { WorkerGone } from "./worker-gone.ts";

/** Past this the host stops reading, and the worker blocks. Any one frame fits. */
const MAX_BUFFERED_BYTES = MAX_HEADER_BYTES + 2 * MAX_BODY_BYTES;
const MAX_STDERR_CHARS = 4096;
const OUT_OF_MEMORY = /out of memory|invalid (array|table|size)/i;
export const LOW_PRIORITY = 10;

export interface Frame extends Omit<RawFrame, "header"> {
  readonly call: Call;
}

/** One sandboxed process, as the host sees it. */
export class Worker {
  /** Settles when the process is gone. */
  readonly exited: Promise<void>;
  /** Set by whoever serves the worker when it does something useful, and cleared by the watchdog. */
  hasProgressed = true;
  /** Why the process has ended, once it has. */
  gone: WorkerGone | undefined;

  private readonly decoder = new FrameDecoder();
  private readonly sentRuntimeFiles = new Set<RuntimeFile>();
  private wake: (() => void) | undefined;

  constructor(
    private readonly child: ChildProcessWithoutNullStreams,
    memoryMegabytes: number,
    private readonly workerPath: string,
  ) {
    let stderr = "";
    child.stderr.on("data", (chunk: Buffer) => {
      if (stderr.length < MAX_STDERR_CHARS) stderr += chunk;
    });
    child.stdout.on("data", (chunk: Buffer) => {
      this.decoder.push(chunk);
      sweepSpentChunks(chunk.length);
      if (this.decoder.bufferedBytes > MAX_BUFFERED_BYTES) child.stdout.pause();
      if (this.decoder.canGoOn) this.wake?.();
    });
    // A broken pipe means that the process has ended, which "close" reports.
    child.stdin.on("error", () => {});
    child.on("error", (error: NodeJS.ErrnoException) =>
      this.end(new WorkerGone({ kind: "died" }, error.code)),
    );
    this.exited = new Promise((resolve) => {
      child.once("close", (code, signal) => {
        const reason = OUT_OF_MEMORY.test(stderr)
          ? ({ kind: "memory-limit", megabytes: memoryMegabytes } as const)
          : ({ kind: "died" } as const);
        this.end(new WorkerGone(reason, signal ?? `exit code ${code}`));
        resolve();
      });
    });
  }

  get processId(): number | undefined {
    return this.child.pid;
  }

  get isAlive(): boolean {
    return this.gone === undefined;
  }

  /** Settles when the bytes have left, or the worker is gone. Only then may `body` be reused. */
  send(header: Greeting | Order, body: readonly Uint8Array[] = []): Promise<void> {
    const json = JSON.stringify(header);
    const head = Buffer.allocUnsafe(PREFIX_BYTES + Buffer.byteLength(json));
    head.writeUInt32BE(head.write(json, PREFIX_BYTES), 0);
    head.writeUInt32BE(
      body.reduce((sum, piece) => sum + piece.length, 0),
      4,
    );
    const { stdin } = this.child;
    return new Promise((resolve) => {
      stdin.cork();
      for (const piece of [head, ...body].slice(0, -1)) stdin.write(piece);
      stdin.write(body.at(-1) ?? head, () => resolve());
      stdin.uncork();
    });
  }

  /** The worker's next frame, checked. Throws WorkerGone after its last. */
  async receive(): Promise<Frame> {
    for (;;) {
      const frame = await this.nextFrame();
      if (frame.call.op !== "runtime") return frame;
      await this.sendRuntimeFile(frame.call.name);
    }
  }

  private async sendRuntimeFile(name: RuntimeFile): Promise<void> {
    if (this.sentRuntimeFiles.has(name)) throw this.refuse(`${name} has been sent already`);
    const file = await readRuntimeFile(this.workerPath, name);
    if (typeof file === "string") return this.send({ kind: "error", name: "IOException", message: file });
    this.sentRuntimeFiles.add(name);
    this.hasProgressed = true;
    return this.send({ kind: "result" }, [file]);
  }

  private async nextFrame(): Promise<Frame> {
    for (;;) {
      // A worker that ended by itself may still have frames waiting, its last words among them.
      if (this.gone && this.gone.reason.kind !== "died") throw this.gone;
      try {
        const frame = this.decoder.next();
        if (frame) return { call: parseCall(frame.header), body: frame.body, bodyBytes: frame.bodyBytes };
      } catch (error) {
        throw this.refuse((error as Error).message);
      }
      if (this.gone) throw this.gone;
      this.child.stdout.resume();
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
  }

  /** Kills the worker for a frame that it had no right to send. Gives the error to throw. */
  refuse(detail: string): WorkerGone {
    const gone = new WorkerGone({ kind: "bad-frame" }, detail);
    this.kill(gone);
    return gone;
  }

  kill(gone = new WorkerGone({ kind: "stopped" })): void {
    if (this.gone?.reason.kind === "died") this.gone = gone;
    this.end(gone);
    this.child.kill("SIGKILL");
    this.child.stdout.destroy();
  }

  /** On Linux a priority is one thread's, and V8 compiles and collects garbage on threads of its own. */
  lowerPriority(niceness = LOW_PRIORITY, which: "all-threads" | "main-thread" = "all-threads"): void {
    try {
      const { pid } = this.child;
      if (!this.isAlive || !pid) return;
      const listsThreads = which === "all-threads" && process.platform === "linux";
      const threads = listsThreads ? readdirSync(`/proc/${pid}/task`).map(Number) : [pid];
      for (const thread of threads) setPriority(thread, niceness);
    } catch {
      // It has just ended, or the host itself already runs at a lower priority.
    }
  }

  /** Does nothing on Windows, which has no such signals. */
  setPaused(isPaused: boolean): void {
    if (process.platform !== "win32") this.child.kill(isPaused ? "SIGSTOP" : "SIGCONT");
  }

  private end(gone: WorkerGone): void {
    this.gone ??= gone;
    this.wake?.();
  }
}
