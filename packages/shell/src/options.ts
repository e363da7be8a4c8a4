import { parseArgs } from "node:util";
import { CommandFailure, type Process } from "./process.ts";

export interface Syntax {
  /** What follows the command's name in its usage. */
  readonly synopsis: string;
  /** As for getopt: letters, with a colon after each that takes a value. */
  readonly letters: string;
}

export interface Parsed {
  /** For each option given, its values in order. A flag has none. */
  readonly options: Partial<Record<string, string[]>>;
  readonly operands: string[];
}

export function usageFailure({ name, messages }: Process, synopsis: string, reason?: string): CommandFailure {
  return new CommandFailure([reason ?? [], messages.usage(`${name} ${synopsis}`)].flat().join("\n"), 2);
}

export function parseOptions(
  process: Process,
  { synopsis, letters }: Syntax,
  args: readonly string[],
): Parsed {
  const types = new Map(
    (letters.match(/\w:?/g) ?? []).map(([letter, colon]) => [
      letter!,
      { type: colon ? "string" : "boolean" } as const,
    ]),
  );
  const { tokens, positionals } = parseArgs({
    args: [...args],
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });
  const options: Parsed["options"] = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    if (types.get(token.name)?.type !== (token.value === undefined ? "boolean" : "string")) {
      throw usageFailure(process, synopsis, process.messages.badOption(token.rawName));
    }
    options[token.name] = [options[token.name] ?? [], token.value ?? []].flat();
  }
  return { options, operands: positionals };
}
