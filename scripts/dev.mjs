import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT, watchPluginInto } from "../esbuild.config.mjs";
import { readJson } from "./shell.mjs";

function refuse(message) {
  console.error(message);
  process.exit(1);
}

const [given] = process.argv.slice(2);
if (!given) refuse("Name the vault to build into: npm run dev -- VAULT");
// npm runs scripts in the project's folder, and keeps the folder where the command was typed in INIT_CWD.
const vault = resolve(process.env.INIT_CWD ?? ".", given);
if (!existsSync(join(vault, ".obsidian"))) refuse(`${vault} has no .obsidian folder. Open it in Obsidian once first.`);

const folder = join(vault, ".obsidian", "plugins", readJson(join(ROOT, "manifest.json")).id);
await watchPluginInto(folder, () => console.log(`Built into ${folder}. Turn the plugin off and on to load it.`));
