import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../esbuild.config.mjs";
import { versionProblems, writeRelease } from "./release-files.mjs";

const [tag] = process.argv.slice(2);
const problems = versionProblems(ROOT, tag);
if (problems.length) {
  console.error(problems.join("\n"));
  process.exit(1);
}
const folder = join(ROOT, "release");
await writeRelease(folder);
console.log(`Wrote ${readdirSync(folder).join(", ")} in ${folder}`);
