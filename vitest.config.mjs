import { defineConfig } from "vitest/config";
import { RULEBOOK_MODULE, rulebookModuleSource } from "./scripts/rulebook-notes.mjs";

export default defineConfig({
  plugins: [
    {
      name: "rulebook-notes",
      resolveId: (id) => (id === RULEBOOK_MODULE ? id : undefined),
      load: (id) => (id === RULEBOOK_MODULE ? rulebookModuleSource() : undefined),
    },
  ],
  test: { include: ["test/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000, watch: false },
});
