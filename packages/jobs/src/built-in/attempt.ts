import type { Probe } from "@howdah/engine/observe/probe";
import type { TaskDescription, TaskJob } from "@howdah/engine/task/task-description";
import type { PinnedFiles } from "@howdah/hdfs/file-system";
import type { CallOf, Frame, Worker } from "@howdah/sandbox";
import type { JobPlan } from "../planning/plan-job.ts";
import type { JobKeeper } from "../replay/job-keeper.ts";
import { OutputDigest } from "../replay/output-digest.ts";
import { ProblemError } from "../run/problems.ts";
import type { Run } from "../run/run.ts";
import { errorOfFailure } from "../serving/answer.ts";
import { answerRead, type FileSource, fileSource, type Source } from "../serving/file-source.ts";
import { ProgramFiles } from "../serving/program-files.ts";
import { LOG_CUT, loggedBytes, ProgramLog } from "../serving/program-log.ts";
import { AttemptOutputs } from "./attempt-outputs.ts";
import type { Lender } from "./lending/lender.ts";
import type { Loan } from "./lending/loan.ts";
import { Segment, type ShuffleStore } from "./shuffle-store.ts";
import type { Task } from "./task.ts";
import type { Throttle } from "./throttle.ts";

/** Far more than spills of the smallest useful buffer make; it bounds what the host must remember. */
const MAX_SEGMENTS_PER_ATTEMPT = 1_000_000;
/** Of an observer's JSON, which is parsed on the host's event loop. */
const MAX_REPORT_BYTES = 16 << 20;

/** What the attempts of one job share. */
export interface JobResources {
  readonly run: Run;
  readonly plan: JobPlan;
  readonly pinned: PinnedFiles;
  readonly shuffle: ShuffleStore;
  readonly keeper?: JobKeeper | undefined;
  readonly lender?: Lender | undefined;
}

const lastJobs = new WeakMap<Worker, TaskJob>();

/** The host's side of one try at a task. */
export class Attempt {
  readonly id: string;
  readonly outputs: AttemptOutputs;
  /** By id: a reduce task's input, and then whatever the attempt has written. */
  readonly segments: Map<number, Segment>;
  readonly digest = new OutputDigest();
  progress = 0;
  status = "";
  /** A replay sets it before `run`. */
  probe: Probe | undefined;
  /** Set in slow motion, and once the attempt is slowed. */
  throttle: Throttle | undefined;

  private readonly taskId: string;
  private readonly loan: Loan | undefined;
  private readonly files: ProgramFiles;
  private readonly opened = new Map<string, FileSource>();
  private readonly logBytes: number;
  private readonly log: ProgramLog;
  private isLogCut = false;
  private readonly reported: Buffer[] = [];
  private reportedBytes = 0;
  private writing: Promise<void> = Promise.resolve();

  constructor(
    private readonly job: JobResources,
    readonly task: Task,
    readonly number: number,
    readonly worker: Worker,
    /** Which of the job's workers this is. */
    readonly lane: number,
  ) {
    const { run, plan } = job;
    const name = `${plan.stamp}_${task.kind[0]}_${String(task.index).padStart(6, "0")}`;
    this.taskId = `task_${name}`;
    this.id = `attempt_${name}_${number}`;
    this.probe = run.variation?.probe;
    // The first attempt may have died of a lent file, and only the host could tell why.
    this.loan = number === 0 ? job.lender?.loanTo(worker) : undefined;
    this.segments = new Map(task.kind === "reduce" ? task.segments.entries() : []);
    this.outputs = new AttemptOutputs(
      run.fileSystem,
      `-${String(task.index).padStart(5, "0")}`,
      plan.outputExtension,
    );
    this.files = new ProgramFiles(run, worker, job.keeper);
    // Once the run's share is used up and that has been said, later attempts print nothing.
    this.logBytes = Math.min(run.limits.attemptLogBytes, run.taskLogBytes);
    this.log = new ProgramLog(run.events, this.logBytes, this.id);
  }

  /** Serves the attempt to its end. Throws ProblemError if the program fails, WorkerGone if its process does. */
  async run(): Promise<CallOf<"done">> {
    const { worker } = this;
    const { run, plan } = this.job;
    const job = lastJobs.get(worker) === plan.taskJob ? undefined : plan.taskJob;
    lastJobs.set(worker, plan.taskJob);
    worker.hasProgressed = true;
    try {
      const shortcuts = this.loan?.shortcutsFor(this.task);
      await worker.send({ kind: "task", job, task: this.description(), logBytes: this.logBytes, shortcuts });
      for (;;) {
        const frame = await worker.receive();
        const { call } = frame;
        if (!this.mayOvertakeWrite(call)) await this.writing;
        if (call.op === "done") {
          if (this.throttle) await this.throttle.reach(1);
          for (const advice of call.advice) run.advisor?.addFromTask(advice, run.sourceMap);
          return call;
        }
        if (call.op === "failed") throw errorOfFailure(worker, call.failure, run.sourceMap);
        await this.serve(frame);
      }
    } catch (error) {
      // Unless the program itself ended the attempt, the worker is still in the middle of it.
      if (!(error instanceof ProblemError)) worker.kill();
      throw error;
    } finally {
      await this.writing.catch(() => {});
      run.variation?.onReport?.(this.task, this.report());
      await Promise.all([this.files.close(), ...[...this.opened.values()].map((source) => source.close())]);
    }
  }

  /** What the probe's observer saw, if it got as far as saying so. */
  report(): unknown {
    try {
      return JSON.parse(Buffer.concat(this.reported).toString());
    } catch {
      return undefined;
    }
  }

