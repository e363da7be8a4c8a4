import { posix } from "node:path";
import { limits } from "@howdah/compiler/limits";
import { explainNotSource, NOT_SOURCE } from "@howdah/compiler/source-text";
import { resolvePath, splitUri } from "@howdah/hdfs/paths";
import { languageOfScript } from "@howdah/protocol/streaming";
import { invalidJob } from "../run/refusal.ts";

export interface LocalSide {
  /** Where the options' paths start. */
  readonly directory: string;
  /** Where `readSource`'s paths start. */
  readonly root: string;
  readonly readSource: (path: string) => string | undefined;
}

export interface ShippedFile {
  /** In the task's working folder. */
  readonly name: string;
  /** As a cache file. */
  readonly uri: string;
  /** For `readSource`. Undefined for a file in HDFS. */
  readonly source: string | undefined;
}

/** The files of `-files` and `-file`. Scripts travel inside the program, and the rest as cache files. */
export class ShippedFiles {
  private readonly files: ShippedFile[] = [];
  private readonly programs = new Set<ShippedFile>();

  constructor(
    uris: readonly string[],
    private readonly local: LocalSide,
  ) {
    for (const uri of uris) this.add(uri);
  }

  /** The text of a script that a command names. */
  textOf(path: string): string | undefined {
    const source = this.named(path)?.source ?? this.sourceOf(path);
    const text = this.local.readSource(source);
    return text === NOT_SOURCE ? undefined : text;
  }

  /** The file that a command runs. An absolute path needs no shipping, as if every machine had that file. */
  programAt(path: string): ShippedFile {
    const source = this.sourceOf(path);
    const exists = (): boolean => this.local.readSource(source) !== undefined;
    const file =
      this.named(path) ??
      this.files.find((other) => other.source === source) ??
      (posix.isAbsolute(path) && exists() ? this.add(path) : undefined);
    if (!file) {
      throw invalidJob(
        exists()
          ? `The tasks do not have ${path}: they run on other machines. Hand it to them with -files ${path}`
          : `File: ${path} does not exist.`,
      );
    }
    this.programs.add(file);
    return file;
  }

  /** Call it once all commands are known. */
  divide(): { scripts: (ShippedFile & { source: string; text: string })[]; cacheUris: string[] } {
    const scripts = this.files.flatMap((file) => {
      const { name, source } = file;
      if (source === undefined || !(this.programs.has(file) || languageOfScript(name))) return [];
      const text = this.local.readSource(source);
      if (text === NOT_SOURCE) throw invalidJob(explainNotSource(source));
      // PHP would print a byte order mark, as a part of its first key.
      return text === undefined ? [] : [{ ...file, source, text: text.replace(/^\uFEFF/, "") }];
    });
    if (scripts.reduce((sum, { text }) => sum + text.length, 0) > limits.sourceCharacters) {
      const most = limits.sourceCharacters.toLocaleString("en");
      throw invalidJob(`A job's scripts may have at most ${most} characters. Keep data in files of its own.`);
    }
    const others = this.files.filter((file) => !scripts.some(({ name }) => name === file.name));
    return { scripts, cacheUris: others.map(({ uri }) => uri) };
  }

  private named(path: string): ShippedFile | undefined {
    return this.files.find(({ name }) => name === posix.normalize(path));
  }

  private sourceOf(path: string): string {
    return posix.relative(this.local.root, resolvePath(this.local.directory, path));
  }

  private add(given: string): ShippedFile {
    const [, path = given, fragment] = /^(.+)#([^#/]+)$/s.exec(given) ?? [];
    const name = fragment ?? posix.basename(path);
    const isLocal = splitUri(path).scheme !== "hdfs";
    const uri = `${isLocal ? resolvePath(this.local.directory, path) : path}#${name}`;
    const file = { name, uri, source: isLocal ? this.sourceOf(path) : undefined };
    const same = this.named(name);
    if (same && same.uri !== uri)
      throw invalidJob(`Two files are named ${name}. Give one another name, as in ${path}#other.`);
    if (!same) this.files.push(file);
    return same ?? file;
  }
}
