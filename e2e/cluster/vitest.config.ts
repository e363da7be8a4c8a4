import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["e2e/cluster/*.test.ts"],
    // The files share one cluster, and one of them stops its NameNode.
    fileParallelism: false,
    maxConcurrency: 2,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
