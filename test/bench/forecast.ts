import { deepStrictEqual } from "node:assert";
import { Random } from "../../src/dice/random";
import { Forecast } from "../../src/features/forecast/core/forecast";
import { starterNotes } from "../../src/rulebooks";
import { closeBrowser } from "../host/browser";
import { openHost } from "../host/host";
import { gameOf } from "../support/campaign";
import { rates } from "./rates";
import { IN_THE_LANGUAGE, TOTALS, tripByHand, tripOnThePeer } from "./reference-day";
import type { Measurement } from "./report";

const DAYS = 10;
const TRIPS = 10_000;
const STARTER = Object.fromEntries(starterNotes("six-sections"));

function referenceDay(): Measurement[] {
  const request = { source: "day", seed: 1, times: DAYS };
  const { campaign } = gameOf(IN_THE_LANGUAGE);
  const checked = new Forecast(campaign, { ...request, times: 1, watches: TOTALS.map((stat) => `party.${stat}`) });
  checked.advance();
  const random = new Random(request.seed);
  const byHand = tripByHand(1, random);
  deepStrictEqual(
    checked.view().watches.map(({ mean }) => mean),
    TOTALS.map((stat) => byHand[stat])
  );

  const forecast = new Forecast(campaign, request);
  const sides = [() => forecast.advance(), () => tripOnThePeer(DAYS), () => tripByHand(DAYS, random)];
  const [ours, peer, hand] = rates(...sides).map((trips) => trips * DAYS);
  return [
    { name: "Reference day, against rpg-dice-roller", ours, baseline: peer, unit: "days/s", target: "10× better" },
    {
      name: "Reference day, against TypeScript by hand",
      ours,
      baseline: hand,
      unit: "days/s",
      target: "5× worse at most",
    },
  ];
}

function starterJourneys(): Measurement {
  const start = performance.now();
  const forecast = new Forecast(gameOf(STARTER).campaign, { source: "day", seed: 1, times: DAYS });
  while (forecast.trips < TRIPS) forecast.advance();
  const ours = performance.now() - start;
  return {
    name: "10,000 ten-day journeys in six-sections",
    ours,
    baseline: 1000,
    unit: "ms",
    target: "about a second",
  };
}

/** From the first click of Forecast after the app starts, to the frame after the one with results. */
async function firstResults(): Promise<number> {
  const host = await openHost({ files: { ...STARTER, "Trip.md": "```wildmarch\nshow forecast\n```\n" } });
  await host.open("Trip.md");
  const button = await host.page.waitForSelector('.wm button:has-text("Forecast")');
  await host.page.waitForTimeout(1000);
  const time = await button.evaluate(async (element: HTMLElement) => {
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const start = performance.now();
    element.click();
    while (!document.querySelector(".wm-risks")) await frame();
    await frame();
    return performance.now() - start;
  });
  await host.close();
  return time;
}

export async function benchmarks(): Promise<Measurement[]> {
  const rows = [...referenceDay(), starterJourneys()];
  const times = [await firstResults(), await firstResults(), await firstResults()].sort((a, b) => a - b);
  await closeBrowser();
  return [
    ...rows,
    { name: "Its first results in the app", ours: times[1], baseline: 100, unit: "ms", target: "100 ms" },
  ];
}
