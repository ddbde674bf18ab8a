import { Plugin } from "obsidian";
import { addEditorHelp } from "./features/editor-help/obsidian";
import { ForecastWidget, RouteForecast } from "./features/forecast/ui/forecast";
import { addHandoutCommand } from "./features/handout/obsidian/command";
import { addImportCommand } from "./features/import/obsidian/command";
import { addInlineRolls } from "./features/inline-rolls/obsidian";
import { addMaps } from "./features/map/obsidian";
import { mapsPainted } from "./features/map/ui/hex-map";
import { MapAround, MapView } from "./features/map/ui/map-view";
import { addStarting } from "./features/setup/obsidian/commands";
import { addBlocks } from "./obsidian/blocks";
import { followCampaignLinks } from "./obsidian/campaign-links";
import { addPlayCommands } from "./obsidian/play-commands";
import { addRulebookCommands } from "./obsidian/rulebook-commands";
import { createWidgetApp } from "./obsidian/widget-app";
import { ShownView } from "./widgets/shown";

export default class Wildmarch extends Plugin {
  override onload(): void {
    const app = createWidgetApp(this, {
      Shown: ShownView,
      Map: MapView,
      MapAround,
      Forecast: ForecastWidget,
      RouteForecast,
    });
    addBlocks(this, app, mapsPainted);
    addPlayCommands(this, app);
    addRulebookCommands(this, app);
    addMaps(this, app);
    addHandoutCommand(this, app);
    addImportCommand(this, app);
    addEditorHelp(this, app);
    addStarting(this, app);
    addInlineRolls(this, app);
    followCampaignLinks(this, app);
  }
}
