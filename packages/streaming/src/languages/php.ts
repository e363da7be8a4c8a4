import { decodeTrusted } from "@howdah/engine/bytes/utf8";
import type { Command, Exit, Process, Sandbox, Traceback } from "../process.ts";
import { errorOf } from "../traceback.ts";
import { type Emscripten, exitCodeOf, Interpreter } from "./emscripten.ts";
import { installFiles } from "./memory-files.ts";

/** As the php.ini of a Linux distribution has it: messages stay out of the script's output. */
const OPTIONS = ["display_errors=stderr", "log_errors=0", "html_errors=0", "memory_limit=-1"].flatMap(
  (setting) => ["-d", setting],
);
const KEPT_ERROR_CHARS = 8000;
const FATAL_ERROR = /(?:Fatal|Parse) error: +(?:Uncaught ([\w\\]+): )?(.*) in (\/.*?)(?: on line |:)(\d+)$/m;

/** The package's glue is a module, which exports `init` and imports the address of its WebAssembly. */
function asFunctionBody(glue: string): string {
  const body = glue.replace(/^(import|export \{) .*$/gm, "").replace(/^export /gm, "");
  return `const dependencyFilename = "";${body};return (settings) => init("WEB", settings);`;
}

function tracebackIn(printed: string): Traceback | undefined {
  const [, name = "Error", message, path, line] = FATAL_ERROR.exec(printed) ?? [];
  return message === undefined ? undefined : { name, message, frames: [{ path: path!, line: Number(line) }] };
}

export class Php {
  private readonly interpreter: Interpreter;

  constructor(private readonly sandbox: Sandbox) {
    const { runtimeFile } = sandbox;
    this.interpreter = Interpreter.from(runtimeFile("php.js"), runtimeFile("php.wasm"), asFunctionBody);
  }

  /** PHP's command line can run only once, so each script gets a new instance. */
  run({ path, args }: Extract<Command, { kind: "php" }>, process: Process): Exit {
    const php: Emscripten = this.interpreter.start({
      ENV: { ...process.environment },
      onRuntimeInitialized() {},
    });
    let printed = "";
    installFiles(php.FS, {
      ...process,
      writeError(bytes) {
        printed = (printed + decodeTrusted(bytes, 0)).slice(-KEPT_ERROR_CHARS);
        process.writeError(bytes);
      },
    });
    // This build of PHP opens these in the place of its standard streams.
    php.FS.mkdir("/request");
    for (const name of ["stdout", "stderr"]) php.FS.symlink(`/dev/${name}`, `/request/${name}`);
    for (const word of ["php", ...OPTIONS, "-f", path, "--", ...args])
      php.ccall("wasm_add_cli_arg", null, ["string"], [word]);
    let code: number;
    try {
      code = php._run_cli();
    } catch (error) {
      code = exitCodeOf(error);
    }
    const traceback = code === 0 ? undefined : tracebackIn(printed);
    return { code, error: traceback && errorOf(traceback, process, this.sandbox) };
  }
}
