import type { Configuration } from "@howdah/hadoop/conf/configuration";
import { BZIP2_CODEC, Property } from "@howdah/hadoop/conf/properties";
import { FileAlreadyExistsException, IllegalArgumentException } from "@howdah/hadoop/errors";
import { normalizePath } from "@howdah/hadoop/fs/path-text";
import { outputKeyType, outputValueType } from "@howdah/hadoop/jobs/job-classes";
import { misfitError } from "@howdah/hadoop/writables/misfit";
import { Bzip2Writer } from "../bzip2/bzip2.ts";
import type { ByteSink } from "../port.ts";
import type { RecordTypes } from "../sequence-file/header.ts";
import { type SequenceFileOptions, SequenceFileWriter } from "../sequence-file/sequence-file-writer.ts";
import type { TaskDescription } from "../task/task-description.ts";
import type { RecordWriter } from "./record-writer.ts";
import { TextWriter } from "./text-writer.ts";

const PART_FLUSH_BYTES = 512 * 1024;
/** Smaller, since a task may have a thousand of these open. */
const NAMED_FLUSH_BYTES = 16 * 1024;

function sequenceFileCompression(conf: Configuration): SequenceFileOptions["compression"] {
  const type = conf.get(Property.outputCompressionType);
  if (!conf.getBoolean(Property.compressOutput, false) || (type !== "RECORD" && type !== "BLOCK"))
    return undefined;
  return {
    type,
    codec: conf.get(Property.outputCodec)!,
    blockBytes: conf.getInt(Property.sequenceFileBlockBytes, 0),
  };
}

/** A task's part file, and the files of its MultipleOutputs. */
export class TaskOutputs {
  readonly types: RecordTypes;
  private readonly named = new Map<string, RecordWriter>();
  private readonly byFileName = new Map<string, RecordWriter>();
  private readonly packers: Bzip2Writer[] = [];
  private partName: string | undefined;

  constructor(
    private readonly task: TaskDescription,
    private readonly conf: Configuration,
    private readonly create: (name: string) => ByteSink,
  ) {
    this.types = { key: outputKeyType(conf), value: outputValueType(conf) };
  }

  openPart(isOlderApi: boolean): RecordWriter {
    this.partName = isOlderApi
      ? `part-${this.number()}`
      : this.fileName(this.conf.get(Property.outputBaseName, "part"));
    return this.open(this.partName, PART_FLUSH_BYTES);
  }

  check(key: unknown, value: unknown): void {
    const { types } = this;
    const from = this.task.kind;
    if (!types.key.fits(key))
      throw misfitError(types.key, key, { role: "key", from, setter: "setOutputKeyClass" });
    if (!types.value.fits(value)) {
      throw misfitError(types.value, value, { role: "value", from, setter: "setOutputValueClass" });
    }
  }

  writeNamed(key: unknown, value: unknown, basePath: string): void {
    this.check(key, value);
    (this.named.get(basePath) ?? this.openNamed(basePath)).write(key, value);
  }

  close(): void {
    for (const writer of [...this.byFileName.values(), ...this.packers]) writer.close();
  }

  fileName(basePath: string): string {
    const name = normalizePath(`${basePath}-${this.task.kind[0]}-${this.number()}`);
    if (typeof basePath === "string" && !name.startsWith("/") && !name.startsWith("../")) return name;
    throw new IllegalArgumentException(
      `An output's name must be a path inside the output folder, but is ${basePath}.`,
    );
  }

  private number(): string {
    return String(this.task.index).padStart(5, "0");
  }

  private openNamed(basePath: string): RecordWriter {
    const name = this.fileName(basePath);
    if (name === this.partName) {
      throw new FileAlreadyExistsException(
        `${name} is the task's own part file. Give MultipleOutputs another name.`,
      );
    }
    const writer = this.byFileName.get(name) ?? this.open(name, NAMED_FLUSH_BYTES);
    this.named.set(basePath, writer);
    return writer;
  }

  private open(name: string, flushBytes: number): RecordWriter {
    const { conf, types } = this;
    const sink = this.create(name);
    const writer =
      conf.classes.outputFormat === "sequenceFile"
        ? new SequenceFileWriter(sink, types, {
            compression: sequenceFileCompression(conf),
            seed: `${this.task.seed}/${name}`,
            flushBytes,
          })
        : this.openText(sink, flushBytes);
    this.byFileName.set(name, writer);
    return writer;
  }

  /** The host packs text with the other codecs, natively. */
  private openText(sink: ByteSink, flushBytes: number): TextWriter {
    const { conf, types } = this;
    const separator = conf.get(Property.outputSeparator, "\t");
    if (!conf.getBoolean(Property.compressOutput, false) || conf.get(Property.outputCodec) !== BZIP2_CODEC) {
      return new TextWriter(sink, types, separator, flushBytes);
    }
    const packer = new Bzip2Writer(sink);
    this.packers.push(packer);
    return new TextWriter((bytes) => packer.write(bytes), types, separator, flushBytes);
  }
}
