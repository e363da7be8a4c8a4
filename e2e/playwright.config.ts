import { defineConfig } from "@playwright/test";
import { launchOptions } from "./browser/support/chromium.ts";

export default defineConfig({
  testDir: "browser",
  testMatch: "*.spec.ts",
  outputDir: "../test-results/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, because tests start real processes and must also pass on a busy machine.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1366, height: 768 },
    locale: "en-US",
    actionTimeout: 60_000,
    screenshot: "only-on-failure",
  },
});
