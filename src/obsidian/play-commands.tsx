import type { Plugin } from "obsidian";
import { h } from "preact";
import type { WidgetApp } from "../widgets/context";
import { whereAndWhen } from "../widgets/parties";
import { DayRunner } from "../widgets/run/day-runner";
import { RunController, tellResult } from "../widgets/run/run-controller";
import { RunErrorAlone } from "../widgets/run/run-error";
import { runTitle } from "../widgets/run/undo-buttons";
import { addCampaignCommand, CampaignWork, inCampaign } from "./campaign-command";
import { pick } from "./pick";
import { openWidgetModal } from "./widget-modal";

const NO_DAY =
  "This campaign has no rule called day. Name a rulebook in its campaign block, such as “rules: six-sections”, or run “Create starter campaign”.";

export function addPlayCommands(plugin: Plugin, app: WidgetApp): void {
  const { core } = app;

  const rollDay: CampaignWork = (campaign, path) => {
    const button = core.cards.dayButton(campaign);
    if (!button) return app.notify(NO_DAY);
    const controller = new RunController(app, campaign, "day command");
    void controller.start(button.action);
    openWidgetModal(plugin, { app, path }, core.campaigns.playing(campaign) ?? core.campaigns.name(campaign), () => (
      <DayRunner id={controller.id} />
    ));
  };

  const step =
    (verb: "undo" | "redo", title: string, done: string): CampaignWork =>
    async (campaign, path) => {
      const controller = new RunController(app, campaign, `${verb} command`);
      await controller.attempt(async (how) => {
        const result = await core.play[verb](campaign, how);
        if (result.status === "done" && result.run) app.notify(`${done}: ${runTitle(result.run)}`);
        return result;
      });
      const result = controller.state.runError?.result;
      if (result?.status === "conflict" || result?.status === "question")
        openWidgetModal(plugin, { app, path }, title, (close) => (
          <RunErrorAlone id={controller.id} onSettled={close} />
        ));
      else if (result) app.notify(result.message);
    };

  const chooseParty: CampaignWork = async (campaign) => {
    if (core.campaigns.parties(campaign).length < 2)
      return app.notify("This campaign has no other party to switch to.");
    // Whoever is playing comes last, so that with two parties Enter alone switches.
    const playing = (name: string): number => Number(name === core.campaigns.playing(campaign));
    const names = [...core.campaigns.parties(campaign)].sort((a, b) => playing(a) - playing(b));
    const party = await pick(plugin, "Who is playing?", names, String, (name) => whereAndWhen(core, campaign, name));
    if (party === undefined) return;
    const result = await core.play.switchParty(campaign, party);
    tellResult(app, result);
    if (result.status === "done") app.notify(`Now playing: ${party}`);
  };

  plugin.addRibbonIcon("dice", "Roll day", () => inCampaign(plugin, app, rollDay));
  addCampaignCommand(plugin, app, { id: "roll-day", name: "Roll day", icon: "dice" }, rollDay);
  addCampaignCommand(plugin, app, { id: "undo", name: "Undo last run" }, step("undo", "Undo last run", "Undone"));
  addCampaignCommand(plugin, app, { id: "redo", name: "Redo" }, step("redo", "Redo", "Redone"));
  addCampaignCommand(plugin, app, { id: "switch-party", name: "Switch party" }, chooseParty);
}
