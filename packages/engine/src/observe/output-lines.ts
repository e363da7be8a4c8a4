import { Property } from "@howdah/hadoop/conf/properties";
import type { KnownWritable } from "@howdah/hadoop/writables/writable";
import { asWritten } from "../bytes/utf8.ts";
import type { TaskOutputs } from "../output/task-outputs.ts";
import type { TaskScope } from "../task/task-scope.ts";
import { hashText } from "./key-ids.ts";
import type { OutputLine, TraceReport } from "./trace-report.ts";

/** As in Hadoop's readers, and so in the viewer. */
const LINE_ENDING = /\r\n?|\n/g;
const HAS_LINE_ENDING = /[\r\n]/;

/** Has the line endings of the value's text. A number is not worth formatting for that. */
function textOf(type: KnownWritable, value: unknown): string {
  return value === null ? "" : typeof value === "number" ? "0" : type.format(value);
}

/** Follows which lines of which files a task's output records become. */
export class OutputLines {
  fingerprint = 0;
  private readonly files = new Map<string | undefined, { lines: number; records: number }>();
  private readonly names = new Map<string, string>();
  private readonly outputs: TaskOutputs;
  private readonly separator: string;

  constructor(
    { outputs, conf }: TaskScope,
    private readonly measures: boolean,
  ) {
    this.outputs = outputs;
    const { key, value } = outputs.types;
    const inText = key.fits(null) || value.fits(null) ? "" : conf.get(Property.outputSeparator, "\t");
    this.separator = conf.classes.outputFormat === "sequenceFile" ? "\t" : inText;
  }

  /** Gives the record's first line, and how many it takes. Undefined if the engine will refuse it. */
  add(
    key: unknown,
    value: unknown,
    basePath: string | undefined,
  ): (OutputLine & { count: number }) | undefined {
    const { types } = this.outputs;
    if (!types.key.fits(key) || !types.value.fits(value)) return undefined;
    const file = basePath === undefined ? undefined : this.nameOf(basePath);
    let state = this.files.get(file);
    if (!state) {
      state = { lines: 0, records: 0 };
      this.files.set(file, state);
    }
    const line = state.lines;
    const text = textOf(types.key, key) + this.separator + textOf(types.value, value);
    const count = HAS_LINE_ENDING.test(text) ? `${text}\n`.match(LINE_ENDING)!.length : 1;
    state.lines += count;
    state.records++;
    if (this.measures) {
      const record = `${basePath}\t${types.key.format(key)}\t${types.value.format(value)}\n`;
      this.fingerprint = (this.fingerprint + hashText(asWritten(record))) >>> 0;
    }
    return { file, line, count };
  }

  written(): TraceReport["written"] {
    return [...this.files].map(([file, { records }]) => ({ file, records }));
  }

  private nameOf(basePath: string): string {
    const name = this.names.get(basePath) ?? this.outputs.fileName(basePath);
    this.names.set(basePath, name);
    return name;
  }
}
