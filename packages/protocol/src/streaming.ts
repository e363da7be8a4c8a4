/** The entry of a Hadoop Streaming run, whose arguments are Streaming's options. No such file is needed. */
export const STREAMING_ENTRY = "hadoop-streaming.jar";

/** With a folder before it, the options' local paths start at that folder. */
export function isStreamingEntry(entry: string): boolean {
  return entry === STREAMING_ENTRY || entry.endsWith(`/${STREAMING_ENTRY}`);
}

export type ScriptLanguage = "python" | "javascript" | "php";

const LANGUAGES: readonly { language: ScriptLanguage; interpreter: RegExp; extension: RegExp }[] = [
  { language: "python", interpreter: /(^|\/)python(3(\.\d+)?)?$/, extension: /\.py$/ },
  { language: "javascript", interpreter: /(^|\/)node(js)?$/, extension: /\.m?[jt]s$/ },
  { language: "php", interpreter: /(^|\/)php[\d.]*$/, extension: /\.php$/ },
];

/** The usual name of the command that runs a script. */
export const INTERPRETERS: Record<ScriptLanguage, string> = {
  python: "python3",
  javascript: "node",
  php: "php",
};

export function languageOfScript(path: string): ScriptLanguage | undefined {
  return LANGUAGES.find(({ extension }) => extension.test(path))?.language;
}

export function languageOfInterpreter(path: string): ScriptLanguage | undefined {
  return LANGUAGES.find(({ interpreter }) => interpreter.test(path))?.language;
}
