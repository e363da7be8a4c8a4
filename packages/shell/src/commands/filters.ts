import type { FilterInput } from "@howdah/filters/filter";
import { FILTER_SYNTAXES, type FilterSyntax, parseFilterOptions } from "@howdah/filters/syntaxes";
import { optionRefusal } from "../options.ts";
import { type Command, CommandFailure, readFile } from "../process.ts";

function filterCommand(name: string, syntax: FilterSyntax): Command {
  const { troubleCode = 1, needsEveryFile, forgivingOption } = syntax;
  return {
    async run(process, args) {
      const parsed = parseFilterOptions(syntax, args, optionRefusal(process, syntax.synopsis));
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
      if (inputs.length === 0 || (process.hasFailed && needsEveryFile)) return troubleCode;

      const result = await filters.run(
        hdfs.user,
        { name, options: parsed.options, inputs, namesInputs: parsed.operands.length > 1 },
        sources,
        process.streams,
      );
      if (!result) throw new CommandFailure(messages.filterStopped, troubleCode);
      if ("failure" in result) throw new CommandFailure(messages[result.failure](result.value), troubleCode);
      const isForgiven = forgivingOption && parsed.options[forgivingOption] && result.exitCode === 0;
      return process.hasFailed && !isForgiven ? troubleCode : result.exitCode;
    },
  };
}

export const FILTER_COMMANDS = Object.fromEntries(
  Object.entries(FILTER_SYNTAXES).map(([name, syntax]) => [name, filterCommand(name, syntax)]),
);
