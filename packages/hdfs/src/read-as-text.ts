import { setImmediate } from "node:timers/promises";
import { sequenceFileText } from "@howdah/engine/sequence-file/sequence-file-text";
import { HadoopException } from "@howdah/hadoop/errors";
import { decompress, isCompressed } from "./compression/decompress.ts";
import type { FileReader } from "./file-system.ts";
import { FileSystemError } from "./file-system-error.ts";

export type TextFormat = "plain" | "compressed" | "sequence";

async function magicOf(reader: FileReader): Promise<"gzip" | "sequence" | undefined> {
  const start = Buffer.alloc(4);
  await reader.read(start, 0);
  if (start.readUInt16BE() === 0x1f8b) return "gzip";
  // The version byte tells a SequenceFile from a text that begins with SEQUENCE.
  return start.toString("latin1", 0, 3) === "SEQ" && start[3]! > 0 && start[3]! <= 6 ? "sequence" : undefined;
}

/** Only in a plain file is an offset in the text an offset in the file. */
export async function textFormat(name: string, reader: FileReader): Promise<TextFormat> {
  const magic = await magicOf(reader);
  if (magic === "sequence") return magic;
  return magic === "gzip" || isCompressed(name) ? "compressed" : "plain";
}

/** A file as `hadoop fs -text` shows it. Its first bytes count for more than its name. */
export async function* readAsText(name: string, reader: FileReader): AsyncGenerator<Uint8Array> {
  const magic = await magicOf(reader);
  if (magic === "sequence") yield* recordsAsText(name, reader);
  else yield* decompress(name, reader.stream(), magic === "gzip" ? ".gz" : undefined);
}

async function* recordsAsText(name: string, reader: FileReader): AsyncGenerator<Uint8Array> {
  try {
    for await (const text of sequenceFileText(name, reader.stream())) {
      yield text;
      await setImmediate();
    }
  } catch (error) {
    throw error instanceof HadoopException ? new FileSystemError("IOException", error.message, name) : error;
  }
}
