// Runs every test, and ends with the count of them all.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { JSONReport } from "@playwright/test/reporter";
import type { JsonTestResults } from "vitest/reporters";
import { findChromium } from "../e2e/browser/support/chromium.ts";
import { attempt, attemptTool, fail, root } from "./processes.js";

const playwright = "@playwright/test/cli.js";

function installChromium(): boolean {
  if (attemptTool(playwright, ["install", "chromium", "--no-shell"])) return true;
  // A machine that cannot reach Playwright's downloads may still reach its system's packages.
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  return (
    process.getuid?.() === 0 &&
    attempt("apt-get", ["update"], options) &&
    attempt("apt-get", ["install", "--yes", "--no-install-recommends", "chromium"], options)
  );
}

function runWithReport<Report>(name: string, run: (reportPath: string) => boolean): [boolean, Report] {
  const reportPath = join(root, "test-results", `${name}.json`);
  rmSync(reportPath, { force: true });
  const succeeded = run(reportPath);
  if (!existsSync(reportPath)) fail(`The ${name} tests ended without a report.`);
  return [succeeded, JSON.parse(readFileSync(reportPath, "utf8"))];
}

if (!findChromium() && !installChromium()) {
  fail("Chromium could not be installed. Put it on PATH, or set HOWDAH_CHROMIUM to its path.");
}

const [unitSucceeded, unit] = runWithReport<JsonTestResults>("unit", (path) =>
  attemptTool("vitest/vitest.mjs", ["run", "--reporter=default", "--reporter=json", `--outputFile=${path}`]),
);
const [browserSucceeded, browser] = runWithReport<JSONReport>("browser", (path) =>
  attemptTool(playwright, ["test", "--config=e2e", "--reporter=list,json"], {
    env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: path },
  }),
);

// A runner can fail with no failed test, as when a file does not load. That counts as one failure.
const countFailures = (succeeded: boolean, count: number): number => Math.max(count, succeeded ? 0 : 1);
const passed = unit.numPassedTests + browser.stats.expected;
const failed =
  countFailures(unitSucceeded, unit.numFailedTests) +
  countFailures(browserSucceeded, browser.stats.unexpected);
const skipped = unit.numPendingTests + unit.numTodoTests + browser.stats.skipped;
console.log(`\n${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`);
process.exitCode = failed > 0 ? 1 : 0;
