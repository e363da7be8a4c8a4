import { INTERPRETERS, languageOfScript } from "@howdah/protocol/streaming";
import { split } from "shlex";
import { joinWords } from "./arguments.ts";

export const STREAMING_FIELDS = ["mapper", "combiner", "reducer", "files", "input", "output"] as const;
export type StreamingField = (typeof STREAMING_FIELDS)[number];

/** By the scripts' names, such as mapper.py, wc_map.php or Reduce.js. */
const ROLES = { mapper: /map(per)?\.\w+$/i, reducer: /reducer?\.\w+$/i };

/** The option's first value. Undefined while a quote is open. */
export function optionOf(text: string, name: StreamingField): string | undefined {
  try {
    const words = split(text);
    return (words.includes(`-${name}`) && words[words.indexOf(`-${name}`) + 1]) || "";
  } catch {
    return undefined;
  }
}

/** An empty value takes the option out. Hadoop wants `-files` before Streaming's own options. */
export function withOption(text: string, name: StreamingField, value: string): string {
  const words = split(text);
  const option = value === "" ? [] : [`-${name}`, value];
  const index = words.indexOf(`-${name}`);
  if (index >= 0) return joinWords(words.toSpliced(index, 2, ...option));
  return joinWords(name === "files" ? [...option, ...words] : [...words, ...option]);
}

export function looksLikeMapperScript(path: string, text: string): boolean {
  const language = languageOfScript(path);
  return (
    ROLES.mapper.test(path) && language !== undefined && (language !== "javascript" || /\bstdin\b/.test(text))
  );
}

/** A first guess, from the project's scripts. */
export function defaultStreamingArguments(files: readonly { path: string; text: string }[]): string {
  const mapper = files.find(({ path, text }) => looksLikeMapperScript(path, text))?.path ?? "mapper.py";
  const folder = mapper.slice(0, mapper.lastIndexOf("/") + 1);
  const language = languageOfScript(mapper)!;
  const reducer = files.find(
    ({ path }) => path.startsWith(folder) && languageOfScript(path) === language && ROLES.reducer.test(path),
  )?.path;
  const commandFor = (path: string): string => joinWords([INTERPRETERS[language], path.replace(/^.*\//, "")]);
  return joinWords([
    ...["-files", reducer ? `${mapper},${reducer}` : mapper, "-input", "input", "-output", "output"],
    ...["-mapper", commandFor(mapper), ...(reducer ? ["-reducer", commandFor(reducer)] : [])],
  ]);
}

/** Whether the options hand this file of the project to the job. */
export function namesFile(text: string, path: string): boolean {
  return text.split(/[\s,'"#]/).includes(path);
}
