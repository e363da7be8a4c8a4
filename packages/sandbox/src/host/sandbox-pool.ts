import { availableParallelism, totalmem } from "node:os";
import type { LentFile } from "../lent-files.ts";
import { Admission, type AdmissionRequest } from "./admission.ts";
import { BackgroundQueue, type BackgroundRequest } from "./background-queue.ts";
import { Crew, type CrewBudget } from "./crew.ts";
import { Rush } from "./rush.ts";
import { type SpawnOptions, spawnDeno } from "./spawn-deno.ts";
import { Watchdog, type WatchdogLimits } from "./watchdog.ts";
import { LOW_PRIORITY, Worker } from "./worker.ts";

export interface PoolOptions extends Partial<WatchdogLimits> {
  /** What `buildWorker` wrote. */
  readonly workerPath: string;
  /** Where the `deno` package is not installed, as on a node of a cluster. */
  readonly denoPath?: string;
  /** How many started processes to keep ready. */
  readonly spares?: number;
  /** How many tasks of one run may run at once. */
  readonly cores?: number;
  /**
   * Whether the pool serves one run and is then closed. That run's driver keeps its priority, and used
   * spares are not replaced.
   */
  readonly servesOneRun?: boolean;
}

/**
 * Past this a run leaves its slot and drops in priority, so that short runs never wait behind long ones.
 * By the clock, short runs would pass for long ones just when the host is busy.
 */
const SHORT_RUN_CPU_MS = 300;
/** Of processes that start while runs wait: below the host, which must answer others, and above long runs. */
const CROWD_PRIORITY = 5;
/** For each core. This many waiting runs are a rush. */
const RUSH_RUNS = 8;
/** For each core. Past it the host is crowded. */
const CROWDED_MEGABYTES = 768;
/** New runs and extra workers are let in only below this share of their limit of memory. */
const ADMISSION_SHARE = 0.75;
/** Starting a process blocks the event loop briefly, so it waits until a run's last events are out. */
const REFILL_DELAY_MS = 20;
/** While a spare is left, it also leaves the cores to a browser on this machine until the result is drawn. */
const UNHURRIED_REFILL_DELAY_MS = 150;

/** All sandboxed processes of one host. Each serves one run, and is then killed. */
export class SandboxPool {
  readonly cores: number;
  private readonly limits: WatchdogLimits;
  private readonly watchdog: Watchdog;
  private readonly admission: Admission;
  private readonly background: BackgroundQueue;
  private readonly rush: Rush;
  private readonly crews = new Set<Crew>();
  private spares: Worker[] = [];
  private isCrowded = false;
  private isClosed = false;

  constructor(private readonly options: PoolOptions) {
    const hostBytes = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
    this.cores = options.cores ?? availableParallelism();
    const {
      memoryMegabytes = 1024,
      stallSeconds = 10,
      totalMemoryMegabytes = (hostBytes / 2 ** 20) * 0.6,
      crowdedMegabytes = options.servesOneRun
        ? totalMemoryMegabytes
        : Math.min(totalMemoryMegabytes, CROWDED_MEGABYTES * Math.max(2, this.cores)),
    } = options;
    this.limits = { memoryMegabytes, stallSeconds, totalMemoryMegabytes, crowdedMegabytes };
    this.watchdog = new Watchdog(this.limits, () => this.admission.advance());
    this.admission = new Admission(
      2 * this.cores,
      () => this.isWellBelow(totalMemoryMegabytes),
      (crowd) => this.makeWayFor(crowd),
    );
    this.background = new BackgroundQueue(2 * this.cores, () => this.admission.hasRoom);
    this.rush = new Rush(RUSH_RUNS * this.cores);
    this.refill();
  }

  /** The processes that runs are using, oldest first. */
  get processIds(): number[] {
    return [...this.crews].flatMap((crew) => crew.living.map((worker) => worker.processId!));
  }

