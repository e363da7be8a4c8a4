export type { Call, CallOf, Failure, SubmittedJob, TaskAdvice } from "./calls.ts";
export { MAX_BODY_BYTES, MIN_LOG_LINE_BYTES } from "./frames.ts";
export type { Crew } from "./host/crew.ts";
export { runScript, type Script } from "./host/run-script.ts";
export { type PoolOptions, SandboxPool } from "./host/sandbox-pool.ts";
export type { Frame, Worker } from "./host/worker.ts";
export { WorkerGone } from "./host/worker-gone.ts";
export type { Greeting, Order } from "./orders.ts";
