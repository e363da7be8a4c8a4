import { Configuration } from "../conf/configuration.ts";
import { Property } from "../conf/properties.ts";
import { IllegalArgumentException } from "../errors.ts";
import { appendToPathList, splitOutsideBraces } from "../formats/path-list.ts";
import { runtime } from "../runtime.ts";
import { StringOrNumber } from "../writables/others.ts";
import { known } from "../writables/writable.ts";
import { describeJob } from "./job-description.ts";

/** The driver of a program that exports `map` and `reduce` instead of `main`. Gives the exit code. */
export function runShortForm(
  functions: { map?: unknown; reduce?: unknown },
  args: readonly string[],
): number {
  if (args.length > 2) {
    throw new IllegalArgumentException(
      `A program without main takes the arguments INPUT OUTPUT, but got ${args.length}: ${args.join(" ")}. Join several inputs with commas.`,
    ).diagnosed("invalid-job");
  }
  const [input = "input", output = "output"] = args;
  const conf = new Configuration();
  appendToPathList(conf, Property.inputPaths, splitOutsideBraces(input));
  conf.set(Property.outputPath, output);
  conf.classes.mapper = functions.map;
  conf.classes.reducer = functions.reduce;
  conf.classes.outputKey = conf.classes.outputValue = known(StringOrNumber);
  return runtime().runJob(describeJob(conf, "short"), true).succeeded ? 0 : 1;
}
