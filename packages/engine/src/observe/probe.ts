import type { CodePlace, Observer } from "./observer.ts";
import { Previewer, type PreviewProbe } from "./previewer.ts";
import { Scout, type ScoutProbe } from "./scout.ts";
import type { TraceProbe } from "./trace-report.ts";
import { Tracer } from "./tracer.ts";

/** What the host wants to know of an attempt, as JSON. */
export type Probe = PreviewProbe | ScoutProbe | TraceProbe;

/** `callerPlace` gives the program's innermost frame on the current stack. */
export function observerFor(probe: Probe, callerPlace: () => CodePlace | undefined): Observer {
  switch (probe.kind) {
    case "preview":
      return new Previewer(probe);
    case "scout":
      return new Scout(probe);
    case "trace":
      return new Tracer(probe, callerPlace);
  }
}
