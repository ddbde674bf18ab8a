import { Platform, Plugin, Workspace, WorkspaceLeaf } from "obsidian";
import { h } from "preact";
import { addCampaignCommand, CampaignWork } from "../../../obsidian/campaign-command";
import { pickParty } from "../../../obsidian/pick-party";
import { addWidgetView, mainLeaves } from "../../../obsidian/widget-view";
import type { WidgetApp } from "../../../widgets/context";
import { restyleMaps } from "../ui/hex-map";
import { MapView, PlayersView } from "../ui/map-view";
import { followHexLinks } from "./hex-links";

const MAP_VIEW = "wildmarch-map";

/** Left to itself, the app would open each note in one more pane, or in a tab that hides the map. */
function paneBesideMap(workspace: Workspace): WorkspaceLeaf | undefined {
  const notes = mainLeaves(workspace, "markdown").filter((leaf) => !leaf.getViewState().pinned);
  if (Platform.isMobile) return notes[0];
  const [map] = mainLeaves(workspace, MAP_VIEW);
  return notes.find(({ view }) => view.containerEl.isShown()) ?? (map && workspace.createLeafBySplit(map));
}

export function addMaps(plugin: Plugin, app: WidgetApp): void {
  const { workspace } = plugin.app;
  plugin.registerEvent(workspace.on("css-change", restyleMaps));

  const openLink: WidgetApp["openLink"] = (link, from, newPane) => {
    const beside = !newPane && paneBesideMap(workspace);
    if (beside) workspace.setActiveLeaf(beside);
    app.openLink(link, from, newPane);
  };
  const openMap = addWidgetView(
    plugin,
    { ...app, openLink },
    {
      type: MAP_VIEW,
      icon: "map",
      title: () => "Map",
      draw: ({ path }) => <MapView id={`tab ${path}`} inTab />,
    }
  );
  addCampaignCommand(plugin, app, { id: "open-map", name: "Open map" }, ({ folder }) => openMap({ path: folder }));

  const openPlayersView = addWidgetView<{ path: string; party: string }>(plugin, app, {
    type: "wildmarch-players",
    icon: "map",
    staysInFront: true,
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

  followHexLinks(plugin, app);
}
