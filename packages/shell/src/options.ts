import { CommandFailure, type Process } from "./process.ts";

export function usageFailure({ name, messages }: Process, synopsis: string, reason?: string): CommandFailure {
  return new CommandFailure([reason ?? [], messages.usage(`${name} ${synopsis}`)].flat().join("\n"), 2);
}

export function optionRefusal(process: Process, synopsis: string): (option?: string) => CommandFailure {
  return (option) => usageFailure(process, synopsis, option && process.messages.badOption(option));
}
