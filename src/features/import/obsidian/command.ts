import type { Plugin } from "obsidian";
import { causeOf, Failure, ImportSource, importSummary } from "../../../api";
import { logBug } from "../../../common/bugs";
import { addCampaignCommand } from "../../../obsidian/campaign-command";
import { pick } from "../../../obsidian/pick";
import type { WidgetApp } from "../../../widgets/context";
import { tellResult } from "../../../widgets/run/run-controller";

const NOTHING_FOUND =
  "This vault has no map to import. Put in a Text Mapper file or block, or a map's folder from Hexmap World Creator.";

export function addImportCommand(plugin: Plugin, app: WidgetApp): void {
  const { vault } = plugin.app;
  const { core } = app;
  // Another plugin's settings are in a dot-folder, which only the adapter sees.
  const read = async (path: string): Promise<string | undefined> =>
    core.notes.text(path) ?? ((await vault.adapter.exists(path)) ? vault.adapter.read(path) : undefined);

  addCampaignCommand(plugin, app, { id: "import-map", name: "Import map" }, async (campaign) => {
    const paths = vault.getFiles().map(({ path }) => path);
    const found = await core.map.findImports({ paths, read });
    if (!found.length) return app.notify(NOTHING_FOUND);
    const chosen = await pick(
      plugin,
      "Which map?",
      found,
      ({ path }) => path || "/",
      ({ program }) => program
    );
    if (!chosen) return;
    const source: ImportSource = {
      path: chosen.path,
      paths,
      read,
      inVault: true,
      plugins: `${vault.configDir}/plugins/`,
    };
    try {
      const result = await core.map.import(campaign, source);
      tellResult(app, result);
      for (const each of result.imported) app.notify(importSummary(each));
      if (result.imported.length) app.openLink(result.imported[0].path, "", false);
    } catch (error) {
      if (!(error instanceof Failure)) logBug(error);
      app.notify(causeOf(error));
    }
  });
}
