import type { Observer } from "@howdah/engine/observe/observer";
import type { ByteSink, TaskPort } from "@howdah/engine/port";
import type { Call, CallOf } from "../calls.ts";
import type { Shortcuts } from "../lent-files.ts";
import { inFrames, send, sendLater, sourceOf } from "./channel.ts";
import { appendToLent, lentSource } from "./shortcuts.ts";

/** One attempt's I/O: through the host, except where it has a shortcut. */
export function taskPort(
  { input, segments, spill, output }: Shortcuts,
  observer: Observer | undefined,
  hasFailed: () => boolean,
): TaskPort {
  let outputCount = 0;
  // A program that caught the attempt's failure is stopped at its next contact with the host.
  const expectNoFailure = (): void => {
    if (hasFailed()) throw new Error("The attempt has failed.");
  };
  const sendUnlessFailed = (call: Call): void => {
    expectNoFailure();
    send(call);
  };
  const sinkFor = (call: CallOf<"writeSegment" | "writeOutput">, file: number | undefined): ByteSink =>
    inFrames((bytes) => {
      expectNoFailure();
      if (file !== undefined) appendToLent(file, call, bytes);
      else if (call.op === "writeSegment") sendLater(call, bytes);
      else send(call, bytes);
    });
  return {
    input: input ? lentSource(input) : sourceOf("input", 0),
    readSegment: (id) => (segments?.[id] ? lentSource(segments[id]) : sourceOf("segment", id)),
    writeSegment: (id, partition) => {
      observer?.segment?.(partition);
      return sinkFor({ op: "writeSegment", id, partition }, spill);
    },
    createOutput: (name) => {
      sendUnlessFailed({ op: "createOutput", name });
      const id = outputCount++;
      return sinkFor({ op: "writeOutput", id }, id === 0 ? output : undefined);
    },
    reportProgress: (fraction, status) => sendUnlessFailed({ op: "progress", fraction, status }),
  };
}
