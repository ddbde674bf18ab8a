import type { Plugin } from "obsidian";
import { findMaps, importMaps, importSummary } from "../core/import";
import type { ImportSource } from "../core/imported";
import { causeOf } from "../../../vault/notes/vault-cache";
import type { WidgetApp } from "../../../widgets/context";
import { tellResult } from "../../../widgets/run/run-controller";
import { addCampaignCommand } from "../../../obsidian/campaign-command";
import { pick } from "../../../obsidian/pick";

const NOTHING_FOUND =
  "This vault has no map to import. Put in a Text Mapper file or block, or a map's folder from Hexmap World Creator.";

export function addImportCommand(plugin: Plugin, app: WidgetApp): void {
  const { vault } = plugin.app;
  const { session } = app;
  // Another plugin's settings are in a dot-folder, which only the adapter sees.
  const read = async (path: string): Promise<string | undefined> =>
    session.text(path) ?? ((await vault.adapter.exists(path)) ? vault.adapter.read(path) : undefined);

  addCampaignCommand(plugin, app, { id: "import-map", name: "Import map" }, async (campaign) => {
    const paths = vault.getFiles().map(({ path }) => path);
    const found = await findMaps({ paths, read });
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
      const result = await importMaps(session, campaign, source);
      tellResult(app, result);
      for (const each of result.imported) app.notify(importSummary(each));
      if (result.imported.length) app.openLink(result.imported[0].path, "", false);
    } catch (error) {
      app.notify(causeOf(error));
    }
  });
}
