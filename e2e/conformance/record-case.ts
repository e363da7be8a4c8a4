import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isStreamingEntry } from "@howdah/protocol/streaming";
import { javaOptions, STREAMING_CLASS } from "../real-hadoop/local-runner.ts";
import { type Case, HOME, type JobCounters, jobCounters, SCRIPTS } from "./case.ts";

/** Runs a case's Java program on real Hadoop, and rewrites what the case expects. */
export function recordCase(spec: Case): void {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "howdah-record-")));
  try {
    const home = join(scratch, "home");
    for (const folder of ["", ...(spec.emptyDirs ?? [])]) mkdirSync(join(home, folder), { recursive: true });
    if (existsSync(join(spec.folder, "hdfs"))) cpSync(join(spec.folder, "hdfs"), home, { recursive: true });
    if (isStreamingEntry(spec.program)) cpSync(SCRIPTS, home, { recursive: true });
    const { stdout, log } = runJava(spec, scratch, home);

    const expected = join(spec.folder, "expected");
    rmSync(expected, { recursive: true, force: true });
    if (spec.output) {
      cpSync(join(home, spec.output), expected, {
        recursive: true,
        filter: (path) => !path.endsWith(".crc"),
      });
    }
    const error = /^(?:Exception in thread "main"|java\.lang\.Exception:) (.*\n)/m.exec(log)?.[1];
    const counters = `${JSON.stringify(countersIn(log), null, 2)}\n`;
    for (const [name, text] of Object.entries({
      "counters.json": counters,
      "stdout.txt": stdout,
      "error.txt": error,
    })) {
      if (text) writeFileSync(join(spec.folder, name), text);
      else rmSync(join(spec.folder, name), { force: true });
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function runJava(spec: Case, scratch: string, home: string): { stdout: string; log: string } {
  const mainClass = isStreamingEntry(spec.program) ? STREAMING_CLASS : spec.program;
  const args = ["-XX:TieredStopAtLevel=1", ...javaOptions(scratch, "INFO"), mainClass, ...spec.args];
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  const run = spawnSync("java", args, { cwd: home, env, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (run.error) throw run.error;
  const log = run.stderr.replaceAll(`file:${home}`, HOME).replaceAll(home, HOME);
  if (run.status !== spec.exitCode) {
    throw new Error(
      `${log}\n${spec.name} ended with code ${run.status}, but case.json says ${spec.exitCode}.`,
    );
  }
  return { stdout: run.stdout, log };
}

/** One entry for each job that succeeded, read from the client's log. */
function countersIn(log: string): JobCounters[] {
  const jobs = log.split("INFO number of splits:").slice(1);
  return jobs.flatMap((job) => {
    const report = /completed successfully\n(?:.*\n)*?INFO Counters: \d+\n((?:\t.*\n)*)/.exec(job)?.[1];
    if (report === undefined) return [];
    const groups = [...report.matchAll(/^\t([^\t].*)\n((?:\t\t.*\n)*)/gm)].map(([, group, lines]) => {
      const counters = [...lines!.matchAll(/^\t\t(.*)=(.*)$/gm)].map(([, name, value]) => [
        name,
        Number(value),
      ]);
      return [group, Object.fromEntries(counters)];
    });
    return [jobCounters(Number.parseInt(job, 10), Object.fromEntries(groups))];
  });
}
