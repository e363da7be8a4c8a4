export interface OpenFile {
  readSync(target: Uint8Array): number | null;
  writeSync(bytes: Uint8Array): number;
  seekSync(offset: number, whence: number): number;
}

interface DenoGlobal {
  readonly stdin: Pick<OpenFile, "readSync">;
  readonly stdout: Pick<OpenFile, "writeSync">;
  readonly args: readonly string[];
  readonly permissions: { revokeSync(permission: { name: "read" | "write" }): unknown };
  openSync(path: string, options: { read?: boolean; append?: boolean }): OpenFile;
  readonly internal: symbol;
  exit(code: number): never;
}

interface DenoInternals {
  inspectArgs(values: unknown[], options: object): string;
}

const { Deno } = globalThis as unknown as { Deno: DenoGlobal & Record<symbol, DenoInternals> };

/** Taken before the globals are removed. */
export const { stdin, stdout, args, permissions, openSync, exit } = Deno;

/** What Deno's own console formats with. Importing `node:util` for this would add a quarter to a small run. */
export const { inspectArgs } = Deno[Deno.internal]!;
