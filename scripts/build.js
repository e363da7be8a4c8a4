// Builds what has changed. This is also npm's `prepare`, so an install from git is built too.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { attemptNpm, attemptTool, fail, root } from "./processes.js";

const turbo = "turbo/bin/turbo";

// `npm install -g git+…` and `--omit=dev` run `prepare` without the tools that it needs.
if (!existsSync(join(root, "node_modules", turbo))) {
  const { npm_config_global, npm_config_prefix, ...env } = process.env;
  if (!attemptNpm(["install", "--include=dev", "--no-save", "--ignore-scripts"], { env })) {
    fail("The build tools could not be installed.");
  }
}

// To stderr, because `npm pack` gives its own answer on stdout.
const options = { env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" }, stdio: ["ignore", 2, 2] };
if (!attemptTool(turbo, ["run", "build"], options)) fail("The build failed.");
