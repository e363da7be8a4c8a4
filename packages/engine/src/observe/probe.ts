import type { CodePlace, Observer } from "./observer.ts";
import { Previewer, type PreviewProbe } from "./previewer.ts";
import { Scout, type ScoutProbe } from "./scout.ts";
import { CallFinder, type FindProbe } from "./step/call-finder.ts";
import { CallRecorder, type RecordProbe } from "./step/call-recorder.ts";
import { Tally, type TallyProbe } from "./tally.ts";
import type { TraceProbe } from "./trace-report.ts";
import { Tracer } from "./tracer.ts";

/** What the host wants to know of an attempt, as JSON. */
export type Probe = FindProbe | PreviewProbe | RecordProbe | ScoutProbe | TallyProbe | TraceProbe;

/** `callerPlace` gives the program's innermost frame on the current stack. */
export function observerFor(probe: Probe, callerPlace: () => CodePlace | undefined): Observer {
  switch (probe.kind) {
    case "find-call":
      return new CallFinder(probe);
    case "record-call":
      return new CallRecorder(probe);
    case "preview":
      return new Previewer(probe);
    case "scout":
      return new Scout(probe);
    case "tally":
      return new Tally(probe);
    case "trace":
      return new Tracer(probe, callerPlace);
  }
}
