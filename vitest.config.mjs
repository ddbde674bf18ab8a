import { defineConfig } from "vitest/config";
import { RULEBOOK_MODULE, rulebookModuleSource } from "./scripts/rulebook-notes.mjs";
import { testTotals } from "./scripts/test-totals.mjs";

const LONG = "**/*.long.*";

/** What each mode leaves out. With no mode, as in CI, every test runs. `long` also runs the soaks at full size. */
const EXCLUDED = { fast: [LONG, "**/*.{browser,cli}.test.ts", "test/{rulebooks,release}/**"], quick: [LONG] };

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
    exclude: EXCLUDED[mode] ?? [],
    env: { WILDMARCH_SOAK: mode === "long" ? "full" : "", WILDMARCH_ONE_PROFILE: mode === "quick" ? "yes" : "" },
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
