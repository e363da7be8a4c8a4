import { Property } from "@howdah/hadoop/conf/properties";
import type { KnownWritable } from "@howdah/hadoop/writables/writable";
import type { TaskOutputs } from "../output/task-outputs.ts";
import type { TaskScope } from "../task/task-scope.ts";
import { asWritten } from "./as-written.ts";
import { hashText } from "./key-ids.ts";
import type { OutputLine, TraceReport } from "./trace-report.ts";

function countLineFeeds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

function textOf(type: KnownWritable, value: unknown): string {
  return typeof value === "number" ? "" : type.format(value);
}

/** Follows which lines of which files a task's output records become. */
export class OutputLines {
  fingerprint = 0;
  private readonly files = new Map<string | undefined, { lines: number; records: number }>();
  private readonly names = new Map<string, string>();
  private readonly outputs: TaskOutputs;
  /** The lines of a record whose key and value hold no line feed. */
  private readonly leastLines: number;

  constructor(
    { outputs, conf }: TaskScope,
    private readonly measures: boolean,
  ) {
    this.outputs = outputs;
    const { key, value } = outputs.types;
    const hasSeparator = conf.classes.outputFormat !== "sequenceFile" && !key.fits(null) && !value.fits(null);
    this.leastLines = 1 + (hasSeparator ? countLineFeeds(conf.get(Property.outputSeparator, "")) : 0);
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
    const count =
      this.leastLines + countLineFeeds(textOf(types.key, key)) + countLineFeeds(textOf(types.value, value));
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
