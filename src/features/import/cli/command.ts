import type { Command } from "commander";
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { ImportSource, importSummary, problemText } from "../../../api";
import { Exit, WRONG_CALL } from "../../../cli/exit";
import { FolderFiles } from "../../../cli/folder/folder-files";
import { problemJson, report, tell } from "../../../cli/output";
import { expectDone, openCampaign, vaultCommand, VaultOptions } from "../../../cli/vault";

const SETTINGS = ".obsidian";

const withAncestors = (path: string): string[] =>
  dirname(path) === path ? [path] : [path, ...withAncestors(dirname(path))];

/** Outside any vault, a file comes with its siblings, and a map's folder with the nearby one that has its tables. */
async function looseFiles(path: string): Promise<{ root: string; paths: string[] }> {
  if (statSync(path).isFile()) {
    const siblings = readdirSync(dirname(path), { withFileTypes: true }).filter((entry) => entry.isFile());
    return { root: dirname(path), paths: siblings.map(({ name }) => name) };
  }
  const isWorld = (folder: string): boolean => existsSync(join(folder, "tables"));
  const world = withAncestors(path).slice(0, 3).find(isWorld) ?? path;
  return {
    root: dirname(world),
    paths: (await new FolderFiles(world).list()).map((each) => `${basename(world)}/${each}`),
  };
}

async function sourceAt(given: string, vault: string): Promise<ImportSource> {
  if (!existsSync(given)) throw new Exit(WRONG_CALL, `There is no file or folder ${given}.`);
  const path = realpathSync(given);
  const target = realpathSync(vault);
  const home = withAncestors(path).find((folder) => folder === target || existsSync(join(folder, SETTINGS)));
  const { root, paths } = home ? { root: home, paths: await new FolderFiles(home).list() } : await looseFiles(path);
  const files = new FolderFiles(root);
  return {
    path: relative(root, path).split(sep).join("/"),
    paths,
    read: (each) => files.read(each),
    inVault: home === target,
    plugins: `${SETTINGS}/plugins/`,
  };
}

export function addImport(program: Command): void {
  vaultCommand(program, "import <source>", "bring in a map from Text Mapper or Hexmap World Creator").action(
    async (source: string, options: VaultOptions) => {
      const { core, campaign } = await openCampaign(options);
      const result = await core.map.import(campaign, await sourceAt(source, options.vault));
      expectDone(result);
      const { imported } = result;
      for (const problem of imported.flatMap(({ leftOut }) => leftOut)) {
        tell(problemText({ ...problem, message: `Not brought in. ${problem.message}` }));
      }
      const maps = imported.map(({ leftOut, ...map }) => ({ ...map, leftOut: leftOut.map(problemJson) }));
      report(options, { maps }, () => imported.map(importSummary));
    }
  );
}
