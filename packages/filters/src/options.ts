import { parseArgs } from "node:util";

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

/** `refusal` makes the error for an option that is unknown, or lacks its value. */
export function parseOptions(
  { letters }: Syntax,
  args: readonly string[],
  refusal: (option: string) => Error,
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
      throw refusal(token.rawName);
    }
    options[token.name] = [options[token.name] ?? [], token.value ?? []].flat();
  }
  return { options, operands: positionals };
}
