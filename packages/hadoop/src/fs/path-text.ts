import { IllegalArgumentException } from "../errors.ts";

const SCHEME_AND_HOST = /^[a-z][a-z\d+.-]*:(?:\/\/[^/]*|(?=\/))/i;

/** @internal */
export function splitUri(text: string): { origin: string; path: string } {
  const origin = SCHEME_AND_HOST.exec(text)?.[0] ?? "";
  return { origin, path: text.slice(origin.length) };
}

/** @internal */
export function normalizePath(text: string): string {
  const { origin, path } = splitUri(text);
  const names: string[] = [];
  for (const name of path.split("/")) {
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  // With no host, Hadoop prints `file:///a` as `file:/a`.
  return origin.replace(/:\/\/$/, ":") + (path.startsWith("/") ? "/" : "") + names.join("/");
}

/** @internal */
export function joinPath(parent: string, child: string): string {
  if (splitUri(child).origin !== "" || parent === "") return normalizePath(child);
  return normalizePath(child.startsWith("/") ? splitUri(parent).origin + child : `${parent}/${child}`);
}

/** @internal */
export function checkedPathText(path: unknown): string {
  if (path === undefined || path === null) {
    throw new IllegalArgumentException(
      `Can not create a Path from ${path}. If it came from args, give the program its arguments, such as: input output`,
    );
  }
  if (Object(path) === path) {
    const kind = Array.isArray(path) ? "an array" : typeof path === "function" ? "a function" : "an object";
    throw new IllegalArgumentException(
      `Can not create a Path from ${kind}. Give one string or Path; for a FileStatus or a split, that is its getPath().`,
    );
  }
  if (path === "") throw new IllegalArgumentException("Can not create a Path from an empty string");
  return String(path);
}
