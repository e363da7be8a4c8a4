import { CommandError, type Invocation } from "./command.ts";

export async function fsCommand(_invocation: Invocation): Promise<number> {
  throw new CommandError("This command is not built yet.");
}