  private description(): TaskDescription {
    const { task, taskId } = this;
    const common = {
      index: task.index,
      taskId,
      attemptId: this.id,
      seed: `${this.job.plan.seed}/${task.kind}/${task.index}`,
      probe: this.probe,
    };
    return task.kind === "map"
      ? { ...common, kind: "map", split: task.split }
      : { ...common, kind: "reduce", segmentBytes: task.segments.map((segment) => segment.lengthBytes) };
  }

  private async serve(frame: Frame): Promise<void> {
    const { worker } = this;
    const { call, body, bodyBytes } = frame;
    switch (call.op) {
      case "log":
        return this.print(call.stream, frame);
      case "progress":
        worker.hasProgressed = true;
        this.status = call.status;
        if (this.throttle) await this.throttle.reach(call.fraction);
        this.progress = call.fraction;
        return;
      case "read":
        return call.source === "file"
          ? this.files.serve(frame)
          : answerRead(worker, this.sourceFor(call), call);
      case "catchUp":
        worker.hasProgressed = true;
        return worker.send({ kind: "result" });
      case "writeSegment":
        return this.writeSegment(call, frame);
      case "createOutput": {
        const isFirst = this.outputs.files.length === 0;
        return this.outputs.create(call.name, isFirst ? this.loan?.takeOutput(this.task) : undefined);
      }
      case "writeOutput":
        return this.writeOutput(call, frame);
      case "report":
        this.reportedBytes += bodyBytes;
        if (!this.probe || this.reportedBytes > MAX_REPORT_BYTES)
          throw worker.refuse("that is too much to report");
        this.reported.push(Buffer.concat(body));
        return;
      default:
        return this.files.serve(frame);
    }
  }

  private async writeSegment(call: CallOf<"writeSegment">, { body, bodyBytes }: Frame): Promise<void> {
    const { shuffle } = this.job;
    const lent = this.task.kind === "map" ? this.loan?.spill : undefined;
    const lengthBytes = lent ? (call.lentBytes ?? 0) : bodyBytes;
    const segment = this.segmentFor(call, lengthBytes);
    const place = lent && { file: lent.handle, fileOffset: lent.lengthBytes };
    const pieces = lent ? [await lent.take(lengthBytes)] : body;
    this.worker.hasProgressed = true;
    if (this.task.kind === "map") this.digest.add(`segment ${call.partition}`, pieces);
    this.writeBehind(
      place
        ? shuffle.adopt(segment, place, lengthBytes)
        : shuffle.append(segment, this.lane, body, lengthBytes),
    );
  }

  private async writeOutput({ id, lentBytes = 0 }: CallOf<"writeOutput">, { body }: Frame): Promise<void> {
    const file = this.outputs.files[id];
    if (!file) throw this.worker.refuse("that output is not open");
    this.worker.hasProgressed = true;
    this.digest.add(file.name, file.lent ? [await file.lent.file.take(lentBytes)] : body);
    this.writeBehind(file.lent ? file.grow(lentBytes) : file.write(body));
  }

  /** A failure ends the attempt at the next frame that waits for the write, which the last one does. */
  private writeBehind(write: Promise<void>): void {
    this.writing = write;
    write.catch(() => {});
  }

  /** The worker stands still until it has its input, which no write of its own can change. */
  private mayOvertakeWrite(call: Frame["call"]): boolean {
    if (call.op !== "read") return false;
    return call.source === "input" || (call.source === "segment" && call.id < this.inputSegmentCount);
  }

  private get inputSegmentCount(): number {
    return this.task.kind === "reduce" ? this.task.segments.length : 0;
  }

  private print(stream: "stdout" | "stderr", frame: Frame): void {
    const { run } = this.job;
    if (this.isLogCut || run.taskLogBytes < 0) return;
    // Line by line, since attempts that run side by side draw on the same share.
    run.taskLogBytes -= loggedBytes(frame);
    if (run.taskLogBytes >= 0 && this.log.print(stream, frame)) return;
    this.isLogCut = true;
    run.events.print("stderr", LOG_CUT, this.id);
  }

  private sourceFor({ source, id }: CallOf<"read">): Source {
    const { task, job } = this;
    const file =
      source === "cache" ? job.plan.cacheFiles[id] : source === "input" && task.kind === "map" && task.split;
    if (!file) {
      const segment = source === "segment" && this.segments.get(id);
      if (segment) return segment;
      throw this.worker.refuse(`this task has no such ${source}`);
    }
    const tree = "isLocal" in file && file.isLocal ? job.run.localFiles : job.pinned;
    const key = source === "cache" ? `${id}` : source;
    return {
      read: async (target, position) => {
        if (!this.opened.has(key)) this.opened.set(key, fileSource(file.path, await tree.open(file.path)));
        return this.opened.get(key)!.read(target, position);
      },
    };
  }

  private segmentFor({ id, partition }: CallOf<"writeSegment">, bodyBytes: number): Segment {
    const { segments, inputSegmentCount: inputCount } = this;
    if (id < inputCount || partition >= this.job.plan.taskJob.reducers || bodyBytes === 0) {
      throw this.worker.refuse("this task cannot write that segment");
    }
    if (segments.size - inputCount >= MAX_SEGMENTS_PER_ATTEMPT) {
      throw this.worker.refuse("the task spilled too often; raise mapreduce.task.io.sort.mb");
    }
    if (!segments.has(id)) segments.set(id, new Segment(partition));
    return segments.get(id)!;
  }
}
