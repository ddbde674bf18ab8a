import type { Command } from "commander";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { nameKey } from "../../../grammar/names";
import { starterNames, starterNotes } from "../../api";
import { Exit, FAULT, WRONG_CALL } from "../exit";
import { unlessMissing } from "../folder/errors";
import { writeWhole } from "../folder/folder-files";
import { tell } from "../output";
import manifest from "../../../manifest.json";

/** The package keeps these one folder above the command line. */
const PLUGIN_FILES = ["main.js", "manifest.json", "styles.css"];

const filesFor = (rules: string): [path: string, content: string][] => [
  ...starterNotes(rules),
  ...PLUGIN_FILES.map((name): [string, string] => [
    `.obsidian/plugins/${manifest.id}/${name}`,
    readFileSync(join(__dirname, "..", name), "utf8"),
  ]),
  [".obsidian/community-plugins.json", JSON.stringify([manifest.id])],
];

function sample(folder: string, options: { rules: string }): void {
  const rules = nameKey(options.rules);
  if (!starterNames().includes(rules)) {
    throw new Exit(WRONG_CALL, `There is no starter for ${options.rules}. Choose from ${starterNames().join(", ")}.`);
  }
  const files = filesFor(rules);
  const entries = unlessMissing(() => readdirSync(folder));
  if (!entries && existsSync(folder)) throw new Exit(FAULT, `${folder} is a file, so nothing was made.`);
  const taken =
    entries?.find((name) => !name.startsWith(".")) ?? files.find(([path]) => existsSync(join(folder, path)))?.[0];
  if (taken)
    throw new Exit(FAULT, `${folder} already holds ${taken}, so nothing was made. Choose a new or empty folder.`);
  for (const [path, content] of files) writeWhole(join(folder, path), Buffer.from(content));
  tell(`Made a ${rules} campaign in ${folder}, with the plugin installed. Open that folder as a vault in Obsidian.`);
}

export function addSample(program: Command): void {
  program
    .command("sample <dir>")
    .description("make a starter vault with the plugin installed")
    .option("--rules <name>", `its rulebook: ${starterNames().join(", ")}`, "six-sections")
    .action(sample);
}
