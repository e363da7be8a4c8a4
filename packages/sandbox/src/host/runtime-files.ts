import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { RUNTIME_FILES, type RuntimeFile } from "@howdah/streaming/process";
import { StreamProperty } from "@howdah/streaming/settings";

// The interpreters of Streaming's scripts. A worker can read no file, so the host sends it these.

const PHP_PACKAGE = "@php-wasm/web-8-4";
/** The paths below hold for this version. */
const PHP_VERSION = "3.1.54";
const IN_PHP_PACKAGE: Partial<Record<RuntimeFile, string>> = {
  "php.js": "asyncify/php_8_4.js",
  "php.wasm": "asyncify/8_4_25/php_8_4.wasm",
};

export function runtimesFolder(workerPath: string): string {
  return join(dirname(workerPath), "runtimes");
}

function pathOf(workerPath: string, name: RuntimeFile): string {
  const beside = join(runtimesFolder(workerPath), name);
  const inPackage = IN_PHP_PACKAGE[name];
  if (inPackage === undefined || existsSync(beside)) return beside;
  try {
    return join(dirname(createRequire(import.meta.url).resolve(`${PHP_PACKAGE}/package.json`)), inPackage);
  } catch {
    return beside;
  }
}

/** What another machine needs in the worker's `runtimes` folder, to run the tasks of a job with these settings. */
export function runtimeFilesOf(
  workerPath: string,
  configuration: Readonly<Record<string, string>>,
): { name: RuntimeFile; path: string }[] {
  const needed = configuration[StreamProperty.interpreters]?.split(",") ?? [];
  return Object.entries(RUNTIME_FILES)
    .flatMap(([language, names]) => (needed.includes(language) ? names : []))
    .map((name) => ({ name, path: pathOf(workerPath, name) }))
    .filter(({ path }) => existsSync(path));
}

/** Kept, so that a class that runs Python at once shares one copy. */
const loaded = new Map<string, Promise<Buffer>>();

/** Gives the reason instead, if the file is not installed. */
export async function readRuntimeFile(workerPath: string, name: RuntimeFile): Promise<Buffer | string> {
  const path = pathOf(workerPath, name);
  if (!existsSync(path)) {
    return name in IN_PHP_PACKAGE
      ? `PHP is not installed. Whoever looks after Howdah can add it beside Howdah: npm install ${PHP_PACKAGE}@${PHP_VERSION}`
      : `${name} is missing from this installation of Howdah.`;
  }
  if (!loaded.has(path)) loaded.set(path, readFile(path));
  return loaded.get(path)!;
}
