import { expect, test } from "vitest";
import { thingCard } from "../../src/engine/views/cards";
import { gameOf, said } from "../support/campaign";

const GAME = `
campaign Test
  rules: core
party Us
  at: 0101
  route: 0102, 0103
  members: Ann, Bo
  food: 8
  water: 8
character Ann
character Bo
rule set-out
  do begin-day()
rule camp
  do end-march()
rule night
  pass 24 hours`;

const loud = ({ changes }) => changes.filter(({ quiet }) => !quiet).map(({ thing, key }) => `${thing.name} ${key}`);

function afterSplit() {
  const game = gameOf(GAME);
  return { game, split: game.run("split-party", { answers: { title: "Scouts" } }) };
}

test("a split does not tell that the playing party goes on playing, but a switch is told", () => {
  const { game, split } = afterSplit();
  expect(loud(split).sort()).toEqual(["Us food", "Us members", "Us water"]);
  expect(loud(game.run("play-as(scouts)"))).toEqual(["Test playing"]);
});

test("of a party that joins another, only its retirement is told", () => {
  const joining = afterSplit().game.run("join-parties");
  expect(loud(joining).filter((change) => change.startsWith("Scouts"))).toEqual(["Scouts retired"]);
});

test("a party that waits less than a day, but over a night, is named", () => {
  const { game } = afterSplit();
  game.run("night");
  game.run("spend-time", { party: "Scouts", answers: { hours: "3" } });
  expect(said(game.run("join-parties"))[0]).toBe("[[Scouts]] waits overnight for the others.");
});

test("a pause offers Travel one hex only while the party is on the march", () => {
  const game = gameOf(GAME);
  const offered = () => ({
    pause: thingCard(game.campaign, { kind: "party", name: "Us" }).pauseButtons.map(({ label }) => label),
    hex: thingCard(game.campaign, { kind: "hex", name: "0102" }).extras.map(({ label }) => label),
  });
  game.run("set-out");
  expect(offered()).toEqual({
    pause: ["Stop here for today", "Spend time", "Travel one hex"],
    hex: ["Travel one hex"],
  });
  game.run("camp");
  expect(offered()).toEqual({ pause: ["Spend time"], hex: [] });
});
