import { posix } from "node:path";
import { FILTER_SYNTAXES, parseFilterOptions } from "@howdah/filters/syntaxes";
import { languageOfInterpreter, languageOfScript, type ScriptLanguage } from "@howdah/protocol/streaming";
import type { Command } from "@howdah/streaming/process";
import { invalidJob } from "../run/refusal.ts";

/** These change nothing here. */
const IDLE_FLAGS: Record<ScriptLanguage, RegExp> = {
  python: /^-[uBEsS]+$/,
  php: /^-[fqn]$/,
  javascript: /^--$/,
};
const PRINT_VERSION = 'import sys; print("Python", sys.version.split()[0])';

/** Hadoop starts no shell: spaces and quotes end a word, and nothing else is special. */
export function splitCommand(line: string): string[] {
  return [...line.matchAll(/"([^"]*)"?|'([^']*)'?|([^ "']+)/g)].flatMap(
    ([, double, single, bare]) => double || single || bare || [],
  );
}

function withoutEnv(words: readonly string[]): readonly string[] {
  return posix.basename(words[0] ?? "") === "env" ? words.slice(1) : words;
}

function interpreted(language: ScriptLanguage, name: string, words: readonly string[]): Command {
  const start = words.findIndex((word) => !IDLE_FLAGS[language].test(word));
  const [path, ...args] = start < 0 ? [] : words.slice(start);
  if (language === "python" && path === "-c" && args.length > 0)
    return { kind: language, path: "<string>", code: args[0]!, args: args.slice(1) };
  if (language === "python" && (path === "-V" || path === "--version"))
    return interpreted(language, name, ["-c", PRINT_VERSION]);
  if (path === undefined) throw invalidJob(`${name} needs a script to run.`);
  if (path.startsWith("-")) throw invalidJob(`${name} cannot take the option ${path} here.`);
  return { kind: language, path, args };
}

function filterCommand(name: string, args: readonly string[]): Command {
  const syntax = FILTER_SYNTAXES[name] ?? { letters: "", synopsis: "" };
  const usage = (option?: string): Error =>
    invalidJob(`${option ? `${name}: invalid option ${option}. ` : ""}Usage: ${name} ${syntax.synopsis}`);
  const { options, operands } = parseFilterOptions(syntax, args, usage);
  const operand = operands.find((word) => word !== "-");
  if (operand !== undefined)
    throw invalidJob(`In a job, ${name} reads its standard input alone, and so cannot take ${operand}.`);
  return name === "cat" ? { kind: "cat" } : { kind: "filter", request: { name, options, inputs: [{}] } };
}

/** `textOf` gives a script's text, for its `#!` line. Throws a Refusal if nothing here can run the command. */
export function parseCommand(
  given: readonly string[],
  textOf: (path: string) => string | undefined,
): Command {
  const [program = "", ...args] = withoutEnv(given);
  const name = posix.basename(program);
  const direct = languageOfInterpreter(name);
  if (direct) return interpreted(direct, name, args);

  const text = textOf(program);
  if (text === undefined && (name === "cat" || Object.hasOwn(FILTER_SYNTAXES, name)))
    return filterCommand(name, args);
  const [interpreter] = withoutEnv(/^\uFEFF?#!(.*)/.exec(text ?? "")?.[1]?.match(/\S+/g) ?? []);
  const kind = interpreter ? languageOfInterpreter(interpreter) : languageOfScript(name);
  if (kind) return { kind, path: program, args };
  const filters = ["cat", ...Object.keys(FILTER_SYNTAXES)].join(", ");
  throw invalidJob(
    `Cannot run program "${interpreter ?? program}". A command may be python3, node or php with a script, or one of ${filters}.`,
  );
}
