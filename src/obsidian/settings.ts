import { Plugin, PluginSettingTab, Setting } from "obsidian";
import type { Settings } from "../widgets/context";

const ROLLERS: Record<Settings["realDice"], string> = {
  none: "Wildmarch rolls everything",
  players: "Players roll their own real dice",
  all: "Real dice for every roll",
};

const isRoller = (value: unknown): value is Settings["realDice"] => Object.keys(ROLLERS).includes(String(value));

class SettingsTab extends PluginSettingTab {
  constructor(private readonly owner: Plugin, private readonly settings: Settings) {
    super(owner.app, owner);
  }

  display(): void {
    this.containerEl.empty();
    new Setting(this.containerEl)
      .setName("Who rolls the dice")
      .setDesc("With real dice, the day stops at each such roll for you to type in the faces.")
      .addDropdown((dropdown) =>
        dropdown
          .addOptions(ROLLERS)
          .setValue(this.settings.realDice)
          .onChange((value) => {
            if (isRoller(value)) this.settings.realDice = value;
            return this.owner.saveData(this.settings);
          })
      );
  }
}

/** Adds the tab at once, and fills in `settings` when the saved ones have been read. */
export async function addSettings(plugin: Plugin, settings: Settings): Promise<void> {
  plugin.addSettingTab(new SettingsTab(plugin, settings));
  // A damaged file of settings must not keep the campaign from opening.
  const saved = await plugin.loadData().catch(() => undefined);
  if (isRoller(saved?.realDice)) settings.realDice = saved.realDice;
}
