import type { Answer } from "./ask-worker.ts";

/** A worker's side of `workerQuery`. */
export function answerRequests<Result>(work: (text: string) => Answer<Result>): void {
  addEventListener("message", ({ data }: MessageEvent<string>) => {
    try {
      postMessage(work(data));
    } catch {
      // The stack or the memory has run out.
      postMessage({ refusal: "too-complex" } satisfies Answer<Result>);
    }
  });
  postMessage("ready");
}
