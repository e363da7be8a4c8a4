import { execFileSync } from "node:child_process";
import { createWriteStream } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { loadCourse } from "@howdah/course";
import { snortAlerts } from "@howdah/course/data/snort-log";
import type { Bench, Figure } from "./figure.ts";
import { timeProcess } from "./time-process.ts";

const ALERTS = 1_000_000;

/** The alert integration case study as a whole process, on a made-up log in Snort's full format. */
export async function measure({ cli, scratch }: Bench): Promise<Figure[]> {
  const lab = loadCourse().labFolders.get("alert-integration")!;
  const [project, log] = [join(scratch, "project"), join(scratch, "alerts.log")];
  for (const part of ["starter", "solution"]) await cp(join(lab, part), project, { recursive: true });
  await pipeline(function* () {
    for (const { full } of snortAlerts("bench", ALERTS)) yield full;
  }, createWriteStream(log));

  const howdah = [cli, "--data", join(scratch, "data")];
  await timeProcess(process.execPath, [...howdah, "fs", "-put", log, "logs"]);
  const program = join(project, "AlertIntegration.ts");
  const { seconds } = await timeProcess(process.execPath, [...howdah, "run", program, "logs", "out"]);
  const report = String(execFileSync(process.execPath, [...howdah, "fs", "-cat", "out/report.md"]));
  if (!report.includes(`| ${ALERTS.toLocaleString("en-US")} |`)) throw new Error("The report lacks alerts.");
  return [{ name: "Alert integration, a million alerts", value: seconds, unit: "s" }];
}
