import { Plugin } from "obsidian";
import { addBlocks } from "./obsidian/blocks";
import { followCampaignLinks } from "./obsidian/campaign-links";
import { addEditing } from "./features/editor-help/obsidian";
import { addMaps } from "./features/map/obsidian";
import { addPlayCommands } from "./obsidian/play-commands";
import { addRulebookCommands } from "./obsidian/rulebook-commands";
import { createWidgetApp } from "./obsidian/widget-app";

export default class Wildmarch extends Plugin {
  override onload(): void {
    const app = createWidgetApp(this);
    addBlocks(this, app);
    addPlayCommands(this, app);
    addRulebookCommands(this, app);
    addMaps(this, app);
    addEditing(this, app);
    followCampaignLinks(this, app);
  }
}
