import { runCat, runFilterCommand } from "./languages/filter.ts";
import { JavaScript, type ScriptBody } from "./languages/javascript/javascript.ts";
import { Php } from "./languages/php.ts";
import { Python } from "./languages/python.ts";
import type { Command, Exit, Process, Sandbox } from "./process.ts";

/** A command, with its compiled code if it is JavaScript. */
export type Executable = Command & { readonly body?: ScriptBody };

/** Runs commands. A sandbox has one, which loads each interpreter when it is first needed. */
export class Launcher {
  private python: Python | undefined;
  private php: Php | undefined;

  constructor(private readonly sandbox: Sandbox) {}

  run(command: Executable, process: Process): Exit {
    switch (command.kind) {
      case "python":
        this.python ??= new Python(this.sandbox);
        return this.python.run(command, process);
      case "php":
        this.php ??= new Php(this.sandbox);
        return this.php.run(command, process);
      case "javascript":
        return new JavaScript(command, process, this.sandbox).run(command.body!);
      case "filter":
        return runFilterCommand(command.request, process);
      case "cat":
        return runCat(process);
    }
  }
}