  /** Waits for the run's turn. The caller must close the crew. */
  async admit(request: AdmissionRequest & BackgroundRequest & CrewBudget): Promise<Crew> {
    const isBackground = request.giveWay !== undefined;
    const slot = isBackground ? undefined : await this.admission.admit(request);
    const admitted = slot ?? (await this.background.admit(request));
    const crew: Crew = new Crew(request, {
      take: (onCpuTime, files) => {
        const worker = this.take(onCpuTime, isBackground, files);
        // Tasks wait for the host and for V8's compiler, which would else queue behind them for a core.
        if (this.options.servesOneRun && crew.living.length > 0)
          worker.lowerPriority(LOW_PRIORITY, "main-thread");
        return worker;
      },
      untoldCpuMs: (worker) => this.watchdog.untoldCpuMs(worker),
      hasRoom: () =>
        !isBackground &&
        this.isWellBelow(this.limits.crowdedMegabytes) &&
        (crew.isHeld || this.busyTaskWorkers() < 2 * this.cores),
      onBusy: (cpuMs) => {
        if (cpuMs < SHORT_RUN_CPU_MS) return slot?.keepSlot();
        if (!this.options.servesOneRun) crew.lowerPriority();
        slot?.leaveSlot();
      },
      release: () => {
        this.crews.delete(crew);
        admitted.release();
        const delayMs = this.spares.length > 0 ? UNHURRIED_REFILL_DELAY_MS : REFILL_DELAY_MS;
        if (!this.options.servesOneRun) setTimeout(() => this.refill(), delayMs).unref();
      },
    });
    if (isBackground) crew.lowerPriority();
    this.crews.add(crew);
    return crew;
  }

  /** Kills every process, and settles when they are gone. */
  async close(): Promise<void> {
    this.isClosed = true;
    for (const spare of this.spares) spare.kill();
    await Promise.all([
      ...this.spares.map((spare) => spare.exited),
      ...[...this.crews].map((crew) => crew.close()),
    ]);
  }

  private makeWayFor(crowd: number): void {
    this.isCrowded = crowd > 0;
    if (this.isCrowded) this.background.giveWay();
    else this.background.advance();
    // A crowd that waits for memory needs the long runs to end.
    const pauses = this.rush.pausesLongRuns(this.isWellBelow(this.limits.totalMemoryMegabytes) ? crowd : 0);
    for (const crew of this.crews) crew.giveWayToRush(pauses);
  }

  /** The first process of each run is its driver. */
  private busyTaskWorkers(): number {
    return [...this.crews].reduce((sum, crew) => sum + (crew.isHeld ? 0 : crew.living.length - 1), 0);
  }

  private isWellBelow(megabytes: number): boolean {
    return this.watchdog.totalMegabytes < megabytes * ADMISSION_SHARE;
  }

  private take(
    onCpuTime: (milliseconds: number) => void,
    isBackground: boolean,
    files?: readonly LentFile[],
  ): Worker {
    if (this.isClosed) throw new Error("The sandbox pool is closed");
    this.spares = this.spares.filter((spare) => spare.isAlive);
    // The last spare is kept for a run.
    const takesSpare = !files && this.spares.length > (isBackground ? 1 : 0);
    const worker = takesSpare ? this.spares.shift()! : this.spawn({ files });
    this.watchdog.watch(worker, onCpuTime);
    return worker;
  }

  private refill(): void {
    if (this.isClosed) return;
    const hasTimeToSpare = !this.options.servesOneRun && this.crews.size === 0;
    while (this.spares.length < (this.options.spares ?? 0)) this.spares.push(this.spawn({ hasTimeToSpare }));
  }

  private spawn(options: SpawnOptions): Worker {
    const { memoryMegabytes } = this.limits;
    const { workerPath, denoPath } = this.options;
    const worker = new Worker(
      spawnDeno(workerPath, memoryMegabytes, { ...options, denoPath }),
      memoryMegabytes,
      workerPath,
    );
    if (this.isCrowded) worker.lowerPriority(CROWD_PRIORITY);
    return worker;
  }
}
