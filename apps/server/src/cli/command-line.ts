import { usageError } from "./command.ts";

export interface CommandLine {
  /** A command's name, `--help` or `--version`. */
  readonly name: string | undefined;
  readonly dataPath: string | undefined;
  readonly args: readonly string[];
}

/**
 * Takes `--data` from before the command's name and from right after it. Later words are the command's
 * own, so that `howdah run FILE --data x` leaves `--data x` to the program.
 */
export function parseCommandLine(words: readonly string[]): CommandLine {
  const rest = [...words];
  let dataPath: string | undefined;
  const takeData = (): void => {
    while (rest[0] === "--data" || rest[0]?.startsWith("--data=")) {
      const word = rest.shift()!;
      dataPath = word === "--data" ? rest.shift() : word.slice("--data=".length);
      if (!dataPath) throw usageError("--data needs a folder.");
    }
  };
  takeData();
  const name = rest.shift();
  takeData();
  return { name, dataPath, args: rest };
}
