import { describe, expect, it } from "vitest";
import { story, told } from "../../support/rulebook";
import { alike, block, road, TOWN, world } from "./world";

const SOUTH = { route: "0109" };
const SAFE = road({ danger: 0 });

describe("a march", () => {
  it("crosses four discovered hexes, and reveals an encounter in each", () => {
    const { day, value } = world({ party: SOUTH, hexes: road() });
    day({}, 1);
    expect(value("[party.at, party.day, party.hp-paid]")).toEqual(["0105", 2, 20]);
    expect(value("[hex 0102, hex 0105, hex 0106].encounters-known")).toEqual([1, 1, 0]);
  });

  it("ends in an unknown hex, which counts as a day of exploring", () => {
    const { day, value } = world({ party: SOUTH, hexes: alike("0102", { status: "discovered" }) });
    expect(story(day({}, 3))).toEqual([
      "Travel",
      "The party reaches 0102, for 5 HP each.",
      "Signs of what lives here (1 of 4): Hares",
      "The party **discovers** 0103 (grassland), for 5 HP each.",
      "The search reaches entry 3 on a d4.",
      "**Found:** A shady tree",
      "Evening",
      "Supplies cost 6 GP, which leaves 94.",
    ]);
    expect(value("[here.status.name, here.discoveries-known, (hex 0102).discoveries-known]")).toEqual([
      "discovered",
      3,
      0,
    ]);
  });

  it("asks the way and the distance when there is no route", () => {
    const { day, value } = world({ hexes: road() });
    day({ plan: "travel", way: "south", hexes: "2" });
    expect(value("party.at")).toBe("0103");
  });

  it("stops at the route's end", () => {
    const { day, value } = world({ party: { route: "0102" }, hexes: road() });
    day();
    expect(value("party.at")).toBe("0102");
  });

  it.each([
    [15, "0103"],
    [16, "0104"],
  ])("leaves nobody at 0: with %d hit points it gets to %s", (hp, at) => {
    const { day, value } = world({ party: SOUTH, bob: { hp }, hexes: road() });
    expect(told(day())).toContain("would take 5 HP");
    expect(value("[party.at, bob.hp]")).toEqual([at, 30]);
  });

  it("waits before a hex that is too dangerous, which the map routes around", () => {
    const { day, value } = world({ party: SOUTH, hexes: road({ danger: 50 }) });
    expect(told(day())).toContain("must wait or turn back");
    expect(value("[party.at, party.halted, travel-days(here, hex 0102)]")).toEqual(["0101", true, null]);
  });

  it("pays no hit points and 1 gold on conquered land", () => {
    const { day, value } = world({ party: SOUTH, hexes: road({ status: "conquered", danger: 50, supply: 7 }) });
    day();
    expect(value("[party.at, party.hp-paid, party.gold]")).toEqual(["0105", 0, 98]);
  });

  it("pays half in flight, and goes further at speed", () => {
    const { day, value } = world({ party: { ...SOUTH, "fly-speed": 60 }, hexes: road({ impassable: true }) });
    day();
    expect(value("[party.at, party.hp-paid]")).toEqual(["0109", 16]);
  });

  it.each([
    [2, "0103"],
    [5, "0101"],
  ])("at exhaustion %d gets to %s", (exhaustion, at) => {
    const { day, value } = world({ party: SOUTH, ann: { exhaustion }, hexes: SAFE });
    day();
    expect(value("party.at")).toBe(at);
  });

  it("tells the map how long a step takes", () => {
    const { value } = world({ hexes: { ...road(), "0103": { status: "discovered", danger: 10 } } });
    expect(value("collect([hex 0102, hex 0103, hex 0201], travel-days(here, it))")).toEqual([0.25, 0.5, 1]);
  });

  it("stops suggesting a route that cannot be paid for", () => {
    const { day, value } = world({ party: { route: "0102" }, hexes: road({ danger: 50 }) });
    expect(value("usual-plan()")).toBe("travel");
    day();
    expect(value("usual-plan()")).toBe("explore");
  });

  it("turns for home while the gold lasts", () => {
    const { day, value } = world({ ...TOWN, party: { at: "0503", gold: 12 } });
    day();
    expect(value("[party.at, party.gold]")).toEqual(["0503", 6]);
    day();
    expect(value("party.at")).toBe("0505");
  });
});

