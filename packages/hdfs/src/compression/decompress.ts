import { pipeline, Readable } from "node:stream";
import { createGunzip, createInflate } from "node:zlib";
import { errorCode } from "@howdah/storage/errors";
import { FileSystemError } from "../file-system-error.ts";
import { Bzip2Error, bunzip2 } from "./bunzip2.ts";

const OPTIONS = { chunkSize: 256 * 1024 };

interface Codec {
  readonly format: string;
  readonly decode: (source: Readable) => AsyncIterable<Uint8Array>;
}

// A failure of the source reaches whoever reads the last stream, so the callbacks have nothing to do.
const CODECS: Readonly<Record<string, Codec>> = {
  ".gz": { format: "gzip", decode: (source) => pipeline(source, createGunzip(OPTIONS), () => {}) },
  ".deflate": { format: "deflate", decode: (source) => pipeline(source, createInflate(OPTIONS), () => {}) },
  ".bz2": { format: "bzip2", decode: bunzip2 },
};

/** Hadoop goes by the end of the name alone, in upper or lower case. */
function extensionOf(name: string): string {
  return name.slice(name.lastIndexOf(".")).toLowerCase();
}

export function isCompressed(name: string): boolean {
  return extensionOf(name) in CODECS;
}

/** The contents of the file called `name`, unpacked off the event loop if that name calls for it. */
export function decompress(name: string, source: Readable, extension = extensionOf(name)): Readable {
  const codec = CODECS[extension];
  if (!codec) return source;
  return Readable.from(decodePlainly(name, codec, source), { objectMode: false }).once("close", () =>
    source.destroy(),
  );
}

async function* decodePlainly(name: string, codec: Codec, source: Readable): AsyncGenerator<Uint8Array> {
  try {
    yield* codec.decode(source);
  } catch (error) {
    if (!(error instanceof Bzip2Error) && !errorCode(error)?.startsWith("Z_")) throw error;
    const isCut = error instanceof Bzip2Error ? error.isCut : errorCode(error) === "Z_BUF_ERROR";
    const message = isCut
      ? `Unexpected end of input stream: ${name} is cut short. Upload the whole ${codec.format} file again.`
      : `${name} is not a ${codec.format} file, or it is damaged.`;
    throw new FileSystemError("IOException", message, name);
  }
}
