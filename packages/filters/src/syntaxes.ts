import { type Parsed, parseOptions, type Syntax } from "./options.ts";

export interface FilterSyntax extends Syntax {
  /** The exit code when a file cannot be read. */
  readonly troubleCode?: number;
  /** Whether it does nothing at all if a file cannot be read. */
  readonly needsEveryFile?: boolean;
  /** The option under which a success stands although a file could not be read. */
  readonly forgivingOption?: string;
  /** May move operands into options. False if something that is needed is missing. */
  readonly check?: (parsed: Parsed) => boolean;
}

export const FILTER_SYNTAXES: Readonly<Record<string, FilterSyntax>> = {
  cut: {
    synopsis: "-f LIST [-d DELIMITER] [FILE...]",
    letters: "f:d:",
    check: ({ options }) => options.f !== undefined,
  },
  grep: {
    synopsis: "[-cEFHhilnoPqvwx] [-m COUNT] [-e] PATTERN [FILE...]",
    letters: "acEFHhilnoPqvwxm:e:",
    troubleCode: 2,
    forgivingOption: "q",
    check({ options, operands }) {
      options.e ??= operands.splice(0, 1);
      return options.e.length > 0;
    },
  },
  head: { synopsis: "[-n COUNT] [FILE...]", letters: "n:" },
  sort: {
    synopsis: "[-bfgnrsu] [-t SEPARATOR] [-k KEY]... [FILE...]",
    letters: "bfgnrsut:k:",
    troubleCode: 2,
    needsEveryFile: true,
  },
  tail: { synopsis: "[-n [+]COUNT] [FILE...]", letters: "n:" },
  uniq: { synopsis: "[-cdu] [FILE]", letters: "cdu", check: ({ operands }) => operands.length <= 1 },
  wc: { synopsis: "[-clmw] [FILE...]", letters: "clmw" },
};

/** `refusal` is given the option that is at fault, if one is. */
export function parseFilterOptions(
  syntax: FilterSyntax,
  args: readonly string[],
  refusal: (option?: string) => Error,
): Parsed {
  // `head -5` is short for `head -n 5`.
  const first = syntax.letters === "n:" ? args.slice(0, 1).map((arg) => arg.replace(/^-(?=\d+$)/, "-n")) : [];
  const parsed = parseOptions(syntax, [...first, ...args.slice(first.length)], refusal);
  if (syntax.check?.(parsed) === false) throw refusal();
  return parsed;
}
