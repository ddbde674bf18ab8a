import { describe, expect, test } from "vitest";
import { gameUnder } from "../../support/rulebook";
import { scene } from "./scene";

describe("the figures of watches", () => {
  const game = gameUnder("watches");

  test.each([
    ["degree(25, 15, 10)", "critical success"],
    ["degree(24, 15, 10)", "success"],
    ["degree(14, 15, 20)", "success"],
    ["degree(15, 15, 1)", "failure"],
    ["degree(6, 15, 2)", "failure"],
    ["degree(5, 15, 2)", "critical failure"],
    ["degree(30, 15, 20)", "critical success"],
    ["watch-miles(30, plains, road, normal)", 12],
    ["watch-miles(30, jungle, trackless, normal)", 3],
    ["watch-miles(30, hills, trail, fast)", 13.5],
    ["navigation-dc(swamp, trackless)", 17],
    ["navigation-dc(swamp, trail)", 15],
    ["collect([north, northeast, northwest, southeast, southwest], miles-to-leave(south, it))", [12, 12, 12, 6, 6]],
    ["collect(2..6, campfire-minutes(it))", [960, 720, 640, 600, 576]],
    ["collect(2..6, campfire-minutes(it) / it)", [480, 240, 160, 120, 96]],
    [
      "collect([10, 15, 20, 25, 30, 35, 40, 50, 60], 2 * watch-miles(it, plains, road, normal))",
      [8, 12, 16, 20, 24, 28, 32, 40, 48],
    ],
    ["collect(pace, watch-miles(30, plains, road, it))", [18, 12, 9, 6, 3, 18, 12, 8, 6]],
    ["condition.value", [0.75, 0.75, 0.1, 0.75, 0.5, 0.75, 0.5, 0.25, 0.75, 0.5]],
    ["collect(surface, track-dc(it))", [5, 10, 15, 20]],
    ["collect(quarry, track-dc(firm, it))", [15, 13, 11, 7]],
    ["track-dc(firm, one-creature, 3, 2)", 20],
    ["track-dc(firm, one-creature, 0, 0, true)", 11],
    ["track-dc(firm, one-creature, 0, 0, false, true)", 25],
    ["survey-hours(30, hills)", 16],
    ["collect(2..12, lookup(reaction, it).low)", [2, 2, 4, 4, 6, 6, 6, 9, 9, 11, 11]],
  ])("%s is %j", (code, figure) => expect(game.value(code)).toEqual(figure));

  test.each([
    ["desert", [1, 0.5, 0.5, 12, 20], 720],
    ["sparse-forest", [1, 1, 0.5, 14, 14], 180],
    ["medium-forest", [1, 1, 0.5, 16, 14], 160],
    ["dense-forest", [1, 1, 0.5, 18, 14], 120],
    ["hills", [1, 0.75, 0.5, 14, 12], 120],
    ["jungle", [1, 0.75, 0.25, 16, 14], 120],
    ["moor", [1, 1, 0.75, 14, 16], 160],
    ["mountains", [0.75, 0.75, 0.5, 16, 18], 400],
    ["plains", [1, 1, 0.75, 12, 12], 1440],
    ["swamp", [1, 0.75, 0.5, 15, 16], 360],
    ["tundra", [1, 0.75, 0.75, 12, 18], 720],
  ])("%s has its row of the terrain table, and its spotting distance", (land, row, farthest) => {
    const stats = ["by-highway", "by-road", "trackless", "navigation", "forage"];
    expect(stats.map((stat) => game.value(`${land}.${stat}`))).toEqual(row);
    expect(game.value(`chance(roll ${land}.spotting >= ${farthest}) > 0`)).toBe(true);
    expect(game.value(`chance(roll ${land}.spotting > ${farthest})`)).toBe(0);
  });

  test("a route is reckoned at two watches a day, and goes round water", () => {
    const { value } = scene({ code: "hex 0504\n  terrain: jungle\nhex 0506\n  terrain: water" });
    expect(value("travel-days(hex 0505, hex 0605)")).toBeCloseTo(12 / 18);
    expect(value("travel-days(hex 0505, hex 0504)")).toBeCloseTo(6 / 18 + 6 / 6);
    expect(value("travel-days(hex 0505, hex 0506)")).toBeNull();
  });
});
