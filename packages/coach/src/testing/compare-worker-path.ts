import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { buildCompareWorker } from "../compare/build-compare-worker.ts";

const folder = mkdtempSync(join(tmpdir(), "howdah-compare-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

export const compareWorkerPath = join(folder, "compare-worker.mjs");
await buildCompareWorker(compareWorkerPath);
