import { deepStrictEqual } from "node:assert";
import { Random } from "../../src/dice/random";
import { Forecast } from "../../src/engine/forecast/forecast";
import { starterNotes } from "../../src/rulebooks";
import { gameOf } from "../support/campaign";
import { rates } from "./rates";
import { IN_THE_LANGUAGE, TOTALS, tripByHand, tripOnThePeer } from "./reference-day";
import type { Measurement } from "./report";

const DAYS = 10;
const TRIPS = 10_000;
const FIRST_TRIPS = 50;

function referenceDay(): Measurement[] {
  const request = { source: "day", seed: 1, times: DAYS };
  const { campaign } = gameOf(IN_THE_LANGUAGE);
  const checked = new Forecast(campaign, { ...request, times: 1, watches: TOTALS.map((stat) => `party.${stat}`) });
  checked.advance();
  const random = new Random(request.seed);
  const byHand = tripByHand(1, random);
  deepStrictEqual(checked.view().watches.map(({ mean }) => mean), TOTALS.map((stat) => byHand[stat]));

  const forecast = new Forecast(campaign, request);
  const sides = [() => forecast.advance(), () => tripOnThePeer(DAYS), () => tripByHand(DAYS, random)];
  const [ours, peer, hand] = rates(...sides).map((trips) => trips * DAYS);
  return [
    { name: "Reference day, against rpg-dice-roller", ours, baseline: peer, unit: "days/s", target: "10× better" },
    { name: "Reference day, against TypeScript by hand", ours, baseline: hand, unit: "days/s", target: "5× worse at most" },
  ];
}

function starterJourneys(): Measurement[] {
  const { campaign } = gameOf(Object.fromEntries(starterNotes("six-sections")));
  const start = performance.now();
  const forecast = new Forecast(campaign, { source: "day", seed: 1, times: DAYS });
  const until = (trips: number) => {
    while (forecast.trips < trips) forecast.advance();
    forecast.view();
    return performance.now() - start;
  };
  return [
    { name: `First ${FIRST_TRIPS} ten-day journeys in six-sections, compiling included`, ours: until(FIRST_TRIPS), baseline: 100, unit: "ms", target: "100 ms" },
    { name: "10,000 ten-day journeys in six-sections", ours: until(TRIPS), baseline: 1000, unit: "ms", target: "about a second" },
  ];
}

export const benchmarks = () => [...referenceDay(), ...starterJourneys()];
