// `npm run bench -- [NAME]` runs every module here that exports `benchmarks()`, or those that NAME picks.
import { readdirSync } from "node:fs";
import { arch, cpus, totalmem, type } from "node:os";
import { join } from "node:path";
import { loadTypeScript } from "../../scripts/load-typescript.mjs";
import useTempFolder from "../../scripts/test-temp-folder.mjs";
import { type Measurement, report } from "./report";

async function main(filter = "") {
  const matches = (name: string) => name.toLowerCase().includes(filter.toLowerCase());
  const modules = readdirSync(__dirname).filter((name) => /^[^.]+(\.bench)?\.ts$/.test(name) && name !== "run.ts");
  // NAME picks files if it can, which spares running the rest; otherwise it picks rows.
  const picksFiles = modules.some(matches);
  const measurements: Measurement[] = [];
  for (const name of picksFiles ? modules.filter(matches) : modules) {
    const { benchmarks } = await loadTypeScript(join(__dirname, name));
    if (!benchmarks) continue;
    console.error(`Running ${name}`);
    measurements.push(...(await benchmarks()).filter((row: Measurement) => picksFiles || matches(row.name)));
  }
  if (!measurements.length) throw new Error(`No benchmark matches "${filter}".`);
  const memory = Math.round(totalmem() / 2 ** 30);
  console.log(report(measurements));
  console.log(`\n${cpus().length} × ${cpus()[0].model}, ${memory} GiB, ${type()} ${arch()}, Node ${process.version}`);
}

process.once("exit", useTempFolder());
main(process.argv[2]).then(
  () => process.exit(0),
  (error) => {
    console.error(error);
    process.exit(1);
  }
);
