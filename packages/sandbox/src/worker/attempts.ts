import { encodeUtf8 } from "@howdah/engine/bytes/utf8";
import type { Observer } from "@howdah/engine/observe/observer";
import { observerFor } from "@howdah/engine/observe/probe";
import { SortMemory } from "@howdah/engine/sort/sort-memory";
import { runTask, type TaskResult } from "@howdah/engine/task/run-task";
import type { TaskDescription, TaskJob } from "@howdah/engine/task/task-description";
import type { FailurePlace } from "@howdah/engine/task/task-scope";
import { Configuration } from "@howdah/hadoop/conf/configuration";
import type { Diagnosis } from "@howdah/hadoop/errors";
import { seededRandom } from "@howdah/hadoop/jobs/seeded-random";
import { type Runtime, runtime, setRuntime } from "@howdah/hadoop/runtime";
import type { Call, Failure, TaskAdvice } from "../calls.ts";
import type { Shortcuts } from "../lent-files.ts";
import type { Order } from "../orders.ts";
import { inFrames, receive, send } from "./channel.ts";
import { withLogLimit } from "./console.ts";
import { describeAnyFailure, describeFailure } from "./failure.ts";
import { cacheFile } from "./files.ts";
import { Evaluation, type ModuleBody } from "./program.ts";
import { stopWatchingSorts, watchSorts } from "./sort-watch.ts";
import { taskPort } from "./task-port.ts";

const memory = new SortMemory();
const sendReport = inFrames((bytes) => send({ op: "report" }, bytes));

function callerPlace(): Failure["stack"][number] | undefined {
  return describeFailure(new Error()).stack[0];
}

/** Runs tasks for as long as the host sends them, and gives the first order that is not one. */
export function runOrders(body: ModuleBody, base: Runtime): Order {
  let job: TaskJob | undefined;
  for (;;) {
    const order = receive<Order>().header;
    if (order.kind !== "task") return order;
    job = order.job ?? job;
    const attempt = new Attempt(job!, order.task, order.shortcuts);
    send(withLogLimit(order.logBytes, () => attempt.run(body, base)));
  }
}

class Attempt {
  private failure: Failure | undefined;
  private readonly advice: TaskAdvice[] = [];
  private observer: Observer | undefined;

  constructor(
    private readonly job: TaskJob,
    private readonly task: TaskDescription,
    private readonly shortcuts: Shortcuts = {},
  ) {}

  /** Gives the attempt's last frame. The driver may be the caller, so its state is put back. */
  run(body: ModuleBody, base: Runtime): Call {
    const outer = { runtime: runtime(), random: Math.random };
    Math.random = seededRandom(this.task.seed);
    watchSorts((diagnosis) => this.advise(diagnosis));
    try {
      const { counters, status } = this.evaluateAndRun(body, base);
      if (!this.failure)
        return { op: "done", counters: counters.map((row) => [...row]), status, advice: this.advice };
    } catch (error) {
      this.failure ??= describeAnyFailure(error);
    } finally {
      setRuntime(outer.runtime);
      Math.random = outer.random;
      stopWatchingSorts();
      if (this.observer) sendReport(encodeUtf8(JSON.stringify(this.observer.report() ?? null)));
    }
    return { op: "failed", failure: this.failure };
  }

  private evaluateAndRun(body: ModuleBody, base: Runtime): TaskResult {
    const { job, task } = this;
    const cacheFiles = job.cacheFileNames.map((name, id) =>
      cacheFile(name, id, Configuration.fromRecord(job.configuration)),
    );
    setRuntime({ ...base, cacheFiles: () => [...cacheFiles] });
    this.observer = task.probe && observerFor(task.probe, callerPlace);
    const evaluation = new Evaluation(body);
    return runTask(job, task, {
      port: taskPort(this.shortcuts, this.observer, () => this.failure !== undefined),
      cacheFiles,
      memory,
      observer: this.observer,
      advise: (diagnosis) => this.advise(diagnosis),
      lookUp: (id) => evaluation.lookUp(id),
      fail: (error: unknown, place: FailurePlace): never => {
        this.failure ??= { ...describeFailure(error), ...place };
        throw error;
      },
    });
  }

  private advise({ id, details }: Diagnosis): void {
    this.advice.push({ id, details, place: callerPlace() } as TaskAdvice);
  }
}
