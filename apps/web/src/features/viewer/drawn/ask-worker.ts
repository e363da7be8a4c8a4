import { viewerLimits } from "@howdah/protocol/viewer";
import type { UseQueryOptions } from "@tanstack/react-query";
import { t } from "./strings.ts";

/** What a worker answers, after it has said `"ready"` and been sent a text. */
export type Answer<Result> =
  { result: Result } | { refusal: "too-complex" } | { refusal: "invalid"; reason: string };

/** One worker at a time, however many graphs a report has. */
let lastTurn: Promise<unknown> = Promise.resolve();

function ask<Result>(start: () => Worker, text: string, signal: AbortSignal): Promise<Result> {
  signal.throwIfAborted();
  const worker = start();
  let timer: number | undefined;
  return new Promise<Result>((resolve, reject) => {
    const refuse = (message: string): void => reject(new Error(message));
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = () => refuse(t("notLoaded"));
    worker.onmessage = ({ data }: MessageEvent<Answer<Result> | "ready">) => {
      if (data === "ready") {
        // The clock starts only now, so that a slow network does not count against the file.
        const seconds = viewerLimits.drawSeconds;
        timer = window.setTimeout(() => refuse(t("tooSlow", { seconds })), seconds * 1000);
        worker.postMessage(text);
      } else if ("result" in data) resolve(data.result);
      else refuse(data.refusal === "invalid" ? t("invalid", { reason: data.reason }) : t("tooComplex"));
    };
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}

/** Work on anyone's text that may never end. It is stopped at the time limit, or when nothing shows it any more. */
export function workerQuery<Result>(
  name: string,
  start: () => Worker,
  text: string,
): UseQueryOptions<Result> {
  return {
    queryKey: ["drawn", name, text],
    queryFn({ signal }) {
      const turn = lastTurn.then(() => ask<Result>(start, text, signal));
      lastTurn = turn.catch(() => undefined);
      return turn;
    },
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 30_000,
    structuralSharing: false,
  };
}
