import { takeGenericOptions } from "@howdah/hadoop/conf/generic-options";
import { IllegalStateException } from "@howdah/hadoop/errors";
import type { Runtime } from "@howdah/hadoop/runtime";
import type { Greeting } from "../orders.ts";
import { files, inputKeys } from "./files.ts";

/** The runtime of code that is not the driver's: a module's top level, or a task. */
export function runtimeWithoutJobs({ args, homeDirectory }: Greeting): Runtime {
  const refuse = (what: string) => (): never => {
    throw new IllegalStateException(
      `Only main can ${what}. Every task evaluates the program's modules afresh, so this call would be repeated there. Move it into main.`,
    ).diagnosed("invalid-job");
  };
  return {
    settings: takeGenericOptions(args).settings,
    homeDirectory,
    files,
    inputKeys,
    cacheFiles: () => [],
    idOf: refuse("start a job"),
    runJob: refuse("start a job"),
    exit: refuse("call exit"),
  };
}
