import { posix } from "node:path";
import { isCompressed } from "@howdah/hdfs";
import type { Written } from "@howdah/protocol/files";
import { moveToTrash } from "../files/trash.ts";
import { writeFile } from "../files/write-file.ts";
import { ApiError } from "../http/api-error.ts";
import { type Source, withPart } from "./parts.ts";
import { scan } from "./scan.ts";
import { rowsOf, type Slice, textIn } from "./slices.ts";
import type { TextCodec } from "./text-codec.ts";

export function checkValid(slice: Slice, codec: TextCodec, path: string): void {
  if (codec.isValid(slice.bytes)) return;
  const { encoding } = codec;
  const { offset } = [...rowsOf(slice, codec)].find((row) => !codec.isValid(row.bytes)) ?? slice;
  const message = `The line at byte ${offset} of ${path} is not ${encoding} text.`;
  throw new ApiError(422, "wrong-encoding", message, { path, offset, encoding });
}

/** Refuses if any character would be lost. A compressed file becomes a plain one, named without its suffix. */
export async function convert(source: Source, codec: TextCodec): Promise<Required<Written>> {
  const { hdfs, isFolder, parts } = source;
  const file = parts[0]!;
  if (isFolder || (await withPart(source, file, async ({ format }) => format === "sequence"))) {
    throw new ApiError(400, "cannot-convert", "Only a text file can be converted.");
  }
  async function* asUtf8(): AsyncGenerator<Buffer> {
    for await (const slice of scan(source, codec)) {
      checkValid(slice, codec, file.path);
      yield Buffer.from(textIn(slice, codec));
    }
  }
  const path = isCompressed(file.path) ? file.path.slice(0, -posix.extname(file.path).length) : file.path;
  const options =
    path === file.path ? { replace: true, ifModifiedAtMs: file.modifiedAtMs } : { replace: false };
  const { trashedAs } = await writeFile(hdfs, path, asUtf8(), options);
  return { path, trashedAs: trashedAs ?? (await moveToTrash(hdfs, file.path)) };
}
