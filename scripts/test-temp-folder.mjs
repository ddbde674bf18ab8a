import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives this run a new folder for its temporary files and shared builds. Returns a function that removes it. */
export default function useTempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "wildmarch-"));
  process.env.TMPDIR = process.env.TEMP = process.env.WILDMARCH_BUILDS = folder;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
