// Turns Snort's logs into a short report, in four chained jobs.
import { Configuration, FileSystem } from "hadoop";
import { correlateJob } from "./jobs/Correlate";
import { integrateJob } from "./jobs/Integrate";
import { mergeJob } from "./jobs/Merge";
import { regulateJob } from "./jobs/Regulate";
import { drawGraph } from "./report/Graph";
import { writeReport } from "./report/Report";
import { summarise } from "./report/Summary";
import { wordsFor } from "./report/Words";

export function main(args: string[]): number {
  if (args.length !== 2) {
    console.error("Usage: AlertIntegration [-D report.language=zh-TW] LOGS OUTPUT");
    return 2;
  }
  const [logs, output] = args;
  const conf = new Configuration();
  const fs = FileSystem.get(conf);
  const words = wordsFor(conf.get("report.language", "en"));
  const paths = {
    regulated: `${output}/1-regulated`,
    integrated: `${output}/2-integrated`,
    merged: `${output}/3-merged`,
    correlated: `${output}/4-correlated`,
    graph: `${output}/attacks.dot`,
    report: `${output}/report.md`,
  };
  for (const path of Object.values(paths)) fs.delete(path, true);

  // Only the part files: the lines that could not be read lie beside them.
  const alerts = `${paths.regulated}/part-*`;
  const jobs = [
    regulateJob(conf, logs, paths.regulated),
    integrateJob(conf, alerts, paths.integrated),
    mergeJob(conf, paths.integrated, paths.merged),
    correlateJob(conf, alerts, paths.correlated),
  ];
  for (const job of jobs) {
    if (!job.waitForCompletion(true)) return 1;
  }

  const summary = summarise(fs, paths, jobs.map((job) => job.getCounters()));
  fs.writeText(paths.graph, drawGraph(summary, words));
  fs.writeText(paths.report, writeReport(summary, words));
  console.log(`${summary.alertCount} alerts became ${summary.attackCount} attacks. See ${paths.report}`);
  if (summary.unreadableCount > 0)
    console.error(`Lines that could not be read: ${summary.unreadableCount}. See ${paths.regulated}`);
  return 0;
}
