import type { Program } from "@howdah/compiler/compile";
import { compileScript } from "@howdah/compiler/compile-script";
import { SCRIPT_MODULES } from "@howdah/streaming/languages/javascript/module-names";
import type { Command } from "@howdah/streaming/process";
import { ProblemError } from "../run/problems.ts";

/** Far past any real line of a program. */
const FIRST_EMBEDDED_LINE = 10_000_000;

interface Section {
  readonly offset: { readonly line: number; readonly column: 0 };
  readonly map: object;
}

/**
 * Writes the program of a Streaming run. Its source map also has a line for each line of a Python or
 * PHP script, so that their tracebacks lead to the student's files as any stack does.
 */
export class ScriptProgram {
  private code = 'const streaming = require("howdah:streaming");\n';
  private readonly sections: Section[] = [];
  private readonly embedded: Section[] = [];
  private nextEmbeddedLine = FIRST_EMBEDDED_LINE;

  constructor(private readonly readSource: (path: string) => string | undefined) {}

  add(statement: string): void {
    this.code += `${statement}\n`;
  }

  /** Gives the number of the script's first line. */
  mapLines(file: string, text: string): number {
    const line = this.nextEmbeddedLine;
    // One more, since an error may be placed just past the end.
    const count = text.split(/\r\n?|\n/).length + 1;
    const map = { version: 3, sources: [file], names: [], mappings: `AAAA${";AACA".repeat(count - 1)}` };
    this.embedded.push({ offset: { line, column: 0 }, map });
    this.nextEmbeddedLine += count;
    return line + 1;
  }

  /** Gives an expression for the command. `file` is its script's place in the project. */
  async executable(command: Command, file: string | undefined): Promise<string> {
    if (command.kind !== "javascript") return JSON.stringify(command);
    const compiled = await compileScript(file ?? command.path, this.readSource, SCRIPT_MODULES);
    if (!compiled.ok) throw new ProblemError(compiled.problems[0]!);
    const { code, sourceMap } = compiled.program;
    const name = `script${this.sections.length}`;
    this.add(`const ${name} =`);
    // V8 ends a line at each of these.
    const line = this.code.match(/\r\n?|[\n\u2028\u2029]/g)!.length;
    this.sections.push({ offset: { line, column: 0 }, map: JSON.parse(sourceMap) });
    this.add(`${code};`);
    return `{ ...${JSON.stringify(command)}, body: ${name} }`;
  }

  finish(): Program {
    const sections = [...this.sections, ...this.embedded];
    return { code: this.code, sourceMap: JSON.stringify({ version: 3, sections }) };
  }
}
