import { usageError } from "./command.ts";

export interface CommandLine {
  /** A command's name, `--help` or `--version`. */
  readonly name: string | undefined;
  readonly dataPath: string | undefined;
  readonly location: string | undefined;
  readonly args: readonly string[];
}

const NEEDS = { "--data": "a folder", "--location": "a name" };
const WITH_LOCATION = ["run", "streaming", "shake", "fs"];

/**
 * Takes `--data` and `--location` from before the command's name and from right after it. Later words are
 * the command's own, so that `howdah run FILE --data x` leaves `--data x` to the program.
 */
export function parseCommandLine(words: readonly string[]): CommandLine {
  const rest = [...words];
  const values = new Map<string, string>();
  const optionOf = (word = ""): string => word.split("=")[0]!;
  const takeOptions = (): void => {
    for (let option = optionOf(rest[0]); Object.hasOwn(NEEDS, option); option = optionOf(rest[0])) {
      const word = rest.shift()!;
      const value = word === option ? rest.shift() : word.slice(option.length + 1);
      if (!value) throw usageError(`${option} needs ${NEEDS[option as keyof typeof NEEDS]}.`);
      values.set(option, value);
    }
  };
  takeOptions();
  const name = rest.shift();
  takeOptions();

  const location = values.get("--location");
  const takesLocation = WITH_LOCATION.includes(name ?? "");
  if (location && !takesLocation) throw usageError(`--location is only for ${WITH_LOCATION.join(", ")}.`);
  // Otherwise the command would use the built-in location, and say nothing.
  if (!location && takesLocation && rest.some((word) => optionOf(word) === "--location"))
    throw usageError(`--location goes right after the command: howdah ${name} --location NAME …`);
  return { name, dataPath: values.get("--data"), location, args: rest };
}
