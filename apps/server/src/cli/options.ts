import { type ParseArgsConfig, parseArgs } from "node:util";
import { usageError } from "./command.ts";

type Options = NonNullable<ParseArgsConfig["options"]>;

/** For a command that takes options and nothing else. */
export function parseOptions<const O extends Options>(
  args: readonly string[],
  options: O,
): ReturnType<typeof parseArgs<{ options: O }>>["values"] {
  try {
    return parseArgs({ args: [...args], options }).values;
  } catch (error) {
    throw usageError((error as Error).message);
  }
}
