import { describe, expect, it } from "vitest";
import { goOn, warningsOf, withAnswer } from "../../support/day-forms";
import { told } from "../../support/rulebook";
import { block, road, TOWN, world } from "./world";

const SOUTH = { route: "0109" };

describe("a march", () => {
  it("enters a hex every two hours", () => {
    const { day } = world({ party: SOUTH, hexes: road(), code: ["on enter\n  say At {now.time}."] });
    expect(told(day()).match(/At \d+/g)).toEqual(["At 08", "At 10", "At 12", "At 14"]);
  });

  it.each([
    ["do stop-here()", "0102"],
    ["do spend-hours(2)", "0104"],
    ["set party.route = []", "0102"],
    ["set party.route = [hex 0202]", "0202"],
  ])("after %j in its first hex ends in %s, and explores there", (line, at) => {
    const { day, value } = world({
      party: SOUTH,
      hexes: road(),
      code: [`on enter\n  if here is hex 0102\n    ${line}`],
    });
    day({}, 1);
    expect(value("[party.at, here.days-explored, party.gold, party.day, party.time]")).toEqual([at, 1, 94, 2, 6]);
  });

  it("pauses in its first hex when the party travels one hex", () => {
    const { game } = world({ party: SOUTH, hexes: road() });
    const paused = goOn(game, game.play(game.script("travel-one-hex")));
    expect(paused).toMatchObject({ status: "paused", pause: { is: "wait" }, moves: [{ hex: "0102" }] });
  });

  it("does not go on from where it has arrived", () => {
    const { day, value } = world({ party: { route: "0102" }, hexes: road({ status: "conquered" }) });
    day();
    day();
    expect(value("party.at")).toBe("0102");
  });

  it.each(["dead", "away"])("is not slowed or paid for by a member who is %s", (flag) => {
    const { day, value } = world({ party: SOUTH, hexes: road(), bob: { [flag]: true, hp: 2, exhaustion: 5 } });
    day();
    expect(value("[party.at, party.gold, bob.hp]")).toEqual(["0105", 97, 2]);
  });
});

describe("supplies", () => {
  it("cost the wild price on the day that conquers mountains, and 1 GP after it", () => {
    const peak = { terrain: "mountains", status: "discovered", "discoveries-known": 12, "encounters-known": 5 };
    const { day, value } = world({ hexes: { "0101": peak } });
    expect(told(day({ plan: "explore" }))).toMatch(/conquered[^]*Supplies cost 10 GP/);
    day({ plan: "rest" });
    expect(value("party.gold")).toBe(88);
  });

  it("are paid on days of waiting", () => {
    const { play, value } = world();
    play("wait-for(48)");
    expect(value("party.gold")).toBe(88);
  });

  it("bring a warning when the party lingers on a thin purse", () => {
    const { game } = world({ ...TOWN, party: { at: "0503", gold: 6 } });
    const form = game.play(game.script("day"));
    expect(warningsOf(form)).toBe("");
    expect(warningsOf(withAnswer(game, form, "plan", "explore"))).toContain("will starve");
  });
});

describe("discovery spells", () => {
  const DEEP = `table Deep: d12
  1-4: Nothing
  5: A den
    do new-site("Den", 6, nature)
  6: A purse
    set party.gold += 50
  7-10: Nothing
  11: {tall-places}
  12: Nothing
table Tall places
  - A spire of {1d4} floors
    do new-site("Spire", 7, arcana)`;

  it("Legend Lore finds a site of level 7 that a row makes, and runs no other row", () => {
    const { play, value } = world({
      ann: { spells: "Legend Lore" },
      hexes: { "0101": { discoveries: "Deep" } },
      code: [DEEP],
    });
    expect(told(play("scry"))).toContain("**Site:** Spire of 0101");
    expect(value("[1..12 where revealed(here, it), all(site), party.gold]")).toEqual([[11], ["Spire of 0101"], 100]);
  });

  it("are offered on the day of arrival", () => {
    const { day, value } = world({ ann: { spells: "Commune" }, party: { route: "0102" } });
    day({ scrying: "Commune" }, 1);
    expect(value("1..12 where revealed(hex 0102, it)")).toEqual([1, 10, 11, 12]);
  });
});

describe("a known site", () => {
  const atTomb = (level: number, history: number) =>
    world({
      ann: { history },
      hexes: { "0101": { status: "discovered", "discoveries-known": 1, "encounters-known": 2 } },
      code: [block("site Tomb", { at: "0101", level })],
    });

  it.each([
    [1, 1, "enter a site", false],
    [1, 0, "explore", true],
    [2, 5, "explore", false],
    [4, 5, "explore", true],
  ])("of level %i, with History +%i, makes the usual plan %j and has a warning: %j", (level, history, plan, warned) => {
    const { game, value } = atTomb(level, history);
    expect(value("usual-plan()")).toBe(plan);
    expect(warningsOf(withAnswer(game, game.play(game.script("day")), "plan", "enter a site")) !== "").toBe(warned);
  });
});

it.each([
  [1, false],
  [3, true],
])("a party on day %i defends a town on day 3: %j", (date, defends) => {
  const { day } = world({
    ...TOWN,
    party: { day: 3 },
    code: [
      ...TOWN.code,
      block("siege Horde", { target: "Ford", points: 3, begins: 3 }),
      block("party Them", { at: "0505", members: "Cy", day: date }),
      "character Cy",
    ],
  });
  const text = told(day({ plan: "rest" }));
  expect(text.includes("Cy holds the walls")).toBe(defends);
  expect(text).toContain(`Ford takes ${defends ? 0 : 1} damage`);
});
