export interface Invocation {
  /** The data folder, which may not exist yet. */
  readonly dataPath: string;
  readonly location: string;
  /** What follows the command's name and these two options, untouched. */
  readonly args: readonly string[];
}

/** Gives the exit code. The process ends once its output is written and nothing else is left open. */
export type Command = (invocation: Invocation) => Promise<number>;

/** A mistake that the person at the terminal can mend. It is printed without a stack. */
export class CommandError extends Error {
  override readonly name = "CommandError";

  constructor(
    message: string,
    readonly exitCode = 1,
  ) {
    super(message);
  }
}

export function usageError(message: string): CommandError {
  return new CommandError(`${message}\nSee howdah --help.`, 2);
}
