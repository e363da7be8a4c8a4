import { createHash } from "node:crypto";
import { createReadStream, readdirSync } from "node:fs";
import { join } from "node:path";

const TAB = 9;
const LINE_FEED = 10;
const FNV_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** A digest of each file of a job's output, by name. Outputs reach a gigabyte, so they are streamed. */
export async function digestOutput(
  folder: string,
  unorderedValues?: string,
): Promise<Record<string, string>> {
  const digests: Record<string, string> = {};
  for (const name of readdirSync(folder).filter((name) => !name.endsWith(".crc"))) {
    const hash = createHash("sha256");
    const normalize = unorderedValues ? valueOrderEraser(unorderedValues) : (chunk: Buffer): Buffer => chunk;
    for await (const chunk of createReadStream(join(folder, name))) hash.update(normalize(chunk));
    digests[name] = hash.digest("hex");
  }
  return digests;
}

/** Keeps each line's key, and replaces its values by the sum of their hashes, which no order changes. */
function valueOrderEraser(separator: string): (chunk: Buffer) => Buffer {
  const separatorByte = separator.charCodeAt(0);
  let inKey = true;
  let valueHash = FNV_BASIS;
  let sum = 0;
  return (chunk) => {
    const kept: number[] = [];
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index]!;
      if (inKey) {
        kept.push(byte);
        inKey = byte !== TAB;
      } else if (byte === separatorByte || byte === LINE_FEED) {
        // FNV is nearly linear in its last byte; without this mixing, two values could swap theirs unseen.
        sum = (sum + Math.imul(valueHash ^ (valueHash >>> 15), 0x85ebca6b)) | 0;
        valueHash = FNV_BASIS;
        if (byte !== LINE_FEED) continue;
        kept.push(sum, sum >> 8, sum >> 16, sum >> 24);
        sum = 0;
        inKey = true;
      } else {
        valueHash = Math.imul(valueHash ^ byte, FNV_PRIME);
      }
    }
    return Buffer.from(kept);
  };
}
