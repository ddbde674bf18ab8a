import { LIMITS } from "../../../../grammar/limits";
import { CampaignRef, Core, ForecastRequest, newSeed, FixedAnswers, Question, ThingCard, ThingRef } from "../../../api";
import { useCampaign, useCore, useRemembered } from "../../../widgets/context";
import { uiKeys } from "../../../widgets/ui-state-store";
import { Job } from "./job";

const forecastKey = uiKeys<ForecastSession | undefined>();

export const DAYS_WITH_NO_JOURNEY = 7;

/** What a forecast is of. */
export interface Subject {
  /** Identifies the widget, so that the forecast survives a redraw. */
  id: string;
  /** `day`, or any call of a rule. */
  rule: string;
  /** The thing on whose card it is. */
  it?: ThingRef;
  /** By default, the one that is playing. */
  party?: string;
  /** On a map, the stops of the route that is drawn and not yet set. */
  drawn?: string;
}

/** One way of making the journey. */
export interface Way {
  /** As typed. With none, the party keeps to its own route. */
  stops: string;
  /** Answers to the rules' questions, and to those of `suppliesOf`. */
  orders: FixedAnswers;
}

/** What the GM has chosen. */
export interface Setup {
  /** One, or two to compare. */
  ways: Way[];
  /** As typed. Without it, trips last to the journey's end. */
  days?: string;
  watches: string[];
  seed: number;
}

/** An open forecast. */
export interface ForecastSession {
  setup: Setup;
  drawn: string | undefined;
  /** For each way, the hexes that its stops lead through. */
  routes: (string[] | undefined)[];
  /** The running job, or the reason that this setup cannot be run. */
  job: Job | string;
  /** The questions from before the last change, which stay in view until the new job has met its own. */
  asked: Question[][];
}

const SUPPLY = "sets out with ";

/** The numbers that a party's players count, as questions: "Are ten rations enough?" */
export const suppliesOf = ({ stats }: ThingCard): Question[] =>
  stats.flatMap(({ key, label, open, input, answer }) =>
    open && key !== "day" && input?.is === "number"
      ? { key: SUPPLY + key, name: key, text: label, input, answer, shows: [] }
      : []
  );

function begin(
  core: Core,
  campaign: CampaignRef,
  { rule, it, party }: Subject,
  setup: Setup
): Pick<ForecastSession, "routes" | "job"> {
  const { ways, days, watches, seed } = setup;
  const planned = ways.map(({ stops }) =>
    stops.trim() ? core.map.routeByStops(campaign, party ?? core.campaigns.playing(campaign), stops) : undefined
  );
  const routes = planned.map((route) => (route && "hexes" in route ? route.hexes : undefined));
  for (const route of planned) if (route && "fault" in route) return { routes, job: route.fault };
  const times = days === undefined ? undefined : Number(days);
  if (times !== undefined && !(Number.isInteger(times) && times >= 1 && times <= LIMITS.forecastDays))
    return { routes, job: `The days should be a whole number from 1 to ${LIMITS.forecastDays}.` };
  const requests = ways.map(({ orders }, side): ForecastRequest => {
    const route = routes[side];
    const stats: ForecastRequest["stats"] = Object.keys(orders)
      .filter((key) => key.startsWith(SUPPLY))
      .map((key) => [key.slice(SUPPLY.length), orders[key]]);
    if (route) stats.push(["route", route]);
    return { source: rule, it, party, seed, times, timesWithNoJourney: DAYS_WITH_NO_JOURNEY, orders, stats, watches };
  });
  return { routes, job: new Job(core, campaign, requests) };
}

/** The questions to offer for one way. A job that failed or has only begun may not have reached them all. */
export function questionsOf({ job, asked }: ForecastSession, side: number): Question[] {
  const met = (job instanceof Job && job.questions[side]) || [];
  const before = asked[side] ?? asked[0] ?? [];
  if (job instanceof Job && job.views.length) return met;
  return [...before, ...met.filter(({ key }) => !before.some((each) => each.key === key))];
}

export interface ForecastController {
  forecastSession: ForecastSession | undefined;
  /** Starts the forecast over, with these changes. */
  start(changes?: Partial<Setup>): void;
  close(): void;
}

export function useForecast(subject: Subject): ForecastController {
  const core = useCore();
  const campaign = useCampaign();
  const { id, rule, it, party, drawn } = subject;
  const [forecastSession, keep] = useRemembered(
    forecastKey(`${id} ${rule} ${it?.name} ${party ?? core.campaigns.playing(campaign)}`),
    undefined
  );
  return {
    forecastSession,
    start(changes) {
      const before = forecastSession?.setup ?? {
        ways: [{ stops: drawn ?? "", orders: {} }],
        watches: [],
        seed: newSeed(),
      };
      const setup = { ...before, ...changes };
      const asked = forecastSession?.setup.ways.map((_, side) => questionsOf(forecastSession, side)) ?? [];
      keep({ setup, drawn, asked, ...begin(core, campaign, subject, setup) });
    },
    close: () => keep(undefined),
  };
}
