import { Configuration } from "@howdah/hadoop/conf/configuration";
import type { Location } from "../location.ts";
import { planJob } from "../planning/plan-job.ts";
import { planSplits } from "../planning/splits.ts";
import { answer, errorOfFailure } from "../serving/answer.ts";
import { ProgramFiles } from "../serving/program-files.ts";
import { ProgramLog } from "../serving/program-log.ts";
import { invalidJob, Refusal } from "./refusal.ts";
import type { Run } from "./run.ts";

/** Answers the calls of the program's `main` until it ends, and gives its exit code. */
export async function serveDriver(location: Location, run: Run): Promise<number> {
  const { driver, limits } = run;
  const files = new ProgramFiles(run, driver, run.fileSystem, run.variation?.beforeMainReads);
  const log = new ProgramLog(run.events, limits.driverLogBytes);
  let jobCount = 0;
  try {
    for (;;) {
      const frame = await driver.receive();
      const { call } = frame;
      switch (call.op) {
        case "exit":
          return call.code;
        case "failed":
          throw errorOfFailure(driver, call.failure, run.sourceMap);
        case "log":
          if (!log.print(call.stream, frame)) throw logLimit(limits.driverLogBytes);
          break;
        case "splits":
          await answer(driver, () =>
            planSplits(call.inputs, Configuration.fromRecord(call.configuration), "mapreduce", run),
          );
          break;
        case "submit":
          await answer(driver, async () => {
            if (jobCount >= limits.jobs) throw invalidJob(`A run may start ${limits.jobs} jobs at most.`);
            const plan = await planJob(call.job, jobCount + 1, call.verbose, run);
            jobCount++;
            driver.hasProgressed = true;
            const outcome = await location.runJob(plan, run);
            await run.advisor?.afterJob(plan, run.fileSystem);
            return outcome;
          });
          break;
        default:
          await files.serve(frame);
      }
    }
  } finally {
    await files.close();
  }
}

function logLimit(limitBytes: number): Refusal {
  const megabytes = limitBytes / 2 ** 20;
  const message = `main printed more than ${megabytes} MB. Look for an endless loop around console.log, and write large results to HDFS.`;
  return new Refusal("IOException", message, "log-limit", { megabytes });
}
