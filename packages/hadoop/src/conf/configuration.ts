import { IllegalArgumentException, IllegalStateException } from "../errors.ts";
import type { JobClasses } from "../jobs/job-classes.ts";
import { printedAs } from "../printed-as.ts";
import { commandLineSettings } from "../runtime.ts";
import { formatDouble, formatFloat } from "../writables/java-decimals.ts";
import { parseDecimal, parseWhole } from "./java-numbers.ts";
import { currentName, defaults } from "./properties.ts";

const VARIABLE = /\$\{([^}$ ]+)\}/;
const MAX_SUBSTITUTIONS = 20;
const MAX_EXPANDED_CHARS = 1 << 24;

/**
 * Named settings, kept as text. This is how a driver hands values to its tasks, which run in other
 * processes and do not see its variables.
 *
 * ```ts
 * conf.setInt("top.n", 10);                       // in main, before the Job is made
 * context.getConfiguration().getInt("top.n", 3);  // in a task
 * ```
 *
 * A new Configuration holds the `-D name=value` settings of the run. Hadoop 0.20's property names
 * (`map.input.file`) are aliases of the current ones.
 */
export class Configuration {
  /** @internal */
  readonly values: Map<string, string>;
  /**
   * Hadoop keeps a job's classes in its configuration too, so a copy carries them along.
   * @internal
   */
  readonly classes: JobClasses;

  /** Starts as a copy of `other`, if given. */
  constructor(other?: Configuration) {
    this.values = new Map(other?.values);
    this.classes = { ...other?.classes };
    if (!other) this.setAll(commandLineSettings());
  }

  /** The setting's text, or undefined if it is not set. `${other}` inside it stands for that setting. */
  get(name: string): string | undefined;
  /** The setting's text, or `fallback` if it is not set. */
  get(name: string, fallback: string): string;
  get(name: string, fallback?: string): string | undefined {
    const text = this.raw(name) ?? fallback;
    return typeof text === "string" && text.includes("${") ? this.expand(text) : text;
  }

  /** The setting as a whole number of 32 bits. Anything else throws NumberFormatException. */
  getInt(name: string, fallback: number): number {
    const text = this.get(name)?.trim();
    return text === undefined ? fallback : parseWhole(name, text, 2 ** 31);
  }

  /** The setting as a whole number below 2^53. Anything else throws NumberFormatException. */
  getLong(name: string, fallback: number): number {
    const text = this.get(name)?.trim();
    return text === undefined ? fallback : parseWhole(name, text, 2 ** 53);
  }

  /** The setting rounded to 32 bits, as Java's float is. Most programs want getDouble. */
  getFloat(name: string, fallback: number): number {
    return Math.fround(this.getDouble(name, fallback));
  }

  /** The setting as a number. Anything else throws NumberFormatException. */
  getDouble(name: string, fallback: number): number {
    const text = this.get(name)?.trim();
    return text === undefined ? fallback : parseDecimal(name, text);
  }

  /** "true" or "false", in any letter case. Other text gives `fallback`, as on Hadoop. */
  getBoolean(name: string, fallback: boolean): boolean {
    const text = this.get(name)?.trim().toLowerCase();
    return text === "true" || (text !== "false" && fallback);
  }

  /** The parts of a comma-separated setting; none if it is not set. */
  getStrings(name: string): string[] {
    return (this.get(name) ?? "").split(",").filter((part) => part !== "");
  }

  /** Sets `name`. A Job copies its Configuration when it is made, and misses what is set later. */
  set(name: string, value: string | number | boolean): void {
    if (value === undefined || value === null) {
      throw new IllegalArgumentException(`The value of property ${name} must not be ${value}`);
    }
    const text = String(value);
    if (typeof value === "object" && "getValue" in value)
      throw new IllegalArgumentException(
        `The value of property ${name} is the counter ${text}. Set its getValue().`,
      );
    if (typeof value === "object" && /\[object \w+\]/.test(text)) {
      throw new IllegalArgumentException(
        `The value of property ${name} would be kept as the text "${text.slice(0, 60)}". Set JSON.stringify of an object or an array, and read it with JSON.parse.`,
      );
    }
    this.values.set(currentName(name), text);
  }

  /** Sets a whole number of 32 bits. */
  setInt(name: string, value: number): void {
    this.set(name, parseWhole(name, String(value), 2 ** 31));
  }

  /** Sets a whole number. */
  setLong(name: string, value: number): void {
    this.set(name, parseWhole(name, String(value), 2 ** 53));
  }

  /** Sets a number, rounded to 32 bits. */
  setFloat(name: string, value: number): void {
    this.set(name, formatFloat(value));
  }

  /** Sets a number. */
  setDouble(name: string, value: number): void {
    this.set(name, formatDouble(value));
  }

  /** Sets "true" or "false". */
  setBoolean(name: string, value: boolean): void {
    this.set(name, value);
  }

  /** Sets a comma-separated list. */
  setStrings(name: string, ...values: string[]): void {
    this.set(name, values.join(","));
  }

  /** Removes a setting. */
  unset(name: string): void {
    this.values.delete(currentName(name));
  }

  /** @internal */
  setAll(settings: Readonly<Record<string, string>>): void {
    for (const [name, value] of Object.entries(settings)) this.set(name, value);
  }

  /** @internal */
  toRecord(): Record<string, string> {
    return Object.fromEntries(this.values);
  }

  /** @internal */
  static fromRecord(settings: Readonly<Record<string, string>>): Configuration {
    const conf = new Configuration();
    conf.values.clear();
    conf.setAll(settings);
    return conf;
  }

  private raw(name: string): string | undefined {
    // Tasks often read a setting for every record, nearly always by its current name.
    const direct = this.values.get(name);
    if (direct !== undefined) return direct;
    const current = currentName(name);
    return this.values.get(current) ?? defaults.get(current);
  }

  /** Like Hadoop, stops at the first name that is not set or that refers to itself. */
  private expand(original: string): string {
    let text = original;
    for (let count = 0; count < MAX_SUBSTITUTIONS && text.length < MAX_EXPANDED_CHARS; count++) {
      const match = VARIABLE.exec(text);
      const value = match ? this.raw(match[1]!) : undefined;
      if (!match || value === undefined) return text;
      if (value.includes(match[0])) return original;
      text = text.slice(0, match.index) + value + text.slice(match.index + match[0].length);
    }
    throw new IllegalStateException(
      `Variable substitution depth too large: ${MAX_SUBSTITUTIONS} ${original}`,
    );
  }
}

printedAs(function (): string {
  return `Configuration: ${[...this.values].map(([name, value]) => `${name}=${value}`).join(", ")}`;
}, Configuration.prototype);

/** A base for classes that are handed a Configuration: a Tool, a Partitioner or a comparator. */
export class Configured {
  #conf: Configuration | undefined;

  /** The Configuration that was set; in a task, the task's own. */
  getConf(): Configuration {
    this.#conf ??= new Configuration();
    return this.#conf;
  }

  /** Hadoop calls this once, before any other method. */
  setConf(conf: Configuration): void {
    this.#conf = conf;
  }
}
