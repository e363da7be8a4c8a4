// Runs every test that needs no cluster or, given `hadoop`, every test that needs one. Ends with their count.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { JSONReport } from "@playwright/test/reporter";
import type { JsonTestResults } from "vitest/reporters";
import { findChromium } from "../e2e/browser/support/chromium.ts";
import { withCluster } from "../e2e/real-hadoop/cluster/mini-cluster.ts";
import { attempt, attemptTool, fail, root } from "./processes.js";

const playwright = "@playwright/test/cli.js";

function installSystemPackages(...names: string[]): boolean {
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  return (
    process.getuid?.() === 0 &&
    attempt("apt-get", ["update"], options) &&
    attempt("apt-get", ["install", "--yes", "--no-install-recommends", ...names], options)
  );
}

/** A machine that cannot reach Playwright's downloads may still reach its system's packages. */
function installChromium(): boolean {
  return attemptTool(playwright, ["install", "chromium", "--no-shell"]) || installSystemPackages("chromium");
}

function runWithReport<Report>(name: string, run: (reportPath: string) => boolean): [boolean, Report] {
  const reportPath = join(root, "test-results", `${name}.json`);
  rmSync(reportPath, { force: true });
  const succeeded = run(reportPath);
  if (!existsSync(reportPath)) throw new Error(`The ${name} tests ended without a report.`);
  return [succeeded, JSON.parse(readFileSync(reportPath, "utf8"))];
}

function runTests(vitestConfig: string, playwrightConfig: string): void {
  const [unitSucceeded, unit] = runWithReport<JsonTestResults>("unit", (path) =>
    attemptTool("vitest/vitest.mjs", [
      "run",
      `--config=${vitestConfig}`,
      "--reporter=default",
      "--reporter=json",
      `--outputFile=${path}`,
    ]),
  );
  const [browserSucceeded, browser] = runWithReport<JSONReport>("browser", (path) =>
    attemptTool(
      playwright,
      ["test", `--config=${playwrightConfig}`, "--pass-with-no-tests", "--reporter=list,json"],
      {
        env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: path },
      },
    ),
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
}

if (!findChromium() && !installChromium()) {
  fail("Chromium could not be installed. Put it on PATH, or set HOWDAH_CHROMIUM to its path.");
}

if (process.argv[2] === "hadoop") {
  const hasJava = ["javac", "mvn"].every((tool) => attempt(tool, ["-version"], { stdio: "ignore" }));
  if (!hasJava && !installSystemPackages("default-jdk-headless", "maven", "procps")) {
    fail("The cluster needs a JDK, 17 or later, and Maven.");
  }
  await withCluster(() => runTests("e2e/cluster/vitest.config.ts", "e2e/cluster"));
} else runTests("vitest.config.ts", "e2e");
