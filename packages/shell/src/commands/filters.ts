import type { FilterInput } from "../filters/filter.ts";
import { type Parsed, parseOptions, type Syntax, usageFailure } from "../options.ts";
import { type Command, CommandFailure, readFile } from "../process.ts";

interface FilterSyntax extends Syntax {
  /** The exit code when a file cannot be read. */
  readonly troubleCode?: number;
  /** May move operands into options. False if something that is needed is missing. */
  readonly check?: (parsed: Parsed) => boolean;
}

const SYNTAXES: Readonly<Record<string, FilterSyntax>> = {
  cut: {
    synopsis: "-f LIST [-d DELIMITER] [FILE...]",
    letters: "f:d:",
    check: ({ options }) => options.f !== undefined,
  },
  grep: {
    synopsis: "[-cEFHhilnoPqvwx] [-m COUNT] [-e] PATTERN [FILE...]",
    letters: "acEFHhilnoPqvwxm:e:",
    troubleCode: 2,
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
  },
  tail: { synopsis: "[-n [+]COUNT] [FILE...]", letters: "n:" },
  uniq: { synopsis: "[-cdu] [FILE]", letters: "cdu", check: ({ operands }) => operands.length <= 1 },
  wc: { synopsis: "[-clmw] [FILE...]", letters: "clmw" },
};

function filterCommand(name: string, syntax: FilterSyntax): Command {
  const troubleCode = syntax.troubleCode ?? 1;
  return {
    async run(process, args) {
      // `head -5` is short for `head -n 5`.
      const first =
        syntax.letters === "n:" ? args.slice(0, 1).map((arg) => arg.replace(/^-(?=\d+$)/, "-n")) : [];
      const parsed = parseOptions(process, syntax, [...first, ...args.slice(first.length)]);
      if (syntax.check?.(parsed) === false) throw usageFailure(process, syntax.synopsis);

      const { project, hdfs, filters, messages } = process.machine;
      const inputs: FilterInput[] = [];
      const sources: AsyncIterable<Uint8Array>[] = [];
      for (const operand of parsed.operands.length > 0 ? parsed.operands : [undefined]) {
        const isFile = operand !== undefined && operand !== "-";
        const file = isFile ? await process.findFile(operand) : undefined;
        if (isFile && !file) continue;
        inputs.push({ name: operand, sizeBytes: file?.lengthBytes });
        sources.push(file ? readFile(project, file.path) : process.streams.stdin);
      }
      if (inputs.length === 0 || (process.hasFailed && name === "sort")) return troubleCode;

      const result = await filters.run(
        hdfs.user,
        { name, options: parsed.options, inputs },
        sources,
        process.streams,
      );
      if (!result) throw new CommandFailure(messages.filterStopped, troubleCode);
      if ("failure" in result) throw new CommandFailure(messages[result.failure](result.value), troubleCode);
      return process.hasFailed ? troubleCode : result.exitCode;
    },
  };
}

export const FILTER_COMMANDS = Object.fromEntries(
  Object.entries(SYNTAXES).map(([name, syntax]) => [name, filterCommand(name, syntax)]),
);
