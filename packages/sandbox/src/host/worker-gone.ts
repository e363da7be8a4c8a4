/** Why a worker ended. All but `died` and `stopped` are limits, and such a kill is not tried again. */
export type EndReason =
  | { readonly kind: "died" | "stopped" | "bad-frame" }
  | { readonly kind: "memory-limit"; readonly megabytes: number }
  | { readonly kind: "cpu-quota"; readonly minutes: number }
  | { readonly kind: "no-progress" | "time-limit"; readonly seconds: number };

function explain(reason: EndReason, detail: string): string {
  switch (reason.kind) {
    case "died":
      return `The worker process died (${detail}).`;
    case "stopped":
      return "Stopped.";
    case "bad-frame":
      return `The program made a request that cannot be served: ${detail}.`;
    case "memory-limit":
      return `The program needed more than its ${reason.megabytes} MB of memory. Look for a list or a map that grows without end, and go through values one by one rather than collect them.`;
    case "no-progress":
      return `The program computed for ${reason.seconds} seconds without reading or writing anything. Look for an endless loop. In a task, a long computation can call context.progress().`;
    case "cpu-quota":
      return `You have used your ${reason.minutes} minutes of CPU time for today. Your teacher can allow more.`;
    case "time-limit":
      return `The run went past its limit of ${reason.seconds} seconds.`;
  }
}

/** What waiting on a worker throws once the worker has ended. The message is written for the student. */
export class WorkerGone extends Error {
  constructor(
    readonly reason: EndReason,
    detail = "",
  ) {
    super(explain(reason, detail));
  }
}
