import { RunConfiguration, RunConfigurationsFile } from "@howdah/protocol/run-configurations";
import { isStreamingEntry, STREAMING_ENTRY } from "@howdah/protocol/streaming";
import { defaultStreamingArguments, looksLikeMapperScript, namesFile } from "./streaming-options.ts";

const DEFAULT_ARGUMENTS = "input output";
const EXPORTS_ENTRY_POINT =
  /^[ \t\uFEFF]*export\s+(?:(?:async\s+)?function|const|let)\s+(?:main|map)\b|^[ \t\uFEFF]*export\s*\{[^}]*\b(?:main|map)\b/m;

export function isSource(path: string): boolean {
  return /\.[jt]s$/.test(path) && !path.endsWith(".d.ts");
}

/** A guess, for what the toolbar offers. The server has the last word. */
export function looksLikeProgram(path: string, text: string): boolean {
  return isSource(path) && EXPORTS_ENTRY_POINT.test(text);
}

/** Each gets a name of its own. Gives nothing if the text is not a file of run configurations. */
export function parseConfigurations(text: string): RunConfiguration[] | undefined {
  try {
    const file = RunConfigurationsFile.parse(JSON.parse(text.trim() || '{"configurations":[]}'));
    const named: RunConfiguration[] = [];
    for (const each of file.configurations) named.push({ ...each, name: unusedName(each.name, named) });
    return named;
  } catch {
    return undefined;
  }
}

export function configurationsText(configurations: readonly RunConfiguration[]): string {
  return `${JSON.stringify({ configurations }, null, 2)}\n`;
}

export function unusedName(wanted: string, others: readonly RunConfiguration[]): string {
  let name = wanted;
  for (let number = 2; others.some((other) => other.name === name); number++) name = `${wanted} ${number}`;
  return name;
}

export function defaultConfiguration(program: string, others: readonly RunConfiguration[]): RunConfiguration {
  const name = unusedName(program.replace(/^.*\/|\.[jt]s$/g, "") || program, others);
  return RunConfiguration.parse({ name, program, arguments: DEFAULT_ARGUMENTS });
}

export function streamingConfiguration(
  files: readonly { path: string; text: string }[],
  others: readonly RunConfiguration[],
): RunConfiguration {
  const name = unusedName("Streaming", others);
  return RunConfiguration.parse({
    name,
    program: STREAMING_ENTRY,
    arguments: defaultStreamingArguments(files),
  });
}

/** The saved configurations whose file is still there, then one for each program that has none. */
export function choicesOf(
  saved: readonly RunConfiguration[],
  files: readonly { path: string; text: string }[],
): RunConfiguration[] {
  const all = [...saved];
  for (const { path, text } of files) {
    if (!all.some(({ program }) => program === path) && looksLikeProgram(path, text)) {
      all.push(defaultConfiguration(path, all));
    }
  }
  const isStreaming = ({ program }: RunConfiguration): boolean => isStreamingEntry(program);
  if (!all.some(isStreaming) && files.some(({ path, text }) => looksLikeMapperScript(path, text)))
    all.push(streamingConfiguration(files, all));
  const paths = new Set(files.map(({ path }) => path));
  return all.filter((each) => paths.has(each.program) || isStreaming(each));
}

/** What the user last picked or ran, and the source file that was in front then. */
export interface LastPick {
  readonly name: string;
  readonly activePath: string | undefined;
}

/** The pick holds until another program comes to the front. A mapper's own file changes nothing. */
export function chosen(
  choices: readonly RunConfiguration[],
  activePath: string | undefined,
  pick: LastPick | undefined,
): RunConfiguration | undefined {
  const picked = choices.find(({ name }) => name === pick?.name);
  const isInFront = ({ program, arguments: text }: RunConfiguration): boolean =>
    isStreamingEntry(program)
      ? activePath !== undefined && namesFile(text, activePath)
      : program === activePath;
  if (picked && (pick?.activePath === activePath || isInFront(picked))) return picked;
  return choices.find(isInFront) ?? picked ?? choices[0];
}
