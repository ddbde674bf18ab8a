import { describe, expect, it } from "vitest";
import { rolled, told } from "../../support/rulebook";
import { block, world } from "./world";

const EXPLORE = { plan: "explore" };
const ENTER = { plan: "enter a site" };

describe("exploring", () => {
  it("grows the die each day, pays each day, and conquers once both tables are known", () => {
    const { day, value } = world({ hexes: { "0101": { status: "discovered" } } });
    const dice = [2, 1, 6, 6, 11].map((face) => rolled(day({}, face)).join());
    expect(dice).toEqual([4, 6, 8, 10, 12].map((sides) => `Us: Discovery, 1d${sides}`));
    expect(value("[here.status.name, here.encounters-known, here.discoveries-known]")).toEqual(["discovered", 4, 11]);
    expect(told(day({}, 17))).toContain("0101 is **conquered**");
    expect(value("[party.hp-paid, party.gold, hp-cost(here), gold-cost(here)]")).toEqual([30, 64, 0, 1]);
  });

  it("does not conquer while an encounter is hidden", () => {
    const { day, value } = world({
      hexes: { "0101": { status: "discovered", "days-explored": 5, "encounters-known": 2 } },
    });
    day(EXPLORE, 12);
    expect(value("here.status")).toBe("discovered");
    day(EXPLORE);
    expect(value("here.status")).toBe("conquered");
  });

  it("rolls every second day in a two-day hex", () => {
    const { day } = world({ hexes: { "0101": { "discovery-time": 2 } } });
    const dice = [1, 2, 3, 4].map(() => rolled(day(EXPLORE)).join());
    expect(dice).toEqual(["", "Us: Discovery, 1d4", "", "Us: Discovery, 1d6"]);
  });

  it("is not possible for a party that cannot pay the danger", () => {
    const { day, value } = world({ ann: { hp: 5 } });
    expect(told(day(EXPLORE))).toContain("stays in camp");
    expect(value("[here.encounters-known, here.discoveries-known]")).toEqual([0, 0]);
  });

  it("shows the tables as revealed, and the rest apart", () => {
    const { day, value } = world();
    day(EXPLORE, 3);
    expect(value("known-encounters(here)")).toEqual([
      ["1", "Hares"],
      ["2-4", "Become Lost"],
    ]);
    expect(value("known-discoveries(here)")).toEqual([["3", "A shady tree"]]);
    expect(value("first(hidden-encounters(here))")).toEqual(["2", "Wolves"]);
    expect(value("hidden-discoveries(here)")).toEqual([["7", "A den"]]);
    expect(value("known-discoveries(hex 0102)")).toEqual([]);
  });

  it("makes a site of its own for each hex that shares a table", () => {
    const late = { status: "discovered", "days-explored": 2 };
    const { day, value } = world({ hexes: { "0101": late, "0102": late } });
    day(EXPLORE, 7);
    day({ plan: "travel", way: "south", hexes: "1" }, 8);
    expect(value("collect(all(site), [it, it.at, it.rank, it.level, it.sight])")).toEqual([
      ["Den of 0101", "0101", 7, 2, "A den"],
      ["Den of 0102", "0102", 7, 2, "A den"],
    ]);
  });

  it("makes no site when the GM rolls the table by hand", () => {
    const { game, day, value } = world();
    day(EXPLORE, 4);
    expect(game.run({ is: "roll", source: "finds" }, { dice: [7] }).status).toBe("done");
    expect(value("all(site)")).toEqual([]);
  });

  it("takes a plain list as a discovery table, with nothing past its end", () => {
    const hexes = { "0101": { discoveries: "Short", "days-explored": 5 } };
    const { day } = world({ hexes, code: ["table Short\n  - Nothing.\n  - A well"] });
    expect(told(day(EXPLORE, 12)).match(/Found.*/g)).toEqual(["Found:** A well"]);
  });

  it.each([
    [3, "nobody can tell"],
    [4, "Bob judges it level 4"],
  ])("appraises a level 4 cavern with Nature +%d", (nature, verdict) => {
    const cavern = block("site Cavern", { at: "0101", rank: 2, level: 4, lore: "nature" });
    const { day, play } = world({ ann: { arcana: 9 }, bob: { nature }, code: [cavern] });
    expect(told(day(EXPLORE, 2))).toContain(verdict);
    expect(told(play("appraise(cavern)"))).toContain(verdict);
  });
});

