import { create } from "zustand";
import { errorMessage, hasCode } from "../../../api/errors.ts";
import { toast } from "../../../ui/toast.tsx";
import { t } from "../strings.ts";

/** A browser opens six connections to a server. The rest stay free for the editor and the tree. */
const AT_ONCE = 4;
const PROGRESS_EVERY_MS = 100;
const RETRY_DELAY_MS = 2000;
/** After one of these, the files that wait would fail too. */
const FATAL_CODES = ["unreachable", "signed-out", "QuotaExceededException"];

export interface Step {
  bytes: number;
  run(signal: AbortSignal, onProgress: (sentBytes: number) => void): Promise<void>;
}

export interface Upload {
  id: number;
  name: string;
  totalBytes: number;
  sentBytes: number;
  stepCount: number;
  doneCount: number;
  cancel(): void;
}

export const useUploads = create((): { uploads: Upload[] } => ({ uploads: [] }));

let lastId = 0;
let freeSlots = AT_ONCE;
const waiting = new Set<() => void>();

/** Resolves with false if `signal` aborts first. */
function takeSlot(signal: AbortSignal): Promise<boolean> {
  if (freeSlots > 0) {
    freeSlots--;
    return Promise.resolve(true);
  }
  return new Promise((resolve) => {
    function leave(): void {
      waiting.delete(leave);
      signal.removeEventListener("abort", leave);
      resolve(!signal.aborted);
    }
    waiting.add(leave);
    signal.addEventListener("abort", leave);
  });
}

function releaseSlot(): void {
  const [next] = waiting;
  if (next) next();
  else freeSlots++;
}

function publish(id: number, upload: Upload | undefined): void {
  useUploads.setState(({ uploads }) => ({
    uploads: [...uploads.filter((other) => other.id !== id), ...(upload ? [{ ...upload }] : [])].sort(
      (a, b) => a.id - b.id,
    ),
  }));
}

/** A folder of very many small files can reach the limit on a user's requests, which passes within a minute. */
async function runPatiently(step: Step, ...args: Parameters<Step["run"]>): Promise<void> {
  const [signal] = args;
  for (;;) {
    try {
      return await step.run(...args);
    } catch (error) {
      if (!hasCode(error, "request-rate")) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS));
      signal.throwIfAborted();
    }
  }
}

const warnBeforeLeaving = (event: Event): void => event.preventDefault();

/** Runs the steps as one upload that the user sees and can cancel, and says how it ended. */
export async function runUpload(name: string, steps: readonly Step[]): Promise<void> {
  const stop = new AbortController();
  const { signal } = stop;
  const totalBytes = steps.reduce((sum, { bytes }) => sum + bytes, 0);
  const counts = { totalBytes, sentBytes: 0, stepCount: steps.length, doneCount: 0 };
  const upload: Upload = { id: ++lastId, name, ...counts, cancel: () => stop.abort() };
  const failures: unknown[] = [];
  const queue = steps.values();

  async function work(): Promise<void> {
    for (const step of queue) {
      if (signal.aborted || !(await takeSlot(signal))) return;
      let sent = 0;
      try {
        await runPatiently(step, signal, (bytes) => {
          upload.sentBytes += bytes - sent;
          sent = bytes;
        });
        upload.doneCount++;
      } catch (error) {
        if (!signal.aborted) failures.push(error);
        if (FATAL_CODES.some((code) => hasCode(error, code))) stop.abort();
      }
      releaseSlot();
    }
  }

  publish(upload.id, upload);
  addEventListener("beforeunload", warnBeforeLeaving);
  const timer = setInterval(() => publish(upload.id, upload), PROGRESS_EVERY_MS);
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  clearInterval(timer);
  publish(upload.id, undefined);
  if (useUploads.getState().uploads.length === 0) removeEventListener("beforeunload", warnBeforeLeaving);
  report(upload, failures);
}

function report({ name, doneCount, stepCount }: Upload, failures: unknown[]): void {
  const values = { name, done: doneCount, total: stepCount };
  if (failures.length > 0) {
    const reason = errorMessage(failures[0]);
    toast(t(doneCount === 0 ? "uploadFailed" : "uploadPartlyFailed", { ...values, reason }), {
      tone: "danger",
    });
  } else if (doneCount < stepCount)
    toast(t(doneCount === 0 ? "uploadCancelled" : "uploadPartlyCancelled", values));
  else toast(t("uploaded", values), { tone: "success" });
}
