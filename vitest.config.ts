import { defineConfig } from "vitest/config";

// The contract of a database is all that the use cases do with it, so their tests run on both engines.
const CONTRACT = ["db/*.test.ts", "lib/{accounts,clubs,notify,play,stats,workflows}/*.test.ts"];

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    globalSetup: ["harness/unit/bundle-worker.mjs"],
    setupFiles: ["harness/unit/setup.ts"],
    // The default leaves a core idle, and on two that is half.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: "sqlite", include: ["{app,bin,db,lib,server}/**/*.test.ts"] } },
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
