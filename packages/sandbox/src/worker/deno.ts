interface DenoGlobal {
  readonly stdin: { readSync(target: Uint8Array): number | null };
  readonly stdout: { writeSync(bytes: Uint8Array): number };
  readonly internal: symbol;
  exit(code: number): never;
}

interface DenoInternals {
  inspectArgs(values: unknown[], options: object): string;
}

const { Deno } = globalThis as unknown as { Deno: DenoGlobal & Record<symbol, DenoInternals> };

/** Taken before the globals are removed. */
export const { stdin, stdout, exit } = Deno;

/** What Deno's own console formats with. Importing `node:util` for this would add a quarter to a small run. */
export const { inspectArgs } = Deno[Deno.internal]!;
