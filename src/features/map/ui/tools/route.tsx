import { Fragment, h, VNode } from "preact";
import type { RoutePlan } from "../../../../api";
import { Hex, hexId } from "../../../../hex/coordinates";
import { routeLength } from "../../shared/route-words";
import { MapButton } from "../controls";
import type { MapHost } from "../host";
import type { Tool, ToolContext } from "../ui-state";
import { NO_PARTY, PlayingChoice } from "./playing";

const plans = new WeakMap<Hex[], { outline: object; plan: RoutePlan }>();

/** The options and the canvas both ask at each draw, and a search can take a moment. */
function planOf({ outline, ui, host }: ToolContext): RoutePlan | undefined {
  const { stops } = ui();
  const party = host.playing();
  if (!stops.length || !party) return undefined;
  if (plans.get(stops)?.outline !== outline)
    plans.set(stops, { outline, plan: host.core.map.planRoute(host.campaign, host.viewpoint, party, stops) });
  return plans.get(stops)?.plan;
}

const forecastOf = ({ host, ui }: ToolContext): ReturnType<MapHost["forecast"]> => host.forecast(ui().stops.map(hexId));

async function setRoute({ host, report, change }: ToolContext, party: string, hexes: Hex[]): Promise<void> {
  const edit = { thing: { kind: "party", name: party }, stat: "route", answer: hexes.map(hexId) };
  if (await report(host.core.play.edit(host.campaign, [edit]))) change({ stops: [], goingOn: false });
}

function Planned({ context, party, plan }: { context: ToolContext; party: string; plan: RoutePlan }): VNode {
  const { goingOn = false } = context.ui();
  return (
    <Fragment>
      <span role="status">{"fault" in plan ? plan.fault : <strong>{routeLength(plan, context.scene)}</strong>}</span>
      {"hexes" in plan && (
        <Fragment>
          <MapButton look="main" onClick={() => setRoute(context, party, plan.hexes)}>
            Set route
          </MapButton>
          <MapButton pressed={goingOn} onClick={() => context.change({ goingOn: !goingOn })}>
            Add a stop
          </MapButton>
        </Fragment>
      )}
      <MapButton look="quiet" onClick={() => context.change({ stops: [], goingOn: false })}>
        Cancel
      </MapButton>
      {"hexes" in plan && forecastOf(context)?.button}
    </Fragment>
  );
}

function Standing({ context, party }: { context: ToolContext; party: string }): VNode {
  const { core, campaign, viewpoint } = context.host;
  const route = core.map.standingRoute(campaign, viewpoint, party);
  if (!route) return <span class="wm-muted">Choose the hex that {party} is going to.</span>;
  return (
    <Fragment>
      <span role="status">
        Route set. <strong>{routeLength(route, context.scene)}</strong>
      </span>
      <MapButton onClick={() => setRoute(context, party, [])}>Clear route</MapButton>
      {forecastOf(context)?.button}
    </Fragment>
  );
}

export const routeTool: Tool = {
  sign: "route",
  label: "Route",
  Options({ context }) {
    const party = context.host.playing();
    const plan = planOf(context);
    return (
      <div class="wm-map-options">
        <div class="wm-row wm-map-route">
          <PlayingChoice context={context} />
          {!party && <span class="wm-muted">{NO_PARTY}</span>}
          {party && (plan ? <Planned {...{ context, party, plan }} /> : <Standing {...{ context, party }} />)}
        </div>
      </div>
    );
  },
  Panel({ context }) {
    const { host, inNote } = context;
    const name = host.playing();
    if (!name) return null;
    // In a tab there is no note around the map to hold the day's button and the party's card.
    const button = !inNote && host.dayButton();
    const forecast = forecastOf(context)?.panel;
    return button || forecast ? (
      <div class="wm-map-panel">
        <div class="wm-stack">
          {forecast}
          {button}
          {button && host.card({ kind: "party", name })}
        </div>
      </div>
    ) : null;
  },
  marks(context) {
    const plan = planOf(context);
    return plan ? { stops: context.ui().stops, line: "hexes" in plan ? [plan.start, ...plan.hexes] : undefined } : {};
  },
  pick(context, hex, { shiftKey }) {
    const { ui, change, host } = context;
    const { stops, goingOn } = ui();
    const party = host.playing();
    const plan = planOf(context);
    const isAgain = hex === stops[stops.length - 1] && !goingOn && !shiftKey;
    if (isAgain && party && plan && "hexes" in plan) return void setRoute(context, party, plan.hexes);
    const kept = goingOn || shiftKey ? stops : stops.slice(0, -1);
    const isWaypoint = stops.slice(0, -1).includes(hex) && kept !== stops;
    change({ stops: isWaypoint ? stops.filter((stop) => stop !== hex) : [...kept, hex], goingOn: false });
  },
};
