import { mkdtemp, rm } from "node:fs/promises";
import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Property } from "@howdah/hadoop/conf/properties";
import type { SandboxPool } from "@howdah/sandbox";
import { Attempt, type JobResources } from "../../built-in/attempt.ts";
import { ShuffleStore } from "../../built-in/shuffle-store.ts";
import type { Task } from "../../built-in/task.ts";
import { problemOf } from "../../run/problems.ts";
import { RunEvents } from "../../run/run-events.ts";
import type { JobFolder } from "../job-folder.ts";
import {
  type AttemptPlace,
  attemptEnding,
  type MapOrder,
  orderOfPath,
  placeOfAttempt,
  planOf,
  type Report,
  type Success,
  statusLine,
  type Ticket,
} from "../messages.ts";
import { nodeFiles } from "./node-files.ts";
import type { Pipes } from "./pipes.ts";
import { recordsOfMap, segmentsOfReduce } from "./shuffle-records.ts";

const PROGRESS_INTERVAL_MS = 500;

/** One attempt that Hadoop has scheduled, served in a sandbox just as the built-in location serves its own. */
export class NodeAttempt {
  private readonly place: AttemptPlace;
  private readonly order: MapOrder | undefined;
  private readonly shuffle: ShuffleStore;
  private readonly printed: Report["printed"][number][] = [];
  private attempt: Attempt | undefined;

  constructor(
    private readonly ticket: Ticket,
    private readonly folder: JobFolder,
    private readonly pipes: Pipes,
    hadoopConf: ReadonlyMap<string, string>,
  ) {
    this.place = placeOfAttempt(hadoopConf.get(Property.attemptId)!);
    this.order = this.place.kind === "map" ? orderOfPath(hadoopConf.get(Property.mapInputFile)!) : undefined;
    this.shuffle = new ShuffleStore(async () => {
      const path = await mkdtemp(resolve("spills-"));
      return { path, remove: () => rm(path, { recursive: true }) };
    }, ticket.limits);
  }

  /** Leaves a report, and gives whether the attempt has succeeded. Calls `onAbandoned` if the JVM stops waiting. */
  async run(pool: SandboxPool, onAbandoned: () => void): Promise<boolean> {
    const startedAtMs = performance.now();
    const timer = setInterval(() => {
      const { progress = 0, status = "" } = this.attempt ?? {};
      this.pipes.report(progress, statusLine(progress, status)).catch(onAbandoned);
    }, PROGRESS_INTERVAL_MS);
    const outcome = await this.perform(pool, onAbandoned).catch((error) => ({ problem: problemOf(error) }));
    // The last lines that were printed become events only now.
    await setImmediate();
    const report = { durationMs: performance.now() - startedAtMs, printed: this.printed, outcome };
    await Promise.all([this.folder.writeReport(attemptEnding(this.place), report), this.shuffle.close()]);
    clearInterval(timer);
    return !("problem" in outcome);
  }

  private async perform(pool: SandboxPool, onAbandoned: () => void): Promise<Success> {
    const { ticket, order, pipes } = this;
    const job = await this.resources(pool);
    const task = await this.task();
    void pipes.abandoned().then(onAbandoned);
    const attempt = new Attempt(job, task, this.place.number, job.run.driver, 0);
    this.attempt = attempt;
    const { counters, status, advice } = await attempt.run();
    attempt.worker.kill();
    if (order) {
      const place = { rank: order.rank, maps: ticket.maps, reducers: job.plan.taskJob.reducers };
      for await (const output of recordsOfMap([...attempt.segments.values()], place))
        await pipes.emit(...output);
    }
    await attempt.outputs.finish();
    const files = attempt.outputs.files.map(({ name, lengthBytes, staged }) => ({
      name,
      lengthBytes,
      stagedPath: this.folder.stagedPathOf(staged),
    }));
    return { counters, status, advice, files };
  }

  private async task(): Promise<Task> {
    const { order, place, shuffle: store } = this;
    const index = place.task;
    if (order) return { kind: "map", index, split: order.split, inputBytes: order.split.length };
    const { maps } = this.ticket;
    const segments = await segmentsOfReduce(this.pipes.records(), { partition: index, maps, store });
    const inputBytes = segments.reduce((sum, segment) => sum + segment.lengthBytes, 0);
    return { kind: "reduce", index, segments, inputBytes };
  }

  /** A run of one worker, which stands where the driver does in uber mode. */
  private async resources(pool: SandboxPool): Promise<JobResources> {
    const { args, code, sourceMap, limits, user } = this.ticket;
    const plan = planOf(this.ticket, []);
    const fileSystem = this.folder.taskFileSystem();
    const { pinned, localFiles } = nodeFiles(plan, fileSystem);
    const crew = await pool.admit({ ...limits, user });
    const worker = crew.start({ role: "tasks", args, homeDirectory: fileSystem.workingDirectory }, code);
    const events = new RunEvents((event) => {
      if (event.type === "output") this.printed.push({ stream: event.stream, text: event.text });
    });
    const run = {
      ...{ number: 0, args, code, sourceMap, fileSystem, localFiles, limits, events, crew },
      cores: 1,
      driver: worker,
      idleWorkers: [],
      startTaskWorker: () => worker,
      taskLogBytes: limits.taskLogBytes,
    };
    return { run, plan, pinned, shuffle: this.shuffle };
  }
}
