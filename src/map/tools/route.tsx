import { Fragment, h, VNode } from "preact";
import { Hex, hexId } from "../../hex/coordinates";
import { Plan, planRoute, routeLength, standingRoute } from "../../vault/map/route-plan";
import { MapButton } from "../controls";
import type { Bench, Tool } from "../desk";
import type { MapHost } from "../host";
import { NO_PARTY, PlayingChoice } from "./playing";

const plans = new WeakMap<Hex[], { geography: object; plan: Plan }>();

/** The options and the canvas both ask at each draw, and a search can take a moment. */
function planOf({ geography, desk, host }: Bench): Plan | undefined {
  const { stops } = desk();
  const party = host.campaign.playing();
  if (!stops.length || !party) return undefined;
  if (plans.get(stops)?.geography !== geography)
    plans.set(stops, { geography, plan: planRoute(geography, party, stops) });
  return plans.get(stops)?.plan;
}

const forecastOf = ({ host, desk }: Bench): ReturnType<MapHost["forecast"]> => host.forecast(desk().stops.map(hexId));

async function setRoute({ host, report, change }: Bench, party: string, hexes: Hex[]): Promise<void> {
  const edit = { thing: { kind: "party", name: party }, stat: "route", answer: hexes.map(hexId) };
  if (await report(host.session.edit(host.campaign, [edit]))) change({ stops: [], goingOn: false });
}

function Planned({ bench, party, plan }: { bench: Bench; party: string; plan: Plan }): VNode {
  const { goingOn = false } = bench.desk();
  return (
    <Fragment>
      <span role="status">{"fault" in plan ? plan.fault : <strong>{routeLength(plan, bench.scene)}</strong>}</span>
      {"hexes" in plan && (
        <Fragment>
          <MapButton look="main" onClick={() => setRoute(bench, party, plan.hexes)}>
            Set route
          </MapButton>
          <MapButton pressed={goingOn} onClick={() => bench.change({ goingOn: !goingOn })}>
            Add a stop
          </MapButton>
        </Fragment>
      )}
      <MapButton look="quiet" onClick={() => bench.change({ stops: [], goingOn: false })}>
        Cancel
      </MapButton>
      {"hexes" in plan && forecastOf(bench)?.button}
    </Fragment>
  );
}

function Standing({ bench, party }: { bench: Bench; party: string }): VNode {
  const route = standingRoute(bench.geography, party);
  if (!route) return <span class="wm-muted">Choose the hex that {party} is going to.</span>;
  return (
    <Fragment>
      <span role="status">
        Route set. <strong>{routeLength(route, bench.scene)}</strong>
      </span>
      <MapButton onClick={() => setRoute(bench, party, [])}>Clear route</MapButton>
      {forecastOf(bench)?.button}
    </Fragment>
  );
}

export const routeTool: Tool = {
  sign: "route",
  label: "Route",
  Options({ bench }) {
    const party = bench.host.campaign.playing();
    const plan = planOf(bench);
    return (
      <div class="wm-map-options">
        <div class="wm-row wm-map-route">
          <PlayingChoice bench={bench} />
          {!party && <span class="wm-muted">{NO_PARTY}</span>}
          {party && (plan ? <Planned {...{ bench, party, plan }} /> : <Standing {...{ bench, party }} />)}
        </div>
      </div>
    );
  },
  Panel({ bench }) {
    const { host, inNote } = bench;
    const name = host.campaign.playing();
    if (!name) return null;
    // In a tab there is no note around the map to hold the day's button and the party's card.
    const button = !inNote && host.dayButton();
    const forecast = forecastOf(bench)?.panel;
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
  marks(bench) {
    const plan = planOf(bench);
    return plan ? { stops: bench.desk().stops, line: "hexes" in plan ? [plan.start, ...plan.hexes] : undefined } : {};
  },
  pick(bench, hex, { shiftKey }) {
    const { desk, change, host } = bench;
    const { stops, goingOn } = desk();
    const party = host.campaign.playing();
    const plan = planOf(bench);
    const isAgain = hex === stops[stops.length - 1] && !goingOn && !shiftKey;
    if (isAgain && party && plan && "hexes" in plan) return void setRoute(bench, party, plan.hexes);
    const kept = goingOn || shiftKey ? stops : stops.slice(0, -1);
    const isWaypoint = stops.slice(0, -1).includes(hex) && kept !== stops;
    change({ stops: isWaypoint ? stops.filter((stop) => stop !== hex) : [...kept, hex], goingOn: false });
  },
};
