import type { Context, TaskContext } from "./context.ts";

/**
 * Writes records to files of the task's choosing, beside the usual part files.
 *
 * ```ts
 * setup(context: Context<Text, IntWritable>) { this.outputs = new MultipleOutputs(context); }
 * // in reduce:
 * this.outputs.write(word, total, total === 1 ? "once" : "repeated/words");
 * ```
 */
export class MultipleOutputs<K, V> {
  readonly #context: TaskContext<K, V>;

  constructor(context: Context<K, V>) {
    this.#context = context as TaskContext<K, V>;
  }

  /**
   * Writes to `baseOutputPath`-r-NNNNN (or -m-) inside the job's output folder, in the job's output
   * format and classes. A `/` in the path makes a subfolder.
   */
  write(key: K, value: V, baseOutputPath: string): void {
    this.#context.writeNamed(key, value, baseOutputPath);
  }

  /** Java loses records without this call in `cleanup`. Here the files are closed when the task ends. */
  close(): void {}
}