/** The party stands by a known tomb, with two of the hex's four encounters revealed. */
const atTomb = (options: Parameters<typeof world>[0] = {}, tomb = {}) =>
  world({
    hexes: { "0101": { status: "discovered", "encounters-known": 2, "discoveries-known": 1 } },
    code: [block("site Tomb", { at: "0101", rank: 1, level: 2, ...tomb })],
    ...options,
  });

describe("entering a site", () => {
  it("begins with a revealed encounter", () => {
    expect(told(atTomb().day(ENTER, 2))).toContain("**Outside the site:** Wolves");
  });

  it("costs a day's gold on Become Lost, and is tried again tomorrow", () => {
    const { day, value } = atTomb();
    expect(told(day(ENTER, 3))).toContain("Become Lost");
    expect(value("[party.gold, party.hp-paid, here.encounters-known, here.cleared]")).toEqual([94, 0, 2, []]);
    day({}, 1);
    expect(value("here.cleared")).toEqual(["Tomb"]);
  });

  it("can follow the march that finds it, with the day's wounds", () => {
    const { day } = world({ party: { route: "0102" }, code: [block("site Tomb", { at: "0102" })] });
    expect(told(day({ visit: "Tomb" }, 1, 1))).toContain("Ann at 25 HP and Bob at 25 HP");
  });

  it.each([{ outlander: true }, { favored: "grassland" }])("rolls Become Lost again for %j, once", (ann) => {
    expect(told(atTomb({ ann }).day(ENTER, 4, 1))).toContain("Hares");
    expect(told(atTomb({ ann: { ...ann, spells: "Augury" } }).day({ ...ENTER, reroll: "Augury" }, 4, 3, 1))).toContain(
      "cannot find"
    );
  });

  it.each(["Augury", "Divination", "Commune"])("rolls again with %s, for better or worse", (spells) => {
    const cast = (...dice: number[]) => told(atTomb({ ann: { spells } }).day({ ...ENTER, reroll: spells }, ...dice));
    expect(cast(4, 1)).toContain(`without the slots for ${spells}`);
    expect(cast(1, 4)).toContain("cannot find");
  });

  it("slips past a creature with Pass Without Trace, which is no help when lost", () => {
    const spells = "Pass Without Trace";
    const cast = (...dice: number[]) => told(atTomb({ ann: { spells } }).day({ ...ENTER, reroll: spells }, ...dice));
    expect(cast(2, 4)).toContain("slips by unseen");
    expect(cast(2, 1)).toContain("**Outside the site:** Hares");
    expect(told(atTomb({ ann: { spells } }).day(ENTER, 4))).toContain("cannot find");
  });

  it("needs no roll with Find the Path", () => {
    const outcome = atTomb({ ann: { spells: "Find the Path" } }).day({ ...ENTER, guided: "true" });
    expect(rolled(outcome)).toEqual([]);
    expect(told(outcome)).toContain("**clears** Tomb");
  });

  it("makes a caster choose between the slots and the saving", () => {
    const ann = { spells: "Goodberry", casts: "Goodberry" };
    expect(told(atTomb({ ann }).day(ENTER, 1))).toContain("Supplies cost 6 GP");
    const frugal = told(atTomb({ ann }).day({ ...ENTER, "keep-slots": "false" }, 1));
    expect(frugal).toContain("without the slots for Goodberry");
    expect(frugal).toContain("Supplies cost 5 GP");
  });
});

