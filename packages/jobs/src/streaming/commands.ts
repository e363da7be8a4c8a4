import { posix } from "node:path";
import { FILTER_SYNTAXES, parseFilterOptions } from "@howdah/filters/syntaxes";
import type { Command } from "@howdah/streaming/process";
import { invalidJob } from "../run/refusal.ts";

type Language = "python" | "php" | "javascript";

const LANGUAGES: readonly { language: Language; interpreter: RegExp; extension: RegExp }[] = [
  { language: "python", interpreter: /^python(3(\.\d+)?)?$/, extension: /\.py$/ },
  { language: "javascript", interpreter: /^node(js)?$/, extension: /\.m?[jt]s$/ },
  { language: "php", interpreter: /^php[\d.]*$/, extension: /\.php$/ },
];
/** These change nothing here. */
const IDLE_FLAGS: Record<Language, RegExp> = { python: /^-[uBEsS]+$/, php: /^-[fqn]$/, javascript: /^--$/ };

export function isScriptPath(path: string): boolean {
  return LANGUAGES.some(({ extension }) => extension.test(path));
}

export function isInterpreter(name: string): boolean {
  return LANGUAGES.some(({ interpreter }) => interpreter.test(name));
}

/** Hadoop starts no shell: spaces and quotes end a word, and nothing else is special. */
export function splitCommand(line: string): string[] {
  return [...line.matchAll(/"([^"]*)"?|'([^']*)'?|([^ "']+)/g)].flatMap(
    ([, double, single, bare]) => double || single || bare || [],
  );
}

function withoutEnv(words: readonly string[]): readonly string[] {
  return posix.basename(words[0] ?? "") === "env" ? words.slice(1) : words;
}

function interpreted(language: Language, name: string, words: readonly string[]): Command {
  const start = words.findIndex((word) => !IDLE_FLAGS[language].test(word));
  const [path, ...args] = start < 0 ? [] : words.slice(start);
  if (language === "python" && path === "-c" && args.length > 0)
    return { kind: language, path: "<string>", code: args[0]!, args: args.slice(1) };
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
  const named = (word: string) => LANGUAGES.find(({ interpreter }) => interpreter.test(posix.basename(word)));
  const direct = named(name);
  if (direct) return interpreted(direct.language, name, args);

  const text = textOf(program);
  if (text === undefined && (name === "cat" || Object.hasOwn(FILTER_SYNTAXES, name)))
    return filterCommand(name, args);
  const [interpreter] = withoutEnv(/^\uFEFF?#!(.*)/.exec(text ?? "")?.[1]?.match(/\S+/g) ?? []);
  const found = interpreter ? named(interpreter) : LANGUAGES.find(({ extension }) => extension.test(name));
  if (found) return { kind: found.language, path: program, args };
  const filters = ["cat", ...Object.keys(FILTER_SYNTAXES)].join(", ");
  throw invalidJob(
    `Cannot run program "${interpreter ?? program}". A command may be python3, node or php with a script, or one of ${filters}.`,
  );
}
