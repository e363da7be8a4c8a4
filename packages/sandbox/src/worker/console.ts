import { encodeUtf8 } from "@howdah/engine/bytes/utf8";
import { MIN_LOG_LINE_BYTES } from "../frames.ts";
import { inFrames, send } from "./channel.ts";
import { inspectArgs } from "./deno.ts";

/** As Node prints values. */
const FORMAT = { colors: false, depth: 2, quotes: ["'", '"', "`"] };

let remainingBytes = Number.POSITIVE_INFINITY;

/** Runs `work` with a limit past which printing costs nothing. The host enforces the limit itself. */
export function withLogLimit<Result>(limitBytes: number, work: () => Result): Result {
  const outer = remainingBytes;
  remainingBytes = limitBytes;
  try {
    return work();
  } finally {
    remainingBytes = outer;
  }
}

export function format(...data: unknown[]): string {
  return inspectArgs(data, FORMAT);
}

function printer(stream: "stdout" | "stderr"): (...data: unknown[]) => void {
  const write = inFrames((bytes) => send({ op: "log", stream }, bytes));
  // Each line is sent at once: the one before an endless loop is the one that the student needs.
  return (...data) => {
    if (remainingBytes < 0) return;
    const bytes = encodeUtf8(`${format(...data)}\n`);
    remainingBytes -= Math.max(MIN_LOG_LINE_BYTES, bytes.length);
    write(bytes);
  };
}

const log = printer("stdout");
const error = printer("stderr");

export const programConsole = Object.freeze({ log, info: log, debug: log, error, warn: error });
