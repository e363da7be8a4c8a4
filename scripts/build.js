// Builds what has changed. This is also npm's `prepare`, so an install from git is built too.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { attemptNpm, fail, root } from "./processes.js";

const turbo = join(root, "node_modules/turbo/bin/turbo");

// `npm install -g git+…` and `--omit=dev` run `prepare` without the tools that it needs.
if (!existsSync(turbo)) {
  const { npm_config_global, npm_config_prefix, ...env } = process.env;
  if (!attemptNpm(["install", "--include=dev", "--no-save", "--ignore-scripts"], { env })) {
    fail("The build tools could not be installed.");
  }
}

// On stderr, because `npm pack` gives its own answer on stdout.
console.error("Building what has changed…");
const { status, stdout, stderr } = spawnSync(process.execPath, [turbo, "run", "build"], {
  cwd: root,
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
});
if (status !== 0) fail(`${stdout}${stderr}The build failed.`);
