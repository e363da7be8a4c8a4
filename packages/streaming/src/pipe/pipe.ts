import { type Decode, decodeStrictly, decodeTrusted } from "@howdah/engine/bytes/utf8";
import type { TaskContext } from "@howdah/engine/task/task-context";
import type { TaskScope } from "@howdah/engine/task/task-scope";
import { IOException, MalformedInputException } from "@howdah/hadoop/errors";
import type { Exit, Process } from "../process.ts";
import { StreamProperty } from "../settings.ts";
import { environmentOf } from "./environment.ts";
import { Batch, type Feed } from "./feed.ts";
import { LineSplitter } from "./line-splitter.ts";
import { reporterFor } from "./reporter.ts";

export const TASK_DIRECTORY = "/job";

const MAX_BATCH_BYTES = 64 * 1024;
/** A slower batch makes the next one small, so that the host sees a slow command move. */
const SLOW_BATCH_MS = 200;
const DRAIN_BYTES = 32 * 1024;

const { now } = Date;

export interface PipeSetting<Mark> {
  /** The command line, for messages. */
  readonly name: string;
  /** Whose separators apply. A combiner has the reducer's. */
  readonly side: "map" | "reduce";
  readonly feed: Feed<Mark>;
  readonly context: TaskContext;
  readonly scope: TaskScope;
  readonly files: Process["files"];
  readonly isReported: boolean;
}

function outputDecoder(name: string): Decode {
  const decode = decodeStrictly(name);
  return (bytes, offset) => {
    try {
      return decode(bytes, offset);
    } catch (error) {
      const at = (error as MalformedInputException).diagnosis?.details.offset;
      throw new MalformedInputException(
        `${name} must write UTF-8, but its output has other bytes at offset ${at}.`,
      );
    }
  };
}

/** Hadoop's PipeMapRed: one run of a command, with records on its standard input and output. */
export class Pipe<Mark> {
  private readonly batch = new Batch<Mark>();
  private readonly output: LineSplitter;
  private readonly errors: LineSplitter;
  private readonly separator: string;
  private readonly keyFields: number;
  private wantedBytes = 1;
  private filledAtMs = now();

  constructor(private readonly setting: PipeSetting<Mark>) {
    const { name, side, scope, context, isReported } = setting;
    this.separator = scope.conf.get(`stream.${side}.output.field.separator`, "\t");
    this.keyFields = scope.conf.getInt(`stream.num.${side}.output.key.fields`, 1);
    this.output = new LineSplitter(outputDecoder(name), (line) => this.collect(line));
    this.errors = new LineSplitter(decodeTrusted, reporterFor(context, isReported));
  }

  run(launch: (process: Process) => Exit): void {
    const { scope, feed, name } = this.setting;
    const exit = launch(this.process());
    this.errors.end();
    if (exit.code !== 0 && scope.conf.getBoolean(StreamProperty.failsOnExitCode, true)) {
      const mark = exit.unreadBytes === undefined ? undefined : this.batch.lastRead(exit.unreadBytes);
      if (mark !== undefined) scope.failedAt ??= feed.placeOf(mark);
      throw exit.error ?? exitCodeError(name, exit.code);
    }
    this.output.end();
    // The records that a command such as `head` has left unread still count as the task's input.
    while (this.read().length > 0);
    feed.finish();
  }

  private process(): Process {
    const { scope, files } = this.setting;
    const { output, errors } = this;
    // A fault on the task's side fails the attempt, even if the script catches it.
    const guarded =
      <Given, Result>(work: (given: Given) => Result) =>
      (given: Given): Result => {
        try {
          return work(given);
        } catch (error) {
          return scope.abort(error);
        }
      };
    return {
      environment: environmentOf(scope.conf),
      directory: TASK_DIRECTORY,
      files,
      isReadOnly: false,
      flushes: scope.environment.observer ? "before-reads" : "when-full",
      read: guarded<void, Uint8Array>(() => this.read()),
      write: guarded((bytes: Uint8Array) => {
        output.add(bytes);
        if (output.wholeBytes >= DRAIN_BYTES) output.drain();
      }),
      writeError: guarded((bytes: Uint8Array) => {
        errors.add(bytes);
        errors.drain();
      }),
    };
  }

  private read(): Uint8Array {
    const { batch } = this;
    const { feed, scope } = this.setting;
    this.output.drain();
    const nowMs = now();
    const isSlow = nowMs - this.filledAtMs > SLOW_BATCH_MS;
    this.wantedBytes = isSlow ? 1 : Math.min(MAX_BATCH_BYTES, 2 * this.wantedBytes);
    this.filledAtMs = nowMs;
    batch.clear();
    feed.fill(batch, this.wantedBytes);
    if (batch.bytes.position > 0) scope.reportIfDue();
    return batch.bytes.bytes.subarray(0, batch.bytes.position);
  }

  /** A line with too few separators is all key. */
  private collect(line: string): void {
    const { separator } = this;
    let cut = line.indexOf(separator);
    for (let field = 1; field < this.keyFields && cut >= 0; field++)
      cut = line.indexOf(separator, cut + separator.length);
    if (cut < 0) this.setting.feed.write(line, "");
    else this.setting.feed.write(line.substring(0, cut), line.substring(cut + separator.length));
  }
}

function exitCodeError(command: string, code: number): Error {
  return new IOException(`PipeMapRed.waitOutputThreads(): subprocess failed with code ${code}`).diagnosed(
    "command-failed",
    { command, code },
  );
}