describe("a site's rewards", () => {
  it("are 25 gold a level, two experience points and a load for each", () => {
    const { day, value } = atTomb();
    day(ENTER, 1);
    expect(value("[party.gold, party.load, party.members.xp, open-sites(here)]")).toEqual([194, 2, [2, 2], []]);
  });

  it("add a point for a second goal, and one for a site three levels up", () => {
    const { day, value } = atTomb({ ann: { level: 5 }, bob: { level: 6 } }, { level: 8, extensive: true });
    day(ENTER, 1);
    expect(value("party.members.xp")).toEqual([4, 3]);
  });

  it("are given once, over however many visits, until monsters return", () => {
    const { day, play, value } = atTomb();
    day({ ...ENTER, done: "explored in full" }, 1);
    expect(value("[party.gold, ann.xp, here.cleared]")).toEqual([144, 1, []]);
    day(ENTER, 1);
    expect(value("[party.gold, ann.xp, here.cleared]")).toEqual([188, 2, ["Tomb"]]);
    play("reclaim(tomb)");
    expect(value("open-sites(here)")).toEqual(["Tomb"]);
  });

  it("raise levels at 4 points, then at 8, and not past 11", () => {
    const { play, value } = world();
    const after = (points: number) => (play(`earn(ann, ${points})`), value("[ann.level, ann.xp, rank-of(ann).name]"));
    expect(after(13)).toEqual([4, 1, "Wayfinder"]);
    expect(after(6)).toEqual([4, 7, "Wayfinder"]);
    expect(after(1)).toEqual([5, 0, "Surveyor"]);
    expect(after(60)).toEqual([11, 12, "Guildmaster"]);
  });
});

describe("discovery spells", () => {
  const sites = [
    block("site Pit", { at: "0101", rank: 2, level: 6 }),
    block("site Spire", { at: "0101", rank: 11, level: 7 }),
    block("site Portal", { at: "0909", rank: 12, level: 9 }),
  ];

  it.each([
    ["Arcane Eye", {}, [1, 2, 3, 4]],
    ["Arcane Eye", { overhead: "1, 3, 4" }, [1, 3, 4]],
    ["Divination", { picked: "7" }, [7]],
    ["Commune", {}, [10, 11, 12]],
    ["Commune with Nature", { picked: "1, 5, 9" }, [1, 5, 9]],
    ["Contact Other Plane", {}, [8, 9, 10, 11, 12]],
    ["Legend Lore", {}, [11]],
  ])("%s with %j reveals %j", (spells, answers, found) => {
    const { play, value } = world({ ann: { spells }, code: sites });
    play("scry", answers);
    expect(value("1..12 where revealed(here, it)")).toEqual(found);
  });

  it("count toward conquest, and are not found twice", () => {
    const hexes = { "0101": { status: "discovered", "encounters-known": 4, "days-explored": 4 } };
    const { play, day, value } = world({ ann: { spells: "Commune" }, hexes });
    play("scry", { picked: "3, 11, 12" });
    expect(told(day(EXPLORE, 10))).not.toContain("A shady tree");
    expect(value("here.status")).toBe("conquered");
  });

  it("allow no more picks than the spell gives", () => {
    expect(world({ ann: { spells: "Divination" } }).refusal("scry", { picked: "1, 2" })).toContain("only 1 entry");
  });

  it("find a named site anywhere, and leave its hex unknown", () => {
    const { play, value } = world({ ann: { spells: "Find the Path" }, code: sites });
    expect(told(play("scry", { sought: "Portal" }))).toContain("Portal lies in hex 0909");
    expect(value("[site-known(portal), (hex 0909).status]")).toEqual([true, "unknown"]);
  });

  it("stay spent until the next morning", () => {
    const { play, day, value } = atTomb({ ann: { spells: "Arcane Eye" } });
    play("scry");
    expect(told(day(ENTER, 1))).toContain("without the slots for Arcane Eye");
    expect(value("party.cast")).toEqual([]);
  });
});
