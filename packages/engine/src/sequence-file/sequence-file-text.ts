import { ByteWriter } from "../bytes/byte-writer.ts";
import { decodeReplacing, writeUtf8 } from "../bytes/utf8.ts";
import { SequenceFileParser } from "./sequence-file-parser.ts";

const BATCH_BYTES = 64 * 1024;

/** A SequenceFile's records as `hadoop fs -text` prints them. Throws IOException if it is damaged. */
export async function* sequenceFileText(
  path: string,
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const parser = new SequenceFileParser(path, decodeReplacing);
  const out = new ByteWriter();
  for await (const chunk of chunks) {
    parser.push(chunk);
    for (let step = parser.step(); step !== "needs-bytes"; step = parser.step()) {
      if (step !== "record") continue;
      const { key, value } = parser.types!;
      writeUtf8(out, `${key.format(parser.key)}\t${value.format(parser.value)}\n`);
      if (out.position >= BATCH_BYTES) yield out.take().slice();
    }
    if (out.position > 0) yield out.take().slice();
  }
  parser.finish();
}
