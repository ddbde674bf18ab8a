import type { Plugin } from "obsidian";
import { BUILT_IN_FOLDER, rulebookNames, starterNames } from "../api";
import type { WidgetApp } from "../widgets/context";
import { tellResult } from "../widgets/run/run-controller";
import { addCampaignCommand } from "./campaign-command";
import { openNote } from "./open-note";
import { pick } from "./pick";

export function addRulebookCommands(plugin: Plugin, app: WidgetApp): void {
  const { core } = app;

  /** Those that `first` names stand at the top. */
  const pickRulebook = (question: string, names: string[], first: string[] = []): Promise<string | undefined> =>
    pick(
      plugin,
      question,
      [...new Set([...first.filter((name) => names.includes(name)), ...names])],
      String,
      core.setup.aboutRulebook
    );

  const show = (path: string): Promise<void> => openNote(plugin.app, path, { state: { mode: "preview" } });

  const createStarter = async (): Promise<void> => {
    await core.notes.open();
    const name = await pickRulebook("Which rules should the starter campaign play by?", starterNames());
    if (!name) return;
    const result = await core.setup.createStarter(name);
    tellResult(app, result);
    if (result.status === "done") await show(result.front);
  };

  plugin.addCommand({ id: "create-starter", name: "Create starter campaign", callback: createStarter });

  addCampaignCommand(plugin, app, { id: "copy-rulebook", name: "Copy rulebook into vault" }, async (campaign) => {
    const name = await pickRulebook(
      "Which rulebook should be copied?",
      rulebookNames(),
      core.campaigns.rulebooks(campaign)
    );
    if (!name) return;
    const result = await core.setup.copyRulebook(name, campaign);
    tellResult(app, result);
    if (result.status !== "done") return;
    app.notify(`Your copy of ${name} now takes the place of the built-in one.`);
    await show(result.paths[0]);
  });

  const read = async (): Promise<void> => {
    await core.notes.open();
    const playedBy = core.campaigns.rulebooks(core.campaigns.of(plugin.app.workspace.getActiveFile()?.path ?? ""));
    const name = await pickRulebook("Which rulebook?", rulebookNames(), playedBy);
    if (name) app.openLink(BUILT_IN_FOLDER + name, "", false);
  };

  plugin.addCommand({ id: "read-rulebook", name: "Read rulebook", callback: read });
}
