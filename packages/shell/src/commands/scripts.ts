import { resolvePath } from "@howdah/hdfs";
import { INTERPRETERS, languageOfInterpreter } from "@howdah/protocol/streaming";
import type { Command, Machine } from "../process.ts";

function scriptCommand(program: string): Command {
  return {
    run: ({ machine, state: { directory }, isOnScreen, streams }, args) =>
      machine.runScript([program, ...args], { directory, isOnScreen }, streams),
  };
}

export const INTERPRETER_COMMANDS = Object.fromEntries(
  Object.values(INTERPRETERS).map((name) => [name, scriptCommand(name)]),
);

/** For a word such as `./mapper.py`, or an interpreter under another of its names. */
export async function findScript(
  word: string,
  directory: string,
  { project }: Machine,
): Promise<Command | undefined> {
  if (languageOfInterpreter(word)) return scriptCommand(word);
  const status = word === "" ? undefined : await project.stat(resolvePath(directory, word));
  return status?.isDirectory === false ? scriptCommand(word) : undefined;
}
