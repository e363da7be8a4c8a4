// Runs job 2 alone, on a table of your own with seven columns between tabs.
import { Configuration } from "hadoop";
import { integrateJob } from "./jobs/Integrate";

export function main(args: string[]): number {
  if (args.length !== 2) {
    console.error("Usage: IntegrateTable TABLE OUTPUT");
    return 2;
  }
  return integrateJob(new Configuration(), args[0], args[1]).waitForCompletion(true) ? 0 : 1;
}
