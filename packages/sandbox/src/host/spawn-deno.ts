import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { LentFile } from "../lent-files.ts";
import { canBeLent } from "./can-be-lent.ts";
import { tieToHost } from "./reaper.ts";

const NO_PERMISSIONS = ["net", "env", "sys", "run", "ffi", "import"].map((name) => `--deny-${name}`);
const PERMISSION_FOR = { read: "read", append: "write" } as const;
const NO_DISCOVERY =
  "--no-prompt --no-config --no-lock --no-npm --no-remote --cached-only --no-code-cache".split(" ");

/** The rest of a worker's memory is for the engine's buffers and Deno itself. */
const HEAP_SHARE = 0.75;

let installedDeno: string | undefined;

/** The binary itself: the `deno` package's own command would put a Node process in between. */
export function findDeno(): string {
  if (installedDeno) return installedDeno;
  const { platform, arch } = process;
  const name = `@deno/${platform}-${arch}${platform === "linux" ? "-glibc" : ""}`;
  const fromDeno = createRequire(createRequire(import.meta.url).resolve("deno/package.json"));
  const folder = dirname(fromDeno.resolve(`${name}/package.json`));
  installedDeno = join(folder, platform === "win32" ? "deno.exe" : "deno");
  return installedDeno;
}

export interface SpawnOptions {
  readonly denoPath?: string | undefined;
  /**
   * Compiles the whole worker as it starts, which takes a fifth off a small run. It costs more in all, and
   * also compiles whatever is evaluated later, such as the unused part of Python's loader.
   */
  readonly hasTimeToSpare?: boolean;
  readonly files?: readonly LentFile[] | undefined;
}

/** With no paths, an `--allow` flag would allow everything. */
function filePermission(name: "read" | "write", files: readonly LentFile[]): string {
  const paths = files.filter(({ access }) => PERMISSION_FOR[access] === name).map(({ path }) => path);
  if (!paths.every(canBeLent)) throw new Error("That file cannot be lent to a worker");
  return paths.length === 0 ? `--deny-${name}` : `--allow-${name}=${paths}`;
}

export function spawnDeno(
  workerPath: string,
  memoryMegabytes: number,
  { denoPath = findDeno(), hasTimeToSpare = false, files = [] }: SpawnOptions = {},
): ChildProcessWithoutNullStreams {
  const v8Flags = [
    `--max-old-space-size=${Math.floor(memoryMegabytes * HEAP_SHARE)}`,
    // Else the first Error that is made has V8 parse the whole worker again, for its stack.
    "--no-enable-lazy-source-positions",
    // Strings come in more than V8's default of four shapes, past which even `length` is looked up in a table.
    "--max-valid-polymorphic-map-count=10",
    // Every core has a worker already, and threads that share a collection cost more than they save.
    "--no-parallel-scavenge",
    // Leaves the budget for inlining to the calls that most records make.
    "--min-inlining-frequency=0.5",
    ...(hasTimeToSpare ? ["--no-lazy-eval"] : []),
  ];
  const permissions = [filePermission("read", files), filePermission("write", files), ...NO_PERMISSIONS];
  const args = files.length > 0 ? [JSON.stringify(files)] : [];
  const child = spawn(
    denoPath,
    ["run", ...NO_DISCOVERY, ...permissions, `--v8-flags=${v8Flags}`, workerPath, ...args],
    {
      cwd: dirname(workerPath),
      windowsHide: true,
      env: {
        NO_COLOR: "1",
        DENO_NO_UPDATE_CHECK: "1",
        DENO_NO_PACKAGE_JSON: "1",
        // The same on every machine, so that a program's dates and number formats are too.
        TZ: "UTC",
        LANG: "en_US.UTF-8",
        // Below a regular file, so that no cache or localStorage can be made to outlive the run.
        DENO_DIR: join(denoPath, "none"),
      },
    },
  );
  const { pid } = child;
  if (pid !== undefined) {
    tieToHost(pid, true);
    child.once("exit", () => tieToHost(pid, false));
  }
  return child;
}