describe("supplies", () => {
  const spent = (options: Parameters<typeof world>[0], answers = {}) => {
    const { day, value } = world(options);
    day({ plan: "rest", ...answers });
    return value("100 - party.gold");
  };
  const desert = { "0101": { terrain: "desert" } };

  it("are paid for the day's dearest hex only", () => {
    const { day, value } = world({ party: SOUTH, hexes: { ...road(), "0103": { status: "discovered", supply: 7 } } });
    day();
    expect(value("party.gold")).toBe(86);
  });

  it("cost an outlander 1 less, and a ranger in favored terrain, but never under 1", () => {
    expect(spent({ ann: { outlander: true }, bob: { favored: "forest" } })).toBe(5);
    expect(spent({ ann: { outlander: true, favored: "grassland" }, bob: { favored: "grassland" } })).toBe(4);
    expect(spent({ ann: { outlander: true }, hexes: { "0101": { supply: 1 } } })).toBe(2);
  });

  it.each([
    ["Goodberry", "1", 13],
    ["Locate Animals or Plants", "2", 12],
    ["Locate Creature", "9", 8],
    ["Create or Destroy Water", "1", 9],
    ["Create Food and Water", "1", 4],
    ["Create Food and Water", "2", 2],
  ])("with %s cast %s times, a desert day for two costs %d", (spells, castings, cost) => {
    expect(spent({ ann: { spells }, hexes: desert }, { castings })).toBe(cost);
  });

  it("count one Goodberry a day, and remember the habit", () => {
    expect(spent({ ann: { spells: "Goodberry", casts: "Goodberry, Goodberry" }, hexes: desert })).toBe(13);
  });

  it("starve whoever cannot pay, after 3 days plus Constitution", () => {
    const { day, value } = world({ party: { gold: 0 }, ann: { constitution: 4 }, bob: { constitution: 12 } });
    const levels = [1, 2, 3, 4, 5].map(() => (day({ plan: "rest" }), value("party.members.exhaustion")));
    expect(levels).toEqual([
      [0, 0],
      [1, 0],
      [2, 0],
      [3, 0],
      [4, 1],
    ]);
  });

  it("feed as many as the purse can, and a meal resets the count", () => {
    const { day, value } = world({ party: { gold: 4 }, ann: { "days-hungry": 5, exhaustion: 2 } });
    day({ plan: "rest" });
    expect(value("[party.gold, party.members.days-hungry, ann.exhaustion]")).toEqual([1, [0, 1], 1]);
  });

  it("cost nothing to those who work in a settlement", () => {
    expect(spent({ ...TOWN, party: { at: "0505" } }, { plan: "work for their keep" })).toBe(0);
  });

  it("include fodder, which is less for a camel in the heat", () => {
    expect(spent({ party: { animals: "camel, elephant" } })).toBe(6 + 14);
    expect(spent({ party: { animals: "camel" }, hexes: desert })).toBe(14 + 2);
  });
});

describe("loads", () => {
  it.each([
    [{ load: 6 }, "0105"],
    [{ load: 7 }, "0104"],
    [{ load: 12 }, "0104"],
    [{ load: 13 }, "0102"],
    [{ load: 7, carriers: "cart" }, "0104"],
    [{ load: 7, carriers: "cart", animals: "mule" }, "0105"],
    [{ load: 8, carriers: "wagon", animals: "mule" }, "0104"],
    [{ load: 9, carriers: "carriage", animals: "elephant" }, "0105"],
    [{ load: 8, carriers: "sled", animals: "mule, mule" }, "0104"],
    [{ load: 15, carriers: "handy haversack, bag of holding, portable hole" }, "0105"],
  ])("with %j, two of Strength 10 get to %s", (party, at) => {
    const { day, value } = world({ party: { ...SOUTH, ...party }, hexes: SAFE });
    day();
    expect(value("party.at")).toBe(at);
  });

  it("ride on a sled over snow", () => {
    const party = { ...SOUTH, load: 8, carriers: "sled", animals: "mule, mule" };
    const { day, value } = world({ party, hexes: road({ danger: 0, terrain: "tundra" }) });
    day();
    expect(value("party.at")).toBe("0105");
  });

  it("bring a reminder of what they do in a fight", () => {
    expect(told(world({ party: { ...SOUTH, load: 7 } }).day())).toContain("10 feet slower");
    expect(told(world({ party: { ...SOUTH, load: 13 } }).day())).toContain("20 feet slower, with disadvantage");
  });

  it("are unloaded in a settlement", () => {
    const { day, value } = world({ ...TOWN, party: { at: "0504", route: "0505", load: 4 } });
    day();
    expect(value("party.load")).toBe(0);
  });

  it("are pulled by animals that pay the danger too", () => {
    const { day, play, value } = world({ party: { ...SOUTH, animals: "mule, mastiff" }, hexes: road() });
    day();
    expect(value("party.at")).toBe("0101");
    play("let-go");
    day();
    expect(value("party.at")).toBe("0103");
  });

  it("can be bought for, within what the place sells", () => {
    const { play, value, game, refusal } = world({ ...TOWN, party: { at: "0504" } });
    expect(game.run("outfit", { answers: { beast: "pony" } }).status).toBe("wrong-input");
    play("outfit", { beast: "mule", vehicle: "cart" });
    expect(value("[party.gold, party.animals, party.carriers]")).toEqual([77, ["mule"], ["cart"]]);
    expect(refusal("outfit")).toBe("Choose something to buy.");
    const town = world({ ...TOWN, party: { at: "0505" } });
    expect(town.refusal("outfit", { beast: "pony", vehicle: "carriage" })).toContain("130 GP");
  });
});

describe("the view from the base", () => {
  const seen = (hexes: Record<string, Record<string, string>>, ...code: string[]) => {
    const { play, value } = world({ party: { at: "0501" }, hexes, code });
    play("found-base(hex 0501)");
    expect(value("unique(party.seen + campaign.chart)")).toEqual(value("party.seen"));
    return value("all(hex) where it.status is discovered");
  };

  it.each([
    ["town", "0502", "0503"],
    ["ruin", "0502", "0503"],
    ["lake", "0502", "0503"],
    ["ocean", "0503", "0504"],
    ["forest", "0503", "0504"],
    ["hills", "0503", "0504"],
    ["mountain", "0506", "0507"],
  ])("shows a %s in %s but not in %s", (feature, near, far) => {
    expect(seen(alike(`${near} ${far}`, { feature }))).toEqual([near]);
  });

  it("shows a river in the next hex", () => {
    expect(seen({}, block("path Wend", { kind: "river", hexes: "0502, 0503" }))).toEqual(["0502"]);
  });

  it("hides what stands behind something larger", () => {
    expect(seen({ "0502": { terrain: "mountains" }, "0503": { terrain: "hills" } })).toEqual(["0502"]);
    expect(seen({ "0502": { terrain: "forest" }, "0503": { terrain: "hills" } })).toEqual(["0502", "0503"]);
  });
});
