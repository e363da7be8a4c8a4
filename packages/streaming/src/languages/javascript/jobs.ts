/// <reference path="./promise-polyfill.d.ts" />
import Polyfill from "promise-polyfill";

// The sandbox never runs V8's own microtasks, since that would let an `import()` settle. So a script's
// async functions are compiled to generators, and its promises are these, on a queue that we drain.

export const ScriptPromise: PromiseConstructor = Polyfill;

/** Work that waits for the script's current code to end. */
export class Jobs {
  private waiting: (() => void)[] = [];

  readonly add = (job: () => void): void => void this.waiting.push(job);

  /** Runs `work`, and then every job that comes of it. A rejection that nothing handles is thrown. */
  runWith(work: () => void): void {
    const { _immediateFn, _unhandledRejectionFn } = Polyfill;
    const rejections: unknown[] = [];
    Polyfill._immediateFn = this.add;
    Polyfill._unhandledRejectionFn = (reason: unknown) => rejections.push(reason);
    try {
      work();
      while (this.waiting.length > 0 && rejections.length === 0) {
        const jobs = this.waiting;
        this.waiting = [];
        for (const job of jobs) job();
      }
    } finally {
      // A combiner may run in the middle of a mapper's write.
      Object.assign(Polyfill, { _immediateFn, _unhandledRejectionFn });
    }
    if (rejections.length > 0) throw rejections[0];
  }
}
