// What the sandbox runs. It prints the result on standard error, as JSON.
import { FRAME_HEADER_BYTES } from "@howdah/filters/filter";
import { runFilter } from "@howdah/filters/run-filter";

declare const require: (name: "howdah:pipe") => {
  read(target: Uint8Array): number;
  write(bytes: Uint8Array): void;
};

const pipe = require("howdah:pipe");

function readExactly(length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  for (let filled = 0; filled < length; ) {
    const count = pipe.read(bytes.subarray(filled));
    if (count === 0) throw new Error("The input ended inside a frame.");
    filled += count;
  }
  return bytes;
}

/** Skips what the filter left unread of earlier inputs. */
function read(input: number): Uint8Array {
  for (;;) {
    const header = new DataView(readExactly(FRAME_HEADER_BYTES).buffer);
    const bytes = readExactly(header.getUint32(4));
    if (header.getUint32(0) === input) return bytes;
  }
}

export function main([request]: readonly string[]): void {
  console.error(JSON.stringify(runFilter(JSON.parse(request!), { read, write: pipe.write })));
}
