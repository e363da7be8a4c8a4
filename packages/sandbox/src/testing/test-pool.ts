import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, onTestFinished } from "vitest";
import { buildWorker } from "../build-worker.ts";
import { type PoolOptions, SandboxPool } from "../host/sandbox-pool.ts";

const folder = mkdtempSync(join(tmpdir(), "howdah-worker-"));
const workerPath = join(folder, "worker.js");
let built: Promise<void> | undefined;
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** A pool of real sandboxes on a worker built from the source, closed when the test ends. */
export async function testPool(options: Partial<PoolOptions> = {}) {
  built ??= buildWorker(workerPath);
  await built;
  const pool = new SandboxPool({ workerPath, cores: 2, ...options });
  onTestFinished(() => pool.close());
  return pool;
}
