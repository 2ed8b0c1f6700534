import { defineConfig } from "vitest/config";

// The contract of a database is all that the use cases do with it, so their tests run on both engines.
const CONTRACT = ["db/*.test.ts", "lib/!(base|core|preview|words)/**/*.test.ts"];
// These replace a module with `vi.mock`, which works only on modules that are loaded afresh.
const MOCKING = ["server/secrets.test.ts"];

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    globalSetup: ["harness/unit/bundle-worker.mjs"],
    setupFiles: ["harness/unit/setup.ts"],
    // Files share their process's modules, threads and solved tables. Loading those for each takes as long as the tests.
    isolate: false,
    // The default leaves a core idle, and on two that is half.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: "sqlite", include: ["{app,bin,db,lib,server}/**/*.test.ts"], exclude: MOCKING },
      },
      { extends: true, test: { name: "isolated", include: MOCKING, isolate: true } },
      ...(process.env.TEST_POSTGRES_URL
        ? [
            {
              extends: true as const,
              test: { name: "postgres", include: CONTRACT, env: { TEST_ENGINE: "postgres" } },
            },
          ]
        : []),
    ],
  },
});
