export type ReadVariables = () => readonly (readonly [name: string, read: () => unknown])[];

/** `site` is where the program stands, and `owner` is the first site of the function that holds it. */
export type StepListener = (
  event: "enter" | "step" | "leave",
  site: number,
  owner: number,
  variables: ReadVariables,
  result?: unknown,
) => void;

let listener: StepListener | undefined;

/** What a program that reports its steps calls. */
export const stepHooks = {
  enter(site: number, owner: number, variables: ReadVariables): void {
    listener?.("enter", site, owner, variables);
  },

  step(site: number, owner: number, variables: ReadVariables): void {
    listener?.("step", site, owner, variables);
  },

  leave(site: number, owner: number, variables: ReadVariables, result?: unknown): unknown {
    listener?.("leave", site, owner, variables, result);
    return result;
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
