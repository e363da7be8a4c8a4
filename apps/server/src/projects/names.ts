import { posix } from "node:path";
import { projectLimits } from "@howdah/protocol/projects";
import { refusals } from "./errors.ts";

/** A colon and a backslash are refused because neither a zip nor HDFS could take the name as it is. */
export function checkPath(path: string): void {
  const names = path.split("/");
  const isInvalid = (name: string): boolean => /^\.{0,2}$|[\p{Cc}\p{Surrogate}:\\]/u.test(name);
  if (names.some(isInvalid)) throw refusals.pathInvalid(path);
  const { nameBytes, levels, characters } = projectLimits.path;
  if (
    path.length > characters ||
    names.length > levels ||
    names.some((name) => Buffer.byteLength(name) > nameBytes)
  )
    throw refusals.pathTooLong(path);
}

/** `name` itself if it is free, else the first free one of `name 2`, `name 3`… with the number before `ending`. */
export function freeName(name: string, isTaken: (name: string) => boolean, ending = ""): string {
  const stem = name.slice(0, name.length - ending.length);
  let candidate = name;
  for (let number = 2; isTaken(candidate); number++) candidate = `${stem} ${number}${ending}`;
  return candidate;
}

/** The class that a file is named after. It cannot share a name with what its `template` imports. */
export function classNameOf(path: string, template: string): string {
  const { name, ext } = posix.parse(path);
  const imported = /import \{([^}]*)\}/.exec(template)?.[1]?.split(/[\s,]+/) ?? [];
  // Every reserved word starts with a small letter.
  if (
    ext !== ".ts" ||
    !/^(?![a-z])[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name) ||
    imported.includes(name)
  ) {
    throw refusals.classNameInvalid(name);
  }
  return name;
}

/** For a zip and the one folder inside it: a name that any system can unpack. */
export function portableName(name: string): string {
  return name.replace(/[\\/:*?"<>|\p{Cc}]|^\.|[. ]$/gu, "_");
}
