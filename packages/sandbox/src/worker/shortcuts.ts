import type { ByteSource } from "@howdah/engine/port";
import type { CallOf } from "../calls.ts";
import { CATCH_UP_BYTES, type Stretch } from "../lent-files.ts";
import { callAhead, sendLater, writeAll } from "./channel.ts";
import { exit } from "./deno.ts";
import { openFiles } from "./open-files.ts";

// A worker whose file fails just ends. The task is tried again through the host, which can name the cause.

const FROM_START = 0;
/** A read costs little here, and what it brings should still be in the cache when its turn comes. */
const READ_BYTES = 64 << 10;
/** Reading is progress, which the host must hear of. */
const CATCH_UP_MS = 500;

const { now } = Date;
let caughtUpAtMs = now();
let uncountedBytes = 0;

function catchUpIfDue(): void {
  if (uncountedBytes < CATCH_UP_BYTES && now() - caughtUpAtMs < CATCH_UP_MS) return;
  callAhead({ op: "catchUp" });
  caughtUpAtMs = now();
  uncountedBytes = 0;
}

export function lentSource({ file, start, lengthBytes }: Stretch): ByteSource {
  const opened = openFiles[file]!;
  return (target, position) => {
    if (position >= lengthBytes) return 0;
    catchUpIfDue();
    try {
      opened.seekSync(start + position, FROM_START);
      return opened.readSync(target.subarray(0, Math.min(READ_BYTES, lengthBytes - position))) ?? exit(1);
    } catch {
      return exit(1);
    }
  };
}

/** Sends the frame that would else have carried the bytes, with their number. */
export function appendToLent(
  file: number,
  write: CallOf<"writeSegment" | "writeOutput">,
  bytes: Uint8Array,
): void {
  catchUpIfDue();
  uncountedBytes += bytes.length;
  writeAll(openFiles[file]!, bytes);
  sendLater({ ...write, lentBytes: bytes.length });
}
