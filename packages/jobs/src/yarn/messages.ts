import type { InputSplit } from "@howdah/engine/input/open-split";
import { Configuration } from "@howdah/hadoop/conf/configuration";
import type { CounterRow } from "@howdah/hadoop/jobs/counters";
import type { ClusterSettings } from "@howdah/hdfs/cluster/cluster-settings";
import type { Problem } from "@howdah/protocol/problem";
import type { TaskAdvice } from "@howdah/sandbox";
import type { JobPlan } from "../planning/plan-job.ts";
import type { RunLimits } from "../run/limits.ts";

// What the server and the task hosts on the nodes tell each other. Hadoop reads none of it.

/** The names of files in a container's working folder. */
export const InContainer = {
  launcher: "task-host.sh",
  deno: "deno",
  taskHost: "task-host.js",
  bzip2Worker: "bzip2-worker.js",
  worker: "worker.js",
  ticket: "ticket.json",
  cacheFile: (id: number): string => `cache-${id}`,
} as const;

/** The only calls of the API that a task on a cluster cannot make. */
export const LOCAL_CALLS = ["copyFromLocalFile", "copyToLocalFile"];

export function onlyInMain(call: string): string {
  return `On a cluster only main can call ${call}, because the nodes do not have the project's files. Hand a file to tasks with -files or addCacheFile.`;
}

/** All that a node knows of a job. It leaves out the splits, of which each map gets its own. */
export interface Ticket {
  readonly applicationId: string;
  readonly settings: ClusterSettings;
  readonly user: string;
  readonly plan: Omit<JobPlan, "conf" | "splits" | "inputFiles">;
  readonly maps: number;
  readonly args: readonly string[];
  readonly code: string;
  readonly sourceMap: string;
  readonly limits: RunLimits;
}

export function planOf({ plan }: Ticket, splits: readonly InputSplit[]): JobPlan {
  const conf = Configuration.fromRecord(plan.taskJob.configuration);
  return { ...plan, conf, splits, inputFiles: [...new Set(splits.map((split) => split.path))] };
}

export interface MapOrder {
  readonly split: InputSplit;
  /** The map's place in the order of the input, in which its values reach a reducer. */
  readonly rank: number;
}

/** To Hadoop, a map's order is the path of its split. In this form no character of it has a meaning. */
export function pathOfOrder(order: MapOrder): string {
  return `/${Buffer.from(JSON.stringify(order)).toString("base64url")}`;
}

export function orderOfPath(path: string): MapOrder {
  return JSON.parse(Buffer.from(path.slice(1), "base64url").toString());
}

export interface AttemptPlace {
  readonly kind: "map" | "reduce";
  readonly task: number;
  readonly number: number;
}

/** The ids of an attempt in Hadoop and in Howdah differ only before this ending, as in `m_000003_0`. */
export function attemptEnding({ kind, task, number }: AttemptPlace): string {
  return `${kind[0]}_${String(task).padStart(6, "0")}_${number}`;
}

export function placeOfAttempt(id: string): AttemptPlace {
  const [letter, task, number] = id.split("_").slice(-3);
  return { kind: letter === "m" ? "map" : "reduce", task: Number(task), number: Number(number) };
}

/** Hadoop's own figure says how much a reducer has been given, not how much it has done. */
export function statusLine(progress: number, status: string): string {
  return `${Math.floor(progress * 100)}% ${status}`;
}

export function readStatusLine(line: string): { progress: number; status: string } {
  // Hadoop may append the name of its phase.
  const [, percent = 0, status = ""] = /^(\d+)% ?(.*?)( > (map|sort|reduce))?$/s.exec(line) ?? [];
  return { progress: Number(percent) / 100, status };
}

export interface Success {
  readonly counters: readonly CounterRow[];
  readonly status: string;
  readonly advice: readonly TaskAdvice[];
  readonly files: readonly { name: string; lengthBytes: number; stagedPath: string }[];
}

/** What an attempt leaves in the job's folder, before it tells Hadoop that it has ended. */
export interface Report {
  readonly durationMs: number;
  readonly printed: readonly { stream: "stdout" | "stderr"; text: string }[];
  readonly outcome: Success | { readonly problem: Problem };
}
