import { describe, expect, it } from "vitest";
import { chanceText } from "../../../src/dice/chance";
import { oddsFor } from "../../../src/engine/odds/odds";
import { gameUnder } from "../../support/rulebook";

const game = gameUnder("six-sections");

describe("the calculators", () => {
  it.each([
    ["daily-miles(30, normal, road)", 24],
    ["daily-miles(30, slow, road)", 18],
    ["daily-miles(30, normal, wilderness)", 12],
    ["daily-miles(60, normal, road)", 48],
    ["daily-miles(60, normal, wilderness)", 24],
    ["daily-miles(60, fast, road)", 72],
    ["flying-miles(80)", 320],
    ["mixed-hours(8, 0, 0)", 6],
    ["mixed-hours(0, 0, 8)", 12],
    ["mixed-hours(4, 2, 2)", 8],
    ["encounter-sections([6, 2, 5, 4, 1, 3], frontier)", ["Afternoon", "Midnight"]],
    ["encounter-sections([6, 2, 5, 4, 1, 3], civilized)", ["Midnight"]],
    ["count(encounter-sections([6, 2, 5, 4, 1, 3], perilous))", 5],
    ["safety-dc(frontier)", 10],
    ["safety-dc(perilous)", 25],
    ["degree(25, 15)", "triumph"],
    ["degree(24, 15)", "major success"],
    ["degree(20, 15)", "major success"],
    ["degree(19, 15)", "success"],
    ["degree(15, 15)", "success"],
    ["degree(14, 15)", "failure"],
    ["degree(11, 15)", "failure"],
    ["degree(10, 15)", "major failure"],
    ["degree(6, 15)", "major failure"],
    ["degree(5, 15)", "disaster"],
  ])("%s is %j", (source, value) => expect(game.value(source)).toEqual(value));

  it("gives a frontier 64 quiet days in 729", () => {
    expect(game.value("quiet-day(frontier)")).toBeCloseTo(64 / 729, 6);
    expect(game.value("chance(count(encounter-sections(faces(6d6), frontier)) is 0)")).toBeCloseTo(64 / 729, 6);
  });

  it("gives each wind its share of the d100", () => {
    const { outcomes } = oddsFor(game.campaign, "wind-speed");
    expect(outcomes.map(({ text, chance }) => `${text} ${chanceText(chance)}`)).toEqual([
      "Hurricane 1/100",
      "Storm 9/100",
      "Gale 1/10",
      "Strong 1/5",
      "Moderate 3/10",
      "Light 29/100",
      "Calm 1/100",
    ]);
  });

  it.each([
    ["raft", 2, 2, 16, 16],
    ["barge", 2, 2, 16, 16],
    ["rowboat", 3, 4, 24, 32],
    ["keelboat", 3, 4, 24, 32],
    ["caravel", 5, 12, 40, 120],
    ["corvette", 5, 12, 40, 120],
    ["clipper", 5, 12, 40, 120],
    ["cog", 5, 8, 40, 100],
    ["warship", 5, 8, 40, 100],
    ["carrack", 4, 8, 32, 100],
    ["galleon", 4, 8, 32, 100],
    ["galley", 8, 8, 64, 64],
    ["longship", 8, 8, 64, 64],
    ["airship", 0, 12, 0, 120],
  ])("has the miles of a %s", (ship, rowedMph, sailedMph, rowed, sailed) => {
    const miles = ["false, true", "true, true", "false", "true"].map((how) => `ship-miles(${ship}, ${how})`);
    expect(game.value(`[${miles.join(", ")}]`)).toEqual([rowedMph * 24, sailedMph * 24, rowed, sailed]);
  });

  it.each([
    ["danger.value", [1, 2, 3, 4, 5]],
    ["navigation.value", [0, 5, 10, 15, 20]],
    ["resources.value", [5, 10, 15, 20, 25]],
    ["collect(discovery, it.die.text)", ["1d4", "1d6", "1d8", "1d10"]],
    ["collect(alertness, it.die.text)", ["1d12", "1d10", "1d8", "1d6", "1d4"]],
    ["(temperature where it.every is 0).name", ["Chilly", "Comfortable", "Warm"]],
  ])("has the steps of %s", (source, values) => expect(game.value(source)).toEqual(values));
});
