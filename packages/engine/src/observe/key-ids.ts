import { ByteWriter } from "../bytes/byte-writer.ts";
import { asWritten } from "../bytes/utf8.ts";
import type { Codec } from "../codecs/codec.ts";

const MAX_PLAIN_CHARS = 200;
/** No text that has been written holds a lone surrogate, so such an id is never a Text key's. */
const ENCODED = "\ud800";

/** 32-bit FNV-1a. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** The id of a Text key. */
export function textKeyId(text: string): string {
  return text.length <= MAX_PLAIN_CHARS
    ? text
    : `${text.slice(0, MAX_PLAIN_CHARS)}${text.length}/${hashText(text)}`;
}

/** Gives a key a short name that is the same in every task, before the shuffle and after it. */
export function keyIdentifier(codec: Codec): (key: unknown) => string {
  const out = new ByteWriter();
  return (key) => {
    if (typeof key === "string") return textKeyId(asWritten(key));
    out.position = 0;
    codec.write(out, key);
    let text = ENCODED;
    for (let index = 0; index < out.position; index++) text += String.fromCharCode(out.bytes[index]!);
    return textKeyId(text);
  };
}

const SIEVE_SIZE = 4096;

function sieveSlot(id: string): number {
  return (
    (id.length * 961 + (id.charCodeAt(0) | 0) * 31 + (id.charCodeAt(id.length - 1) | 0)) & (SIEVE_SIZE - 1)
  );
}

/** Asked about every record, so a sieve turns most keys away before they have to be hashed. */
export class KeyIdSet {
  readonly isEmpty: boolean;
  private readonly ids: ReadonlySet<string>;
  private readonly sieve = new Uint8Array(SIEVE_SIZE);

  constructor(ids: readonly string[]) {
    this.ids = new Set(ids);
    this.isEmpty = ids.length === 0;
    for (const id of ids) this.sieve[sieveSlot(id)] = 1;
  }

  has(id: string): boolean {
    return this.sieve[sieveSlot(id)] === 1 && this.ids.has(id);
  }
}
