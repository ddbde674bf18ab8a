import type { Plugin } from "obsidian";
import { BUILT_IN_FOLDER, NoteSource } from "../language/notes/note-source";
import { thingsIn } from "../language/notes/stamps";
import { rulebookNames, starterNames, starterNotes } from "../rulebooks";
import { readNote } from "../vault/notes/note";
import { freeFolder } from "../vault/notes/paths";
import type { WidgetApp } from "../widgets/context";
import { tellResult } from "../widgets/run/run-controller";
import { addCampaignCommand } from "./campaign-command";
import { openNote } from "./open-note";
import { pick } from "./pick";

const STARTER_FRONT = "Start here.md";

/** The first thing of a kind that these notes declare. */
function declared(notes: NoteSource[], kind: string): { title: string; help?: string } | undefined {
  const found = notes.flatMap(thingsIn).find((thing) => thing.kind.key === kind);
  return found && { title: found.title.text, help: found.help };
}

export function addRulebookCommands(plugin: Plugin, app: WidgetApp): void {
  const { session } = app;

  /** Those that `first` names stand at the top. */
  const pickRulebook = (question: string, names: string[], first: string[] = []): Promise<string | undefined> =>
    pick(
      plugin,
      question,
      [...new Set([...first.filter((name) => names.includes(name)), ...names])],
      String,
      (name) => declared(session.lookup.rulebook(name) ?? [], "rulebook")?.help
    );

  const show = (path: string): Promise<void> => openNote(plugin.app, path, { state: { mode: "preview" } });

  const createStarter = async (): Promise<void> => {
    await session.open();
    const name = await pickRulebook("Which rules should the starter campaign play by?", starterNames());
    if (!name) return;
    const campaign = declared(
      starterNotes(name).map(([path, text]) => readNote(path, text)),
      "campaign"
    );
    const folder = freeFolder(session.lookup, campaign?.title ?? name);
    const result = await session.createStarter(name, folder);
    tellResult(app, result);
    if (result.status === "done") await show(folder + STARTER_FRONT);
  };

  plugin.addCommand({ id: "create-starter", name: "Create starter campaign", callback: createStarter });

  addCampaignCommand(plugin, app, { id: "copy-rulebook", name: "Copy rulebook into vault" }, async (campaign) => {
    const name = await pickRulebook("Which rulebook should be copied?", rulebookNames(), campaign.rulebooks());
    if (!name) return;
    const result = await session.copyRulebook(name, campaign);
    tellResult(app, result);
    if (result.status !== "done") return;
    app.notify(`Your copy of ${name} now takes the place of the built-in one.`);
    await show(result.paths[0]);
  });

  const read = async (): Promise<void> => {
    await session.open();
    const playedBy = session.campaigns.of(plugin.app.workspace.getActiveFile()?.path ?? "").rulebooks();
    const name = await pickRulebook("Which rulebook?", rulebookNames(), playedBy);
    if (name) app.openLink(BUILT_IN_FOLDER + name, "", false);
  };

  plugin.addCommand({ id: "read-rulebook", name: "Read rulebook", callback: read });
}
