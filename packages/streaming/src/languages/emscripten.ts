import { decodeTrusted } from "@howdah/engine/bytes/utf8";

// Python and PHP are C programs that Emscripten has compiled to WebAssembly. Each comes with a script,
// its glue, that plays the operating system.

// biome-ignore lint/suspicious/noExplicitAny: the glue has no types, and differs between the interpreters
export type Emscripten = any;

/** Taken before the sandbox removes them from the globals. */
const { WebAssembly, TextDecoder, TextEncoder, performance, URL } = globalThis as Emscripten;

const { now } = Date;

/** From Math.random, which a task seeds, so that a script draws the same numbers when it is replayed. */
function getRandomValues(target: Uint8Array): Uint8Array {
  for (let index = 0; index < target.length; index++) target[index] = Math.random() * 256;
  return target;
}

/** All that the glue finds beyond JavaScript itself. It takes this for a web page without a network. */
const SURROUNDINGS = {
  window: {},
  WebAssembly,
  TextDecoder,
  TextEncoder,
  URL,
  performance: { now: (): number => performance.now(), timeOrigin: now() },
  crypto: { getRandomValues },
  // No timer could fire.
  setTimeout: (): void => {},
  clearTimeout: (): void => {},
};

/** An interpreter that is compiled, and can be started any number of times. */
export class Interpreter {
  private readonly glue: (settings: Emscripten) => unknown;
  private readonly module: unknown;

  /** `glue` is the body of a function that gives the interpreter's factory. */
  constructor(glue: string, wasm: Uint8Array) {
    const scope = { ...SURROUNDINGS, globalThis: { ...SURROUNDINGS } };
    this.glue = new Function(...Object.keys(scope), `"use strict";${glue}`)(...Object.values(scope));
    this.module = new WebAssembly.Module(wasm);
  }

  static from(glue: Uint8Array, wasm: Uint8Array, adapt = (text: string): string => text): Interpreter {
    return new Interpreter(adapt(decodeTrusted(glue, 0)), wasm);
  }

  /** Without a single promise: the sandbox never returns to its event loop, so none would settle. */
  start(settings: Emscripten): Emscripten {
    const { module } = this;
    const instance = {
      preRun: [],
      ...settings,
      noInitialRun: true,
      instantiateWasm(imports: Emscripten, receive: (instance: unknown, module: unknown) => void): void {
        // Functions that only an interpreter's own bridge to JavaScript would call.
        Object.assign(imports.env, settings.extraImports);
        receive(new WebAssembly.Instance(module, imports), module);
      },
    };
    this.glue(instance);
    if (!instance.calledRun) throw new Error("The interpreter did not start.");
    return instance;
  }
}

/** The code that the C program gave to `exit`. Any other error is thrown on. */
export function exitCodeOf(error: unknown): number {
  const { name, status } = error as { name?: string; status: number };
  if (name === "ExitStatus") return status & 0xff;
  throw error;
}
