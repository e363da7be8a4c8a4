import type { Configuration } from "../conf/configuration.ts";
import { IllegalStateException } from "../errors.ts";
import type { Api } from "../jobs/job-description.ts";
import type { OutputCollector, Reporter } from "../mapred/interfaces.ts";
import { JobConf } from "../mapred/job-conf.ts";
import { printedAs } from "../printed-as.ts";
import type { Any } from "../types.ts";
import { preview } from "../writables/misfit.ts";
import type { Context, Values } from "./context.ts";
import { Mapper, Reducer } from "./task-classes.ts";

// The engine drives every API through one shape: the newer API's. The others are adapted to it here.

type AnyContext = Context<unknown, unknown>;
export type Method = "map" | "reduce";

export interface Stage {
  setup(context: AnyContext): unknown;
  cleanup(context: AnyContext): unknown;
}
export interface MapStage extends Stage {
  map(key: unknown, value: unknown, context: AnyContext): unknown;
}
export interface ReduceStage extends Stage {
  reduce(key: unknown, values: Values<unknown>, context: AnyContext): unknown;
}

class Identity implements MapStage, ReduceStage {
  setup(): void {}
  cleanup(): void {}

  map(key: unknown, value: unknown, context: AnyContext): void {
    context.write(key, value);
  }

  reduce(_key: unknown, values: Values<unknown>, context: AnyContext): void {
    for (const value of values) context.write(context.getCurrentKey(), value);
  }
}

/** The older API never refills a reducer's key, so under a grouping comparator all values get the group's first. */
class OlderIdentity extends Identity {
  override reduce(key: unknown, values: Values<unknown>, context: AnyContext): void {
    for (const value of values) context.write(key, value);
  }
}

class ShortForm extends Identity {
  constructor(private readonly call: (key: unknown, value: unknown, context: AnyContext) => unknown) {
    super();
  }

  override map(key: unknown, value: unknown, context: AnyContext): unknown {
    return this.call(key, value, context);
  }

  override reduce(key: unknown, values: Values<unknown>, context: AnyContext): unknown {
    const all: unknown[] = [];
    while (values.hasNext()) all.push(values.next());
    return this.call(key, all, context);
  }
}

/** One object is both of the older API's last two parameters. */
export class CollectorAndReporter implements OutputCollector<unknown, unknown>, Reporter {
  constructor(private readonly context: AnyContext) {}

  collect(key: unknown, value: unknown): void {
    this.context.write(key, value);
  }

  incrCounter(first: string, second: string | number, amount?: number): void {
    if (typeof second === "number") this.context.getCounter(first).increment(second);
    else this.context.getCounter(first, second).increment(amount!);
  }

  getInputSplit(): ReturnType<Reporter["getInputSplit"]> {
    return this.context.getInputSplit();
  }

  setStatus(message: string): void {
    this.context.setStatus(message);
  }

  progress(): void {
    this.context.progress();
  }
}

printedAs("[OutputCollector and Reporter]", CollectorAndReporter.prototype);

class OlderApi implements MapStage, ReduceStage {
  private output!: CollectorAndReporter;

  constructor(private readonly instance: Any) {}

  setup(context: AnyContext): unknown {
    this.output = new CollectorAndReporter(context);
    return this.instance.configure?.(new JobConf(context.getConfiguration()));
  }

  map(key: unknown, value: unknown): unknown {
    return this.instance.map(key, value, this.output, this.output);
  }

  reduce(key: unknown, values: Values<unknown>): unknown {
    return this.instance.reduce(key, values, this.output, this.output);
  }

  cleanup(): unknown {
    return this.instance.close?.();
  }
}

export function isIdentity(stageClass: unknown): boolean {
  return stageClass === undefined || stageClass === Mapper || stageClass === Reducer;
}

const DRIVES_THE_TASK = /\.nextKey(Value)?\(|super\.run\(/;

/** Tells a port of Java's `run` from a helper that only has its name, which the class or a base of it calls. */
function overridesRun(instance: Any): boolean {
  if (typeof instance.run !== "function" || !DRIVES_THE_TASK.test(String(instance.run))) return false;
  for (let type = instance.constructor; typeof type === "function"; type = Object.getPrototypeOf(type))
    if (/\bthis\.run\b/.test(String(type))) return false;
  return true;
}

function checkMethod(instance: Any, method: Method, api: Api): void {
  const className: string = instance.constructor.name;
  if (api === "mapreduce" && overridesRun(instance)) {
    throw new IllegalStateException(
      `${className} overrides run, which Java calls and Howdah does not. Move its work into setup, ${method} and cleanup.`,
    );
  }
  if (typeof instance[method] !== "function") {
    const others = Object.getOwnPropertyNames(Object.getPrototypeOf(instance)).filter(
      (name) => !["constructor", "setup", "cleanup", "configure", "close"].includes(name),
    );
    throw new IllegalStateException(
      `${className} has no method named ${method}${others.length > 0 ? `, only ${others.join(", ")}` : ""}. Java would run the inherited one, which passes records through.`,
    ).diagnosed("method-missing", { method, className });
  }
  const parameters: number = instance[method].length;
  const isNewer = instance instanceof Mapper || instance instanceof Reducer;
  if (api === "mapreduce" && (parameters > 3 || !isNewer)) {
    throw new IllegalStateException(
      `${className} is given to a Job, so it must extend ${method === "map" ? "Mapper" : "Reducer"} from "hadoop", and ${method} must take (key, ${method === "map" ? "value" : "values"}, context). Output and reporter are the older API's parameters: Java would never call this method.`,
    ).diagnosed("old-api-parameters");
  }
  if (api === "mapred" && isNewer && parameters < 4) {
    throw new IllegalStateException(
      `${className} is written for the newer API, so it belongs to a Job, not to a JobConf.`,
    ).diagnosed("invalid-job");
  }
}

export function makeStage(stageClass: Any, method: Method, api: Api): MapStage & ReduceStage {
  if (isIdentity(stageClass)) return api === "mapred" ? new OlderIdentity() : new Identity();
  if (api === "short") return new ShortForm(stageClass);
  const instance = new stageClass();
  checkMethod(instance, method, api);
  return api === "mapred" ? new OlderApi(instance) : instance;
}

export function makePartitioner(
  partitionerClass: Any,
  conf: Configuration,
): { getPartition(key: unknown, value: unknown, partitions: number): number } {
  const partitioner = new partitionerClass();
  if (typeof partitioner.getPartition !== "function")
    throw new TypeError(`${partitionerClass.name} has no method named getPartition.`);
  partitioner.setConf?.(conf);
  partitioner.configure?.(new JobConf(conf));
  return partitioner;
}

/** The error for a method that gave `result` where it must give nothing, which would lose its output. */
export function resultError(method: string, result: unknown): Error {
  if (result instanceof Promise) {
    return new IllegalStateException(
      `${method} is async, but Hadoop does not wait for promises. Remove "async" and "await": every call here blocks.`,
    ).diagnosed("async-method", { method });
  }
  const isGenerator = typeof (result as { next?: unknown } | null)?.next === "function";
  return new IllegalStateException(
    `${method} ${isGenerator ? "yields" : `returned ${preview(result)}`}, but Hadoop ignores what it gives back. Emit records with context.write(key, value).`,
  ).diagnosed("method-returns-value", { method });
}
