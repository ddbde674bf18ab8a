import { expect, test } from "vitest";
import { Forecast } from "../../src/features/forecast/core/forecast";
import { starterNames } from "../../src/rulebooks";
import { said } from "../support/campaign";
import { starterOf } from "../support/rulebook";
import { soakSize } from "../support/soak";
import { openVault } from "../support/vault";
import { expectDone, goOn } from "./support";

const SEED = 40;
const WATCHES = ["party.at", "party.day", "party.food", "party.seen", "party.members.hp", "party.members.effects"];

/** A hex's link changes when play gives it a note, so only the titles are compared. */
const story = ({ lines }) =>
  said({ lines: lines.filter(({ tone }) => tone !== "phase") }).map((text) =>
    text.replace(/\[\[(?:[^\]|]*\|)?([^\]]*)\]\]/g, "$1")
  );

test.each(starterNames())(
  "a trip in %s equals its days played into the notes, stopping at each pause",
  async (name) => {
    const vault = await openVault(starterOf(name));
    const forecast = new Forecast(vault.campaign, {
      source: "day",
      seed: SEED,
      times: soakSize(3, 20),
      watches: WATCHES,
    });
    while (!forecast.trips) forecast.advance();
    const ended = forecast.view().watches.slice(-WATCHES.length);
    let stops = 0;
    for (const [day, told] of [...forecast.story(0)].map(story).entries()) {
      let result = await vault.run("day", { seed: SEED + day, unattended: false });
      for (; result.status === "paused"; stops++) {
        if (day === 0 && result.open.run) await vault.restart();
        result = await goOn(vault);
      }
      expect(story((await expectDone(result)).run)).toEqual(told);
    }
    expect(stops).toBeGreaterThan(1);
    const valueOf = (source: string) => [vault.session.roll(vault.campaign, { is: "roll", source }).value].flat();
    expect(WATCHES.map((source) => valueOf(source).join(", "))).toEqual(ended.map(({ counts }) => counts[0].text));
  }
);
