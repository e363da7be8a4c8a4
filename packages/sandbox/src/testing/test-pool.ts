import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, onTestFinished } from "vitest";
import { buildPython } from "../build-python.ts";
import { buildWorker } from "../build-worker.ts";
import { runtimesFolder } from "../host/runtime-files.ts";
import { type PoolOptions, SandboxPool } from "../host/sandbox-pool.ts";

const folder = mkdtempSync(join(tmpdir(), "howdah-worker-"));
const workerPath = join(folder, "worker.js");
let built: Promise<unknown> | undefined;
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** A pool of real sandboxes on a worker built from the source, closed when the test ends. */
export async function testPool(options: Partial<PoolOptions> = {}) {
  built ??= Promise.all([
    buildWorker(workerPath),
    buildPython().then((python) => symlinkSync(python, runtimesFolder(workerPath), "junction")),
  ]);
  await built;
  const pool = new SandboxPool({ workerPath, cores: 2, ...options });
  onTestFinished(() => pool.close());
  return pool;
}
