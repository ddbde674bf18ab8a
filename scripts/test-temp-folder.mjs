import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Points `os.tmpdir()` at a new folder for this run, and gives the function that removes it. */
export default function useTempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "wildmarch-"));
  process.env.TMPDIR = process.env.TEMP = folder;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
