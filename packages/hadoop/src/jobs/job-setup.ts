import type { Configuration } from "../conf/configuration.ts";
import { Property } from "../conf/properties.ts";
import { IllegalArgumentException } from "../errors.ts";
import { appendToPathList } from "../formats/path-list.ts";
import { type PathLike, pathText } from "../fs/file-system.ts";
import { preview } from "../writables/misfit.ts";
import type { ClassRole, InputFormatName, OutputFormatName } from "./job-classes.ts";

// What Job and JobConf share behind their differently named and typed setters.

export function checkedClass(value: unknown, role: ClassRole): unknown {
  if (typeof value === "function" && value.prototype !== undefined) return value;
  const got = typeof value === "function" ? "a function" : preview(value);
  throw new IllegalArgumentException(
    `The ${role} must be a class, but got ${got}. Give the class's name alone, without "new" or ".class".`,
  ).diagnosed("invalid-job");
}

export function setClass(conf: Configuration, role: ClassRole, value: unknown): void {
  conf.classes[role] = checkedClass(value, role);
}

export function formatName(format: unknown, kind: "input"): InputFormatName;
export function formatName(format: unknown, kind: "output"): OutputFormatName;
export function formatName(format: unknown, kind: "input" | "output"): string {
  const given = format as { kind?: string; formatName: string } | undefined;
  if (given?.kind === kind) return given.formatName;
  const example = kind === "input" ? "TextInputFormat" : "TextOutputFormat";
  throw new IllegalArgumentException(`Expected an ${kind} format, such as ${example}.`).diagnosed(
    "invalid-job",
  );
}

export function addCacheFile(conf: Configuration, uri: PathLike): void {
  appendToPathList(conf, Property.cacheFiles, [pathText(uri)]);
}
