interface DenoGlobal {
  readonly stdin: { readSync(target: Uint8Array): number | null };
  readonly stdout: { writeSync(bytes: Uint8Array): number };
  exit(code: number): never;
}

/** Taken before the globals are removed. */
export const { stdin, stdout, exit } = (globalThis as unknown as { Deno: DenoGlobal }).Deno;
