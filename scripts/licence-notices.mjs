import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readJson } from "./shell.mjs";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

function noticeOf(folder) {
  const { name, version } = readJson(join(folder, "package.json"));
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (!files.length) throw new Error(`${name} is bundled, but has no licence file to quote.`);
  return [`${name} ${version}`, ...files.map((file) => readFileSync(join(folder, file), "utf8").trim())].join("\n\n");
}

/** The licence of the project at `root`, then that of each package in a bundle, going by esbuild's metafile. */
export function licenceNotices(root, { outputs }) {
  const inputs = Object.values(outputs).flatMap((output) => Object.keys(output.inputs));
  const packages = new Set(inputs.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []));
  const notices = [...packages].map((folder) => noticeOf(join(root, folder))).sort();
  return `${[noticeOf(root), ...notices].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}

export const asComment = (text) => `/*!\n${text.replaceAll("*/", "* /")}*/\n`;
