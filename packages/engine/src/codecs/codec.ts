import type { KnownWritable } from "@howdah/hadoop/writables/writable";
import type { ByteReader } from "../bytes/byte-reader.ts";
import type { ByteWriter } from "../bytes/byte-writer.ts";

/** What `write` gives for a value that does not fit its type. It may have written part of it. */
export const MISFIT = -1;

export interface Codec {
  /** Gives the value's size in Hadoop's own serialisation, which the counters report, or MISFIT. */
  write(out: ByteWriter, value: unknown): number;
  read(input: ByteReader): unknown;
}

/** Whether values of the type cannot change once written. */
export function isImmutable({ shape }: KnownWritable): boolean {
  if (shape.kind === "descending") return isImmutable(shape.item);
  return !["struct", "array", "map", "BytesWritable"].includes(shape.kind);
}

/**
 * Fields one after another. The code is generated, since a loop over names would make every
 * property access a hash lookup.
 */
export function structCodec(fields: readonly (readonly [string, Codec])[]): Codec {
  const names = fields.map(([name]) => JSON.stringify(name));
  const writes = names.map(
    (name, index) => `if ((size = c${index}.write(out, value[${name}])) < 0) return size; total += size;`,
  );
  const reads = names.map((name, index) => `${name}: c${index}.read(input)`);
  const make = new Function(
    ...fields.map((_, index) => `c${index}`),
    `return {
      write(out, value) {
        if (typeof value !== "object" || value === null) return ${MISFIT};
        let total = 0, size = 0;
        ${writes.join("\n")}
        return total;
      },
      read: (input) => ({ ${reads.join(", ")} }),
    };`,
  );
  return make(...fields.map(([, codec]) => codec));
}
