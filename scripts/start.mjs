import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { installPackages, node } from "./shell.mjs";

const VAULT = "starter-vault";
const wildmarch = (...args) => node("dist/wildmarch.js", ...args);

const played =
  installPackages() &&
  node("esbuild.config.mjs") &&
  (existsSync(VAULT) || wildmarch("sample", VAULT)) &&
  wildmarch("run", "day", "--vault", VAULT);
if (!played) process.exit(1);

console.log(`
To play on in Obsidian:
  1. Choose "Open folder as vault" and pick ${resolve(VAULT)}
  2. Allow community plugins when it asks. Wildmarch is already in the vault.
  3. Run "Wildmarch: Roll day" from the command palette.`);
