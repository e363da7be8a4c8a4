import type { CallStack, Frame, ReadVariables } from "./call-stack.ts";

export interface StepListener {
  /** Kept up to date, if there is one. */
  readonly stack?: CallStack;
  /** `site` is where the program stands, and `result` what a function is returning there. */
  onStep(site: number, result?: unknown): void;
}

let listener: StepListener | undefined;

/** What a program that reports its steps calls. Only the first three count as steps. */
export const stepHooks = {
  enter(site: number, variables: ReadVariables): object {
    const call = {};
    listener?.stack?.frames.push({ call, site, variables });
    listener?.onStep(site);
    return call;
  },

  step(call: object, site: number, variables: ReadVariables): void {
    listener?.stack?.move({ call, site, variables });
    listener?.onStep(site);
  },

  leave(call: object, site: number, variables: ReadVariables, result?: unknown): unknown {
    listener?.stack?.move({ call, site, variables });
    listener?.onStep(site, result);
    listener?.stack?.leave(call);
    return result;
  },

  move(call: object, site: number, variables: ReadVariables): void {
    listener?.stack?.move({ call, site, variables });
  },

  suspend(call: object, yielded: unknown): unknown {
    listener?.stack?.leave(call);
    return yielded;
  },

  save(): Frame[] | undefined {
    return listener?.stack?.frames.slice();
  },

  restore(frames: Frame[] | undefined): void {
    if (frames && listener?.stack) listener.stack.frames = frames;
  },
};

/** Has the steps of `work` told to `given`, or to no one. */
export function listening<Result>(given: StepListener | undefined, work: () => Result): Result {
  const outer = listener;
  listener = given;
  try {
    return work();
  } finally {
    listener = outer;
  }
}
