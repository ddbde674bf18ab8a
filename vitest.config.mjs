import { defineConfig } from "vitest/config";
import { RULEBOOK_MODULE, rulebookModuleSource } from "./scripts/rulebook-notes.mjs";
import { testTotals } from "./scripts/test-totals.mjs";

// `--mode fast` leaves out the tests that start another program. `--mode long` runs the soaks at full size.
export default defineConfig(({ mode }) => ({
  plugins: [
    {
      name: "rulebook-notes",
      resolveId: (id) => (id === RULEBOOK_MODULE ? id : undefined),
      load: (id) => (id === RULEBOOK_MODULE ? rulebookModuleSource() : undefined),
    },
  ],
  test: {
    include: ["test/**/*.test.ts"],
    exclude: mode === "fast" ? ["**/*.{browser,cli}.test.ts"] : [],
    env: { WILDMARCH_SOAK: mode === "long" ? "full" : "" },
    globalSetup: ["scripts/test-temp-folder.mjs"],
    setupFiles: ["test/support/setup.ts"],
    reporters: ["default", testTotals],
    // Each worker may drive a browser, so two keep a small machine busy.
    minThreads: 1,
    // A fresh worker for each file would load and warm up the whole core again.
    isolate: false,
    maxThreads: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    watch: false,
  },
}));
