import { decodeTrusted } from "@howdah/engine/bytes/utf8";
import type { Command, Exit, Process, Sandbox, Traceback } from "../process.ts";
import { errorOf } from "../traceback.ts";
import { type Emscripten, exitCodeOf, Interpreter } from "./emscripten.ts";
import { installFiles } from "./memory-files.ts";

// Starting CPython takes seconds. So the build starts it once, and keeps its memory. Each script
// begins on a copy of that, which also leaves it nothing of the script before.

const LIBRARY_PATH = "/lib/python314.zip";
const RUNNER_MODULE = "howdah_runner";
const RESULT_PATH = "/tmp/.result";

const SETTINGS = {
  noFSInit: true,
  thisProgram: "/usr/bin/python3",
  API: {},
  extraImports: { Jsv_GetError_import: (): null => null, JsvError_Check: (): boolean => false },
};

/** What the runner leaves at RESULT_PATH. */
interface Result {
  readonly code: number;
  readonly traceback?: Traceback;
  readonly unreadBytes?: number | null;
}

function evaluate(python: Emscripten, code: string): void {
  if (python._PyRun_SimpleString(python.stringToNewUTF8(code)) !== 0)
    throw new Error("Python itself failed.");
}

/** A call that goes through C, as with `lru_cache`, takes room on V8's stack, which Python does not watch. */
function isStackOverflow(error: unknown): boolean {
  return error instanceof RangeError && error.message.includes("call stack");
}

/** The C stack lies in the middle of the memory. It is large, and holds nothing between calls. */
function stackOf(python: Emscripten): { start: number; end: number } {
  return { start: python._emscripten_stack_get_end(), end: python._emscripten_stack_get_base() };
}

function load(sandbox: Sandbox): Interpreter {
  return Interpreter.from(sandbox.runtimeFile("python.js"), sandbox.runtimeFile("python.wasm"));
}

/** Starts Python with `runner` as a module, and writes its memory to the process's output. */
export function writePythonHeap(runner: string, process: Process, sandbox: Sandbox): void {
  const environment = { PYTHONHOME: "/", PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", LANG: "C.UTF-8" };
  const python = load(sandbox).start({
    ...SETTINGS,
    preRun: [({ ENV }: Emscripten) => Object.assign(ENV, environment)],
  });
  installFiles(python.FS, process, { [LIBRARY_PATH]: { read: () => sandbox.runtimeFile("python.zip") } });
  python._Py_InitializeEx(0);
  python.FS.writeFile(`/tmp/${RUNNER_MODULE}.py`, runner);
  evaluate(python, `__import__("sys").path.append("/tmp"); __import__("${RUNNER_MODULE}").prepare()`);
  const stack = stackOf(python);
  process.write(python.HEAPU8.subarray(0, stack.start));
  process.write(python.HEAPU8.subarray(stack.end, python._sbrk(0)));
}

export class Python {
  private readonly interpreter: Interpreter;
  private readonly heap: Uint8Array;
  private library: Uint8Array | undefined;
  /** A combiner may start while the mapper is in the middle of a write, and then needs an instance of its own. */
  private readonly idle: Emscripten[] = [];

  constructor(private readonly sandbox: Sandbox) {
    this.interpreter = load(sandbox);
    this.heap = sandbox.runtimeFile("python.heap");
  }

  run({ path, args, code }: Extract<Command, { kind: "python" }>, process: Process): Exit {
    const python = this.idle.pop() ?? this.interpreter.start(SETTINGS);
    this.restore(python);
    const input = installFiles(python.FS, process, { [LIBRARY_PATH]: { read: () => this.readLibrary() } });
    const { environment, flushes } = process;
    const request = JSON.stringify({ path, args, code, environment, flushes, resultPath: RESULT_PATH });
    try {
      // A JSON string is a Python string too.
      evaluate(python, `__import__("${RUNNER_MODULE}").run(${JSON.stringify(request)})`);
    } catch (error) {
      // It was left in the middle of a call, so this instance is not used again.
      if (!isStackOverflow(error)) return { code: exitCodeOf(error) };
      evaluate(python, `__import__("${RUNNER_MODULE}").report_overflow("${RESULT_PATH}")`);
      return this.exitOf(python, process, 0);
    }
    this.idle.push(python);
    return this.exitOf(python, process, input.rest.length);
  }

  private exitOf(python: Emscripten, process: Process, heldBytes: number): Exit {
    const result: Result = JSON.parse(decodeTrusted(python.FS.readFile(RESULT_PATH), 0));
    return {
      code: result.code,
      error: result.traceback && errorOf(result.traceback, process, this.sandbox),
      unreadBytes: typeof result.unreadBytes === "number" ? result.unreadBytes + heldBytes : undefined,
    };
  }

  private restore(python: Emscripten): void {
    const { heap } = this;
    const stack = stackOf(python);
    const missingBytes = heap.length + stack.end - stack.start - python._sbrk(0);
    if (missingBytes > 0) python._sbrk(missingBytes);
    python.HEAPU8.set(heap.subarray(0, stack.start));
    python.HEAPU8.set(heap.subarray(stack.start), stack.end);
  }

  private readLibrary(): Uint8Array {
    this.library ??= this.sandbox.runtimeFile("python.zip");
    return this.library.slice();
  }
}
