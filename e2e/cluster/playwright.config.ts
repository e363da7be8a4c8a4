import { defineConfig } from "@playwright/test";
import usual from "../playwright.config.ts";

export default defineConfig({
  ...usual,
  testDir: ".",
  outputDir: "../../test-results/cluster",
  workers: 1,
  // A job on YARN starts several JVMs.
  timeout: 600_000,
  expect: { timeout: 240_000 },
  use: { ...usual.use, actionTimeout: 240_000 },
});
