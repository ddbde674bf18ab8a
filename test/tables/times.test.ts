import { expect, test } from "vitest";
import { gameOf, said } from "../support/campaign";

const game = gameOf(`
party Us
  time: 12:00
table Bell
  - It rings at {now.time}, as at {[now.time, now.time]}
table Shadows
  | shadow     | length: number |
  | At {now.time} | {now.time} |
rule ring
  say {bell}
rule measure
  let row = roll shadows
  say {row.shadow}, {row.length + 1} feet`);

test("a time in a row's own text reads as a time, alone or in a list", () => {
  expect(said(game.run("ring"))).toEqual(["It rings at 12:00, as at 12:00 and 12:00"]);
});

test("a column of numbers still counts with a time", () => {
  expect(said(game.run("measure"))).toEqual(["At 12:00, 13 feet"]);
});
