import type { FilterRequest } from "@howdah/filters/filter";

/** A command line, as far as the host has understood it. Paths may be relative to the working folder. */
export type Command =
  | {
      readonly kind: "python";
      readonly path: string;
      readonly args: readonly string[];
      readonly code?: string;
    }
  | { readonly kind: "php"; readonly path: string; readonly args: readonly string[] }
  | { readonly kind: "javascript"; readonly path: string; readonly args: readonly string[] }
  | { readonly kind: "filter"; readonly request: FilterRequest }
  | { readonly kind: "cat" };

export interface ProcessFile {
  readonly read: () => Uint8Array;
  /** For a script, the number that its first line has in the program's source map. */
  readonly firstLine?: number | undefined;
}

/** All that a command can reach. Every call blocks. */
export interface Process {
  readonly environment: Readonly<Record<string, string>>;
  readonly directory: string;
  /** By absolute path. They live in the sandbox's memory, and so does whatever the command writes. */
  readonly files: ReadonlyMap<string, ProcessFile>;
  readonly isReadOnly: boolean;
  /** When a command must write what it has printed. Each of these includes those before it. */
  readonly flushes: "when-full" | "before-reads" | "each-line";
  /** The next bytes of standard input, and none at its end. They are good until the next call. */
  read(): Uint8Array;
  write(bytes: Uint8Array): void;
  writeError(bytes: Uint8Array): void;
}

export interface Exit {
  readonly code: number;
  /** What the script threw and did not catch. */
  readonly error?: unknown;
  /** How much of the last `read` it had not come to by then, where that can be told. */
  readonly unreadBytes?: number | undefined;
}

/** An interpreter's account of an error. */
export interface Traceback {
  readonly name: string;
  readonly message: string;
  /** Innermost first, with absolute paths. */
  readonly frames: readonly {
    readonly path: string;
    readonly line: number;
    readonly functionName?: string;
  }[];
}

export const RUNTIME_FILES = {
  python: ["python.js", "python.wasm", "python.heap", "python.zip"],
  php: ["php.js", "php.wasm"],
} as const;
export type RuntimeFile = (typeof RUNTIME_FILES)[keyof typeof RUNTIME_FILES][number];

/** What the sandbox lends to the commands. */
export interface Sandbox {
  /** The host gives each file once. */
  runtimeFile(name: RuntimeFile): Uint8Array;
  /** Gives an error a stack of lines of the program's source map. */
  setStack(error: Error, frames: readonly { line: number; functionName?: string | undefined }[]): Error;
  /** Words its arguments as `console.log` does. */
  format(...data: unknown[]): string;
}
