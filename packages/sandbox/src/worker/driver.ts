import { takeGenericOptions } from "@howdah/hadoop/conf/generic-options";
import { IllegalStateException } from "@howdah/hadoop/errors";
import { runShortForm } from "@howdah/hadoop/jobs/short-form";
import { type Runtime, setRuntime } from "@howdah/hadoop/runtime";
import { resultError } from "@howdah/hadoop/tasks/stages";
import { preview } from "@howdah/hadoop/writables/misfit";
import { runOrders } from "./attempts.ts";
import { resultOf, send } from "./channel.ts";
import { exit } from "./deno.ts";
import { Evaluation, type ModuleBody } from "./program.ts";

type Main = (args: string[]) => unknown;

export function exitWith(code: unknown): never {
  if (!Number.isSafeInteger(code)) {
    throw new TypeError(
      `An exit code is a whole number, such as job.waitForCompletion(true) ? 0 : 1, but this one is ${preview(code)}.`,
    );
  }
  send({ op: "exit", code: code as number });
  return exit(0);
}

/** An exported `main` or, as in Java, the static one of the only exported class that has one. */
function findMain(exports: Record<string, unknown>): Main | undefined {
  const hasMain = (holder: unknown): holder is { main: Main } =>
    typeof (holder as { main?: unknown })?.main === "function";
  const holders = hasMain(exports) ? [exports] : [...new Set(Object.values(exports))].filter(hasMain);
  return holders.length === 1 ? holders[0]!.main.bind(holders[0]) : undefined;
}

export function runDriver(body: ModuleBody, base: Runtime, args: readonly string[]): never {
  const evaluation = new Evaluation(body);
  setRuntime({
    ...base,
    idOf: (value) => evaluation.idOf(value),
    exit: exitWith,
    runJob(job, verbose) {
      send({ op: "submit", job: { ...job, inputs: [...job.inputs] }, verbose });
      return resultOf(runOrders(body, base));
    },
  });
  const { exports } = evaluation;
  const { remaining } = takeGenericOptions(args);
  const main = findMain(exports);
  if (main) {
    // An async main would turn its errors into a promise that nothing ever looks at.
    if (Object.getPrototypeOf(main) !== Function.prototype) throw resultError("main", Promise.resolve());
    return exitWith(main(remaining) ?? 0);
  }
  if (typeof exports.map === "function") return exitWith(runShortForm(exports, remaining));
  throw new IllegalStateException(
    "This file has nothing to run. Write `export function main(args: string[])`, or export `map` and `reduce`.",
  ).diagnosed("no-entry-point");
}
