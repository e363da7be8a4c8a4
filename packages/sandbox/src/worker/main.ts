import { decodeTrusted } from "@howdah/engine/bytes/utf8";
import { mapAccess } from "@howdah/engine/codecs/map-access";
import { setRuntime } from "@howdah/hadoop/runtime";
import type { Greeting } from "../orders.ts";
import { runOrders } from "./attempts.ts";
import { receive, send } from "./channel.ts";
import { programConsole } from "./console.ts";
import { exit } from "./deno.ts";
import { exitWith, runDriver } from "./driver.ts";
import { describeAnyFailure, limitStacksToProgram } from "./failure.ts";
import { harden } from "./harden.ts";
import { TextMap, textMapAccess } from "./map/map.ts";
import { number } from "./number.ts";
import { compileBody, type ModuleBody, runBody } from "./program.ts";
import { runtimeWithoutJobs } from "./runtimes.ts";
import { split } from "./split.ts";
import { terminal } from "./streaming.ts";

function runScript(body: ModuleBody, args: readonly string[]): never {
  const pipe = { read: (target: Uint8Array): number => terminal.input(target, 0), write: terminal.output };
  const { main } = runBody(body, { "howdah:pipe": pipe }) as { main(args: readonly string[]): unknown };
  return exitWith(main(args) ?? 0);
}

function serve(): void {
  const { header: greeting, body: code } = receive<Greeting>();
  const body = compileBody(decodeTrusted(code, 0));
  if (greeting.role === "script") runScript(body, greeting.args);
  const base = runtimeWithoutJobs(greeting);
  setRuntime(base);
  if (greeting.role === "driver") runDriver(body, base, greeting.args);
  runOrders(body, base);
}

/** V8 compiles in a global's value only if it has never been assigned to. */
function replaceGlobal(name: string, value: unknown): void {
  Reflect.deleteProperty(globalThis, name);
  Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
}

limitStacksToProgram(runOrders);
String.prototype.split = split;
number.prototype.constructor = number;
replaceGlobal("Number", number);
replaceGlobal("Map", TextMap);
Object.assign(mapAccess, textMapAccess);
harden(programConsole);
// From here on nothing may return to the event loop: one turn would let a program's `import()` settle.
try {
  serve();
} catch (error) {
  send({ op: "failed", failure: describeAnyFailure(error) });
} finally {
  exit(1);
}
