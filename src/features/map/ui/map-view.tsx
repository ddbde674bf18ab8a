import { h, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { parseHex } from "../../../hex/coordinates";
import { ThingCardView } from "../../../widgets/cards/thing-card";
import { useCampaign, useRemembered, useWidget } from "../../../widgets/context";
import { RunButtons } from "../../../widgets/run/run-buttons";
import { useRunController } from "../../../widgets/run/run-controller";
import { RunError } from "../../../widgets/run/run-error";
import { uiKeys } from "../../../widgets/ui-state-store";
import { useViewpoint } from "../../../widgets/viewpoint";
import { useMapForecast } from "../../forecast/ui";
import { GmMap } from "./gm-map";
import type { MapHost } from "./host";
import { PlayersMap } from "./players-map";
import { sceneOf } from "./scenes";
import { SmallMap } from "./small-map";
import { MapUiState, newMapUiState } from "./ui-state";

const mapKey = uiKeys<MapUiState>();

const ON_SCREEN = uiKeys<Set<string>>()();

function useMapHost(id: string): MapHost {
  const { app } = useWidget();
  const { core } = app;
  const campaign = useCampaign();
  const steps = useRunController(`${id} steps`);
  return {
    core,
    campaign,
    viewpoint: useViewpoint(),
    imageAddress: app.imageAddress,
    notify: app.notify,
    playing: () => core.campaigns.playing(campaign),
    parties: () => core.campaigns.parties(campaign),
    open: (path, newPane) => app.openLink(path, "", newPane),
    card: (thing) => <ThingCardView id={`${id} card`} thing={thing} />,
    dayButton() {
      const button = core.cards.dayButton(campaign);
      return button && <RunButtons id={`${id} day`} buttons={[button]} leading />;
    },
    switchParty: (name) => core.play.switchParty(campaign, name),
    step: (verb, runId) => steps.attempt((how) => core.play[verb](campaign, { ...how, id: runId })),
    runError: <RunError controller={steps} />,
    forecast: useMapForecast(id),
    runButton: (action, label) => <RunButtons id={`${id} ${label}`} buttons={[{ action, label }]} />,
  };
}

/** The first key for this block that no other map on screen is using, so that two equal maps keep separate state. */
function useOwnKey(id: string, shared: boolean): string {
  const { memory } = useWidget().app;
  const taken = memory.get(ON_SCREEN) ?? new Set<string>();
  const key = useMemo(() => {
    let copy = 0;
    while (!shared && taken.has(`map ${copy} ${id}`)) copy++;
    memory.set(ON_SCREEN, taken.add(`map ${copy} ${id}`));
    return `map ${copy} ${id}`;
  }, [id]);
  useLayoutEffect(() => () => void taken.delete(key), [key]);
  return key;
}

/** A day that waits, as after a restart, is beside the Route tool. */
function firstTool(host: MapHost): MapUiState["tool"] {
  if (!sceneOf(host).extent) return "terrain";
  return host.core.play.paused(host.campaign).length ? "route" : "look";
}

interface MapProps {
  id: string;
  /** It is drawn for the `map` block itself, which the app replaces after each stroke of paint. */
  declared?: boolean;
  inTab?: boolean;
}

export function MapView({ id, declared = false, inTab = false }: MapProps): VNode {
  const { memory } = useWidget().app;
  const own = useOwnKey(id, declared);
  const key = mapKey(own);
  const host = useMapHost(own);
  const initial = useMemo(() => newMapUiState(inTab ? firstTool(host) : "look"), [key]);
  useRemembered(key, initial);
  const ui = (): MapUiState => memory.get(key) ?? initial;
  const change = (patch: Partial<MapUiState>): void => memory.set(key, { ...ui(), ...patch });
  // The stored state holds the viewport, which changes in place and must survive a rebuild even if no tool is used.
  useLayoutEffect(() => memory.set(key, ui()), [key]);
  return <GmMap host={host} inNote={!inTab} ui={ui} change={change} />;
}

export function MapAround({ id, hex }: { id: string; hex: string }): VNode | null {
  const host = useMapHost(id);
  const centre = parseHex(hex);
  return centre === undefined ? null : <SmallMap host={host} hex={centre} />;
}

export function PlayersView({ party }: { party: string }): VNode {
  const { core } = useWidget().app;
  const campaign = useCampaign();
  const viewpoint = useViewpoint();
  if (!core.campaigns.parties(campaign).includes(party))
    return <p class="wm-muted wm-map-options">{party} is no longer in play.</p>;
  return <PlayersMap {...{ campaign, viewpoint, party, map: core.map }} />;
}
