import { ByteWriter } from "@howdah/engine/bytes/byte-writer";
import { decodeTrusted, encodeUtf8, writeUtf8 } from "@howdah/engine/bytes/utf8";
import { normalizePath } from "@howdah/hadoop/fs/path-text";
import type { Command, Exit, Process, ProcessFile, Sandbox } from "../../process.ts";
import { Emitter } from "./emitter.ts";
import { replaceFromAsync } from "./from-async.ts";
import { Jobs, ScriptPromise } from "./jobs.ts";
import { SCRIPT_MODULES } from "./module-names.ts";
import { type EventSource, LineInterface, ReadStream } from "./streams.ts";

/** A compiled script. It takes the values of the names that Node would define. */
export type ScriptBody = (globals: Record<string, unknown>) => Promise<unknown>;

const FLUSH_BYTES = 64 * 1024;
const EXIT = Symbol("process.exit");
const UNSETTLED =
  "The script ended at a top-level await whose promise never settled. Check the name of the event that it waits for.";

/** The small part of Node that a script needs to filter lines. */
export class JavaScript {
  private readonly jobs = new Jobs();
  private readonly output = new ByteWriter();
  private readonly sources: EventSource[] = [];
  private readonly stdin = this.addSource(new ReadStream(() => this.readInput()));
  private readonly scriptProcess;
  private hasExited = false;

  constructor(
    { path, args }: Extract<Command, { kind: "javascript" }>,
    private readonly process: Process,
    private readonly sandbox: Sandbox,
  ) {
    const stream = (fd: number) =>
      Object.assign(new Emitter(), {
        fd,
        write: (text: unknown, ...rest: unknown[]) => {
          this.write(fd, text);
          const onWritten = rest.at(-1);
          if (typeof onWritten === "function") this.jobs.add(() => onWritten());
          return true;
        },
      });
    this.scriptProcess = Object.assign(new Emitter(), {
      argv: ["node", path, ...args],
      env: { ...process.environment },
      stdin: this.stdin,
      stdout: stream(1),
      stderr: stream(2),
      exitCode: 0,
      nextTick: this.jobs.add,
      exit: (code?: number): never => {
        this.scriptProcess.exitCode = code ?? this.scriptProcess.exitCode;
        this.hasExited = true;
        throw EXIT;
      },
    });
  }

  run(body: ScriptBody): Exit {
    const restore = replaceFromAsync();
    try {
      return this.runToExit(body);
    } finally {
      restore();
    }
  }

  private runToExit(body: ScriptBody): Exit {
    const { jobs, sources, scriptProcess } = this;
    const main = (): void => {
      let isAwaiting = true;
      jobs.runWith(() => body(this.globals()).then(() => (isAwaiting = false)));
      for (let hasMoved = true; hasMoved && !this.hasExited; ) {
        // The newest first, so that the lines of one chunk are all given out before the next is read.
        jobs.runWith(() => (hasMoved = sources.findLast((source) => source.step()) !== undefined));
      }
      if (!this.hasExited) jobs.runWith(() => scriptProcess.emit("beforeExit", scriptProcess.exitCode));
      // Node fails too, so that the output of the lines after the await is not lost in silence.
      if (isAwaiting && !this.hasExited) throw new Error(UNSETTLED);
    };
    for (const phase of [main, () => scriptProcess.emit("exit", scriptProcess.exitCode)]) {
      this.hasExited = false;
      try {
        phase();
      } catch (error) {
        if (error !== EXIT) return this.failure(error);
      }
    }
    this.flush();
    return { code: scriptProcess.exitCode & 0xff };
  }

  private failure(error: unknown): Exit {
    this.flush();
    const lines = this.sources.find(
      (source) => source instanceof LineInterface && source.input === this.stdin,
    );
    return { code: 1, error, unreadBytes: lines && encodeUtf8((lines as LineInterface).unread).length };
  }

  private globals(): Record<string, unknown> {
    const printer =
      (fd: number) =>
      (...data: unknown[]): void =>
        this.write(fd, `${this.sandbox.format(...data)}\n`);
    const [log, error] = [printer(1), printer(2)];
    const console = { log, info: log, debug: log, error, warn: error };
    const module = { exports: {} };
    const modules = this.modules();
    const require = (name: string): unknown => {
      const found = modules[name.replace(/^node:/, "") as keyof typeof modules];
      if (found) return found;
      throw new Error(
        `Cannot find module '${name}'. A script may require ${SCRIPT_MODULES.join(", ")}, and import its own files.`,
      );
    };
    const names = { console, process: this.scriptProcess, Promise: ScriptPromise };
    const own = Object.entries({ ...names, require: Object.assign(require, { main: module }) });
    const global = Object.create(
      globalThis,
      Object.fromEntries(own.map(([name, value]) => [name, { value }])),
    );
    return { ...names, module, exports: module.exports, globalThis: global };
  }

  private modules(): Record<(typeof SCRIPT_MODULES)[number], object> {
    const isInput = (path: unknown): boolean => path === 0 || path === "/dev/stdin";
    const readline = {
      createInterface: (options: { input?: ReadStream }) =>
        this.addSource(new LineInterface(options.input ?? (options as ReadStream))),
    };
    const fs = {
      existsSync: (path: string) => this.findFile(path) !== undefined,
      readFileSync: (path: string) => decodeTrusted(isInput(path) ? this.readAll() : this.readFile(path), 0),
      writeSync: (fd: number, text: unknown) => this.write(fd, text),
      createReadStream: (path: string) => {
        if (isInput(path)) return this.stdin;
        const chunks = [this.readFile(path)];
        return this.addSource(new ReadStream(() => chunks.pop() ?? new Uint8Array(0)));
      },
    };
    return { fs, os: { EOL: "\n" }, process: this.scriptProcess, readline, "readline/promises": readline };
  }

  private addSource<Source extends EventSource>(source: Source): Source {
    this.sources.push(source);
    return source;
  }

  private findFile(path: string): ProcessFile | undefined {
    const { files, directory } = this.process;
    return files.get(normalizePath(path.startsWith("/") ? path : `${directory}/${path}`));
  }

  private readFile(path: string): Uint8Array {
    const file = this.findFile(path);
    if (file) return file.read();
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
  }

  private readInput(): Uint8Array {
    this.flush();
    return this.process.read();
  }

  private readAll(): Uint8Array {
    const all = new ByteWriter();
    for (let bytes = this.readInput(); bytes.length > 0; bytes = this.readInput()) all.append(bytes);
    return all.take();
  }

  private write(fd: number, data: unknown): void {
    // The script may have caught what `process.exit` threw.
    if (this.hasExited) throw EXIT;
    const bytes = data instanceof Uint8Array ? data : undefined;
    if (fd === 2) this.process.writeError(bytes ?? encodeUtf8(String(data)));
    else if (bytes) this.output.append(bytes);
    else writeUtf8(this.output, String(data));
    if (this.output.position >= FLUSH_BYTES || this.process.flushes === "each-line") this.flush();
  }

  private flush(): void {
    if (this.output.position > 0) this.process.write(this.output.take());
  }
}
