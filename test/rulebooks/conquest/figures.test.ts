import { describe, expect, it } from "vitest";
import { world } from "./world";

describe("conquest's figures", () => {
  const { value } = world();

  it.each([
    ["siege-points(gargantuan, 546)", 21],
    ["siege-points(small, 7, 1000)", 14],
    ["siege-points(huge, 149)", 2],
    ["siege-points(large, 59, 10)", 5],
    ["siege-points(medium, 15, 100)", 7],
    ["collect([5, 6, 10, 11], hexes-per-day(15, it))", [4, 3, 3, 1]],
    ["collect([2, 3, 4, 5], hexes-per-day(8, it))", [4, 3, 3, 1]],
    ["collect(1..8, discovery-sides(it))", [4, 6, 8, 10, 12, 20, 20, 20]],
    ["largest-settlement(1, 9, 9)", "village"],
    ["largest-settlement(2, 2, 2)", "town"],
    ["largest-settlement(5, 3, 2)", "town"],
    ["largest-settlement(5, 3, 3)", "city"],
    ["largest-settlement(10, 5, 5)", "metropolis"],
    ["collect(1..5, xp-needed(it))", [4, 4, 4, 8, 8]],
    ["site-reward(4)", 100],
    ["animal.hp", [15, 11, 11, 76, 19, 13, 5, 11, 19]],
    ["animal.price", [50, 8, 8, 200, 50, 75, 25, 30, 400]],
    ["animal.feed", [4, 2, 2, 10, 2, 1, 1, 1, 4]],
    ["carrier.holds", [1, 2, 2, 3, 2, 3, 4]],
    ["take(carrier, 4).price", [15, 20, 35, 100]],
    [
      "collect(settlement-size, wares(it))",
      [
        "Ordinary goods up to 25 GP",
        "Ordinary goods up to 100 GP, magic items up to 50 GP",
        "Ordinary goods of any price, magic items up to 100 GP",
        "Ordinary goods of any price, magic items up to 200 GP",
      ],
    ],
  ])("%s", (source, expected) => {
    expect(value(source)).toEqual(expected);
  });

  it.each([
    ["forest", 2, 2],
    ["coast", 2, 1],
    ["grassland", 3, 1],
    ["swamp", 3, 2],
    ["ocean", 3, 1],
    ["tundra", 5, 1],
    ["mountains", 5, 2],
    ["underdark", 5, 2],
    ["desert", 7, 1],
  ])("%s costs %d gold and takes %d days", (terrain, gold, days) => {
    const land = world({ hexes: { "0101": { terrain } } });
    expect(land.value("[gold-cost(here), here.discovery-time]")).toEqual([gold, days]);
  });
});
