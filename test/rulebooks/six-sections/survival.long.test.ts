import { setImmediate } from "node:timers/promises";
import { expect, it } from "vitest";
import { Forecast } from "../../../src/features/forecast/core/forecast";
import { gameOf } from "../../support/campaign";
import { noteOf, starterOf } from "../../support/rulebook";
import { soakSize } from "../../support/soak";

const TRIPS = soakSize(20, 1000);
const PATIENCE = 1_800_000;

/** At each end the party buys the food that it first set out with, or two weeks' worth in winter. */
const PLAY = `
  stats of party
    way-back: list of hex

  rule on-defaults
    do day()

  rule to-and-fro
    if party.way-back is empty
      set party.way-back = [here] + party.route
    if journey-over()
      let way = party.way-back
      set party.way-back = collect(1..count(way), way[count(way) + 1 - it])
      set party.route = skip(party.way-back, 1)
      set party.food = max(party.food, if now.season is winter then 56 else 20)
      set party.water = 12
    do day()`;

const SAFE = "every(party.members, not it.dead) and here.terrain is not none and party.day is 61";

it.each([
  ["on-defaults", "812-05-01"],
  ["to-and-fro", "812-05-01"],
  ["on-defaults", "812-01-01"],
  ["to-and-fro", "812-01-01"],
])(
  "keeps everyone alive and on the map on 19 trips in 20, after 60 days %s from %s",
  async (source, starts) => {
    const notes = starterOf("six-sections");
    notes["The Bell Country.md"] = notes["The Bell Country.md"].replace("812-05-01", starts);
    const { campaign } = gameOf({ ...notes, "Play.md": noteOf(PLAY) });
    const forecast = new Forecast(campaign, { source, seed: 1, times: 60, watches: [SAFE] });
    while (forecast.trips < TRIPS) {
      forecast.advance();
      // Vitest fails a worker that goes a minute without hearing its replies.
      await setImmediate();
    }
    const { mean } = forecast.view().watches.pop();
    expect(mean).toBeGreaterThanOrEqual(0.95);
  },
  PATIENCE
);
