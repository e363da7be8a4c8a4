import { StringDecoder } from "node:string_decoder";
import { type Frame, MIN_LOG_LINE_BYTES } from "@howdah/sandbox";
import type { RunEvents } from "../run/run-events.ts";

export const LOG_CUT = "The log is cut here, because the tasks printed too much. The job itself goes on.\n";

/** What a printed line counts as. */
export function loggedBytes({ bodyBytes }: Frame): number {
  return Math.max(MIN_LOG_LINE_BYTES, bodyBytes);
}

/** What a driver or an attempt prints, up to a limit. */
export class ProgramLog {
  private usedBytes = 0;
  // A long line comes in several frames, which may be cut inside a character.
  private readonly decoder = new StringDecoder();

  constructor(
    private readonly events: RunEvents,
    private readonly limitBytes: number,
    private readonly attemptId?: string,
  ) {}

  /** False if the line is past the limit, and was left out. */
  print(stream: "stdout" | "stderr", frame: Frame): boolean {
    this.usedBytes += loggedBytes(frame);
    if (this.usedBytes > this.limitBytes) return false;
    this.events.print(stream, this.decoder.write(Buffer.concat(frame.body)), this.attemptId);
    return true;
  }
}
