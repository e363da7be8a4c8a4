import { Configuration, type Configured } from "../conf/configuration.ts";
import { GenericOptionsParser } from "../conf/generic-options.ts";
import { runtime } from "../runtime.ts";
import type { Nothing } from "../types.ts";

declare const console: { log(text: string): void };

/** Java's System.exit: ends the program from anywhere in the driver. `main` may also return the code. */
export function exit(code: number): never {
  return runtime().exit(code);
}

/** A driver written as a class: `class WordCount extends Configured implements Tool`. */
export interface Tool extends Configured {
  /** Sets up and runs the jobs, with the settings in `this.getConf()`. Gives the exit code. */
  run(args: string[]): number;
}

/** Starts a Tool: `return ToolRunner.run(new WordCount(), args);` */
export const ToolRunner: {
  /** Gives the tool its Configuration, with the `-D` settings, and runs it. */
  run(tool: Tool, args: string[]): number;
  /** The same, with a Configuration of the caller's; `null` stands for a new one. */
  run(conf: Configuration | null, tool: Tool, args: string[]): number;
} = {
  run(...given: [Tool, string[]] | [Configuration | null, Tool, string[]]): number {
    const [chosen, tool, args] = given.length === 3 ? given : [given[0].getConf(), ...given];
    const conf = chosen ?? new Configuration();
    const remaining = new GenericOptionsParser(conf, args).getRemainingArgs();
    tool.setConf(conf);
    return tool.run(remaining);
  },
};

/** Anything with a `main`: a module (`import * as WordCount`), or a class where it is static. */
export interface Program {
  main(args: string[]): number | Nothing;
}

/** One entry point that offers several programs by name. */
export class ProgramDriver {
  readonly #programs = new Map<string, { program: Program; description: string }>();

  /** Offers `program` under `name`; the description shows in the list. */
  addClass(name: string, program: Program, description: string): void {
    this.#programs.set(name, { program, description });
  }

  /**
   * Runs the program named by the first argument on the rest, and gives its exit code.
   * For an unknown name, lists the programs and gives -1.
   */
  run(args: string[]): number {
    const [name, ...rest] = args;
    const entry = name === undefined ? undefined : this.#programs.get(name);
    if (entry) return entry.program.main(rest) ?? 0;
    console.log(
      name === undefined
        ? "An example program must be given as the first argument."
        : `Unknown program '${name}' chosen.`,
    );
    console.log("Valid program names are:");
    for (const known of [...this.#programs.keys()].sort()) {
      console.log(`  ${known}: ${this.#programs.get(known)!.description}`);
    }
    return -1;
  }

  /** The older name of `run`. */
  driver(args: string[]): number {
    return this.run(args);
  }
}
