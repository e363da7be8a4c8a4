/** All that a filter can do. Both calls block. */
export interface FilterPort {
  /** The next bytes of an input, and none at its end. */
  read(input: number): Uint8Array;
  write(bytes: Uint8Array): void;
}

export interface FilterInput {
  /** Absent for standard input, unless it was named as `-`. */
  readonly name?: string;
  /** Absent for standard input. */
  readonly sizeBytes?: number;
}

export interface FilterRequest {
  readonly name: string;
  /** For each option given, its values in order. A flag has none. */
  readonly options: Readonly<Partial<Record<string, readonly string[]>>>;
  readonly inputs: readonly FilterInput[];
  /** Whether several inputs were asked for, counting those that could not be opened. Output then names them. */
  readonly namesInputs?: boolean;
}

/** Inputs reach the sandbox one after another, in frames: the input's number, the length, the bytes. */
export const FRAME_HEADER_BYTES = 8;

export type FilterFailure = "bad-value" | "bad-pattern" | "too-large";

export class FilterError extends Error {
  constructor(
    readonly failure: FilterFailure,
    readonly value = "",
  ) {
    super(failure);
  }
}

export type FilterResult =
  { readonly exitCode: number } | { readonly failure: FilterFailure; readonly value: string };

export function parseCount(text: string): number {
  if (!/^\d+$/.test(text)) throw new FilterError("bad-value", text);
  return Number(text);
}
