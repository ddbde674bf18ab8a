import { Platform, Plugin } from "obsidian";
import { h } from "preact";
import { restyleMaps } from "../../map/hex-map";
import type { WidgetApp } from "../../widgets/context";
import { MapView, PlayersView } from "../../widgets/map";
import { addCampaignCommand, CampaignWork } from "../campaign-command";
import { addWidgetView } from "../widget-view";
import { addHandoutCommand } from "./handout";
import { addImportCommand } from "./import";
import { pickParty } from "./pick-party";

export function addMaps(plugin: Plugin, app: WidgetApp): void {
  const { workspace } = plugin.app;
  plugin.registerEvent(workspace.on("css-change", restyleMaps));

  // The app would open one more pane for each link that is followed from a pane that holds no note.
  const openLink: WidgetApp["openLink"] = (link, from, newPane) => {
    const beside = workspace.getLeavesOfType("markdown").find((leaf) => !leaf.getViewState().pinned);
    if (beside && !newPane) workspace.setActiveLeaf(beside);
    app.openLink(link, from, newPane);
  };
  const openMap = addWidgetView(
    plugin,
    { ...app, openLink },
    {
      type: "wildmarch-map",
      icon: "map",
      title: () => "Map",
      draw: ({ path }) => <MapView id={`tab ${path}`} inTab />,
    }
  );
  addCampaignCommand(plugin, app, { id: "open-map", name: "Open map" }, ({ folder }) => openMap({ path: folder }));

  const openPlayersView = addWidgetView<{ path: string; party: string }>(plugin, app, {
    type: "wildmarch-players",
    icon: "map",
    title: () => "Players' view",
    draw: ({ party }) => <PlayersView party={party} />,
  });
  const showPlayers =
    (where: "here" | "window"): CampaignWork =>
    async (campaign) => {
      const party = await pickParty(plugin, app, campaign);
      if (party) await openPlayersView({ path: campaign.folder, party }, where);
    };
  addCampaignCommand(plugin, app, { id: "open-players-view", name: "Open players' view" }, showPlayers("here"));
  if (Platform.isDesktopApp) {
    const command = { id: "pop-out-players-view", name: "Open players' view in a new window" };
    addCampaignCommand(plugin, app, command, showPlayers("window"));
  }

  addHandoutCommand(plugin, app);
  addImportCommand(plugin, app);
}
