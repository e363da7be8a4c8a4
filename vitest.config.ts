import { defaultExclude, defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages,e2e,scripts}/**/*.test.{ts,tsx}"],
    exclude: [...defaultExclude, "e2e/cluster/**"],
    // Generous, because tests start real processes and must also pass on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
