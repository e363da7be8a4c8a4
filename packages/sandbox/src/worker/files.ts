import { ByteWriter } from "@howdah/engine/bytes/byte-writer";
import { writeUtf8 } from "@howdah/engine/bytes/utf8";
import type { Range } from "@howdah/engine/input/input-window";
import { LineReader } from "@howdah/engine/input/line-reader";
import { decoderFor, type InputSplit, openSplit } from "@howdah/engine/input/open-split";
import { readWholeText } from "@howdah/engine/input/whole-text";
import type { ByteSink, ByteSource } from "@howdah/engine/port";
import { SequenceFileReader } from "@howdah/engine/sequence-file/sequence-file-reader";
import { SequenceFileWriter } from "@howdah/engine/sequence-file/sequence-file-writer";
import { Configuration } from "@howdah/hadoop/conf/configuration";
import type { Runtime, RuntimeFiles, StatusRow } from "@howdah/hadoop/runtime";
import type { CacheFile } from "@howdah/hadoop/tasks/context";
import { misfitError } from "@howdah/hadoop/writables/misfit";
import { known } from "@howdah/hadoop/writables/writable";
import { MAX_BODY_BYTES } from "../frames.ts";
import { call, inFrames, send, sourceOf } from "./channel.ts";

function wholeOf(path: string): Range {
  return { path, start: 0, end: Number.POSITIVE_INFINITY };
}

function* linesOf(source: ByteSource, path: string, conf: Configuration): Generator<string> {
  const lines = new LineReader(source, wholeOf(path), decoderFor(path, conf));
  while (lines.next()) yield lines.value;
}

/** Each loop opens the file anew, and closes it however the loop ends. */
function overFile<Item>(
  path: string,
  read: (source: ByteSource, path: string) => Iterable<Item>,
): Iterable<Item> {
  return {
    *[Symbol.iterator]() {
      const file = call<{ id: number; path: string }>({ op: "open", path });
      try {
        yield* read(sourceOf("file", file.id), file.path);
      } finally {
        send({ op: "close", id: file.id });
      }
    },
  };
}

/** For the program: a missing file is an error at the call, not at the first step of a loop. */
function overExistingFile<Item>(
  path: string,
  read: (source: ByteSource, path: string) => Iterable<Item>,
): Iterable<Item> {
  send({ op: "close", id: call<{ id: number }>({ op: "open", path }).id });
  return overFile(path, read);
}

function writeFile(path: string, overwrite: boolean, fill: (sink: ByteSink) => void): void {
  const id = call<number>({ op: "create", path, overwrite });
  try {
    fill(inFrames((bytes) => call({ op: "write", id }, bytes)));
    call({ op: "commit", id });
  } finally {
    send({ op: "close", id });
  }
}

export const files: RuntimeFiles = {
  stat: (path) => call<StatusRow | undefined>({ op: "stat", path }),
  list: (path) => call({ op: "list", path }),
  glob: (path) => call({ op: "glob", path }),
  mkdirs: (path) => call({ op: "mkdirs", path }),
  delete: (path, recursive) => call({ op: "delete", path, recursive }),
  rename: (from, to) => call({ op: "rename", from, to }),
  copy: (request) => call({ op: "copy", ...request }),
  readLines: (name) => overExistingFile(name, (source, path) => linesOf(source, path, new Configuration())),

  readText(name) {
    const [text] = overFile(name, (source, path) => [
      readWholeText(source, path, decoderFor(path, new Configuration())),
    ]);
    return text!;
  },

  writeText(path, text, overwrite) {
    const out = new ByteWriter();
    writeUtf8(out, text);
    writeFile(path, overwrite, (sink) => sink(out.take()));
  },

  readSequenceFile: (name, key, value) =>
    overExistingFile(name, function* (source, path) {
      const types = { key: known(key), value: known(value) };
      const records = new SequenceFileReader(
        source,
        wholeOf(path),
        decoderFor(path, new Configuration()),
        types,
      );
      while (records.next()) yield [records.key, records.value] as never;
    }),

  writeSequenceFile(path, key, value, records) {
    const types = { key: known(key), value: known(value) };
    writeFile(path, true, (sink) => {
      const writer = new SequenceFileWriter(sink, types, { seed: path, flushBytes: MAX_BODY_BYTES / 2 });
      for (const record of records) {
        for (const [index, role] of (["key", "value"] as const).entries()) {
          if (!types[role].fits(record[index]))
            throw misfitError(types[role], record[index], { role, from: "the program" });
        }
        writer.write(...record);
      }
      writer.close();
    });
  },
};

export const inputKeys: Runtime["inputKeys"] = (inputs, configuration) => {
  const conf = Configuration.fromRecord(configuration);
  return call<InputSplit[]>({ op: "splits", inputs: [...inputs], configuration }).map((split) =>
    overFile(split.path, function* (source) {
      const records = openSplit(source, split, conf);
      while (records.next()) yield records.key;
    }),
  );
};

export function cacheFile(name: string, id: number, conf: Configuration): CacheFile {
  const source = sourceOf("cache", id);
  return {
    getName: () => name,
    readLines: () => ({ [Symbol.iterator]: () => linesOf(source, name, conf) }),
    readText: () => readWholeText(source, name, decoderFor(name, conf)),
  };
}
