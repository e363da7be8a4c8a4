import { defineConfig } from "@playwright/test";
import browserTests from "../playwright.config.ts";

export default defineConfig(browserTests, {
  testDir: ".",
  outputDir: "../../test-results/pictures",
  workers: 1,
});
