export interface Localized {
  en: string;
  "zh-TW": string;
}

/** A project's `manifest.json`. */
export interface Manifest {
  /** A template is a place to start; an example is finished, to be read and run. */
  kind: "template" | "example";
  /** Lower comes first in lists. */
  order: number;
  title: Localized;
  description: Localized;
  /** The file to open first. */
  mainFile: string;
}

export interface ProjectTemplate extends Manifest {
  /** The folder's name. */
  id: string;
  /** The project's files, with its run configurations in `run.json`. */
  files: { path: string; text: string }[];
  /** The input that the programs expect, relative to the user's home in HDFS. */
  hdfsFiles: { path: string; bytes: Uint8Array }[];
}

/** The project in which a new user lands. */
export const STARTER_ID = "word-count";
