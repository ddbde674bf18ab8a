import { describe, expect, it } from "vitest";
import { playersText } from "../../../src/engine/outcome";
import { told } from "../../support/rulebook";
import { alike, block, SIX, TOWN, world } from "./world";

const REST = { plan: "rest" };
const STOCK = "collect(resource, stock(ford, it))";

describe("a settlement", () => {
  it("rises from six adjoining hexes", () => {
    const { play, value } = world({ hexes: { ...SIX, "0909": { status: "conquered" } } });
    play("settle(hex 0505)", { name: "Ford" });
    expect(value("[ford.size.name, count(ford.lands), (hex 0505).status.name]")).toEqual(["town", 6, "settled"]);
    expect(value(STOCK)).toEqual([2, 2, 2]);
  });

  it("counts a hex that yields two", () => {
    const hexes = { ...SIX, "0504": { status: "discovered" }, "0505": { status: "conquered", yield: 2 } };
    expect(told(world({ hexes }).play("settle(hex 0505)"))).toContain("**town**");
  });

  it("needs enough of each resource, conquered land and a connected group", () => {
    expect(world({ hexes: SIX }).refusal("settle(hex 0505)", { lands: "0504, 0604" })).toContain("A town needs");
    expect(world({ hexes: SIX }).refusal("settle(hex 0101)")).toContain("needs a conquered hex");
    const hexes = { ...SIX, ...alike("0507 0508", { status: "conquered" }) };
    expect(world({ hexes }).refusal("settle(hex 0505)", { lands: "0504, 0604, 0605, 0506, 0405, 0508" })).toContain(
      "adjoin"
    );
  });

  it("shares no hex with another", () => {
    const { refusal } = world({ ...TOWN, hexes: { ...TOWN.hexes, "0507": { status: "conquered" } } });
    expect(refusal("settle(hex 0506)")).toContain("serves no other");
    expect(refusal("settle(hex 0507)")).toContain("1 food, 0 construction and 0 defense");
  });

  it("grows into a city as land is added", () => {
    const more = {
      ...alike("0507 0508 0509", { status: "conquered" }),
      "0503": { status: "conquered", resource: "construction" },
      "0502": { status: "conquered", resource: "defense" },
    };
    const { play, value } = world({ ...TOWN, hexes: { ...TOWN.hexes, ...more } });
    play("settle(hex 0505)");
    expect(value("[ford.size, market(hex 0505), market(hex 0504), market(hex 0101)]")).toEqual([
      "city",
      "city",
      "village",
      null,
    ]);
  });
});

function besieged(points: number, party = {}, hexes = {}) {
  const siege = block("siege Horde", { target: "Ford", points });
  return world({ party, hexes: { ...TOWN.hexes, ...hexes }, code: [...TOWN.code, siege] });
}

describe("a siege", () => {
  it("takes its points from the attackers' size and number", () => {
    const { play, value, refusal } = world(TOWN);
    expect(refusal("besiege(ford)", { number: "1" })).toContain("too few");
    play("besiege(ford)", { foe: "Goblins", size: "small", hp: "7", number: "1000" });
    expect(value("[siege-of(ford), siege-of(ford).points]")).toEqual(["Goblins at Ford", 14]);
    expect(refusal("settle(hex 0505)")).toContain("under siege");
  });

  it("has both sides strike at once, and takes food last", () => {
    const { day, value } = besieged(5);
    day(REST);
    expect([value(STOCK), value("horde.points")]).toEqual([[2, 0, 1], 3]);
  });

  it("lets the players choose the losses, and a starving town deals no damage", () => {
    const { day, value } = besieged(4);
    day({ ...REST, "construction-lost": "0", "defense-lost": "0" });
    expect([value(STOCK), value("horde.points")]).toEqual([[0, 2, 2], 2]);
    expect(told(day(REST))).toContain("too hungry");
    expect(value("horde.points")).toBe(2);
  });

  it("counts each character as a resource", () => {
    const { day, value } = besieged(5, { at: "0504" });
    day({ ...REST, post: ["holds the walls", "strikes back"], "construction-lost": "0", "defense-lost": "0" });
    expect([value(STOCK), value("horde.points")]).toEqual([[0, 2, 2], 2]);
    expect(told(day({ ...REST, post: ["feeds and heals", "stays out"] }))).toContain("The siege is broken");
  });

  it("keeps a party at its post by default, on the walls until no damage gets through", () => {
    const { day, value } = besieged(3, { at: "0504", route: "0501" });
    day();
    expect([value("party.at"), value(STOCK), value("horde.points")]).toEqual(["0504", [2, 2, 2], 0]);
  });

  it("is secret from a distant party until a rider comes on the second day", () => {
    const { day } = besieged(4);
    const heard = () =>
      day(REST)
        .lines.flatMap((line) => playersText(line, "Us") ?? [])
        .join("\n");
    expect(heard()).not.toContain("Ford");
    expect(heard()).toContain("A rider brings word");
  });

  it("is known at once within the settlement's lands", () => {
    expect(told(besieged(4, { at: "0504" }).day(REST))).toContain("Ford is under attack");
  });

  it("is fought once for each date, however many parties live through it", () => {
    const them = [block("party Them", { at: "0909", members: "Cy", gold: 50 }), "character Cy"];
    const { day, game, value } = world({
      ...TOWN,
      code: [...TOWN.code, block("siege Horde", { target: "Ford", points: 4 }), ...them],
    });
    day(REST);
    expect(game.run("day", { party: "Them", answers: REST }).status).toBe("done");
    expect(value("horde.days-fought")).toBe(1);
  });

  it("is made good at one resource a week", () => {
    const { day, play, value } = besieged(4);
    play("assault(horde)");
    play("assault(horde)");
    const lost = Array.from({ length: 14 }, () => (day(REST), value("count(ford.losses)")));
    expect(lost).toEqual([4, 4, 4, 4, 4, 4, 3, 3, 3, 3, 3, 3, 3, 2]);
  });

  it("ends in pillage at 0 resources, whatever the characters bring", () => {
    const { day, value } = besieged(21, { at: "0505" });
    expect(told(day({ ...REST, post: "holds the walls" }))).toContain("Ford is pillaged");
    expect(value("[here.status.name, hp-cost(here), entries-met(here), count(unrevealed(here))]")).toEqual([
      "pillaged",
      25,
      0,
      0,
    ]);
    expect(value("[(hex 0504).status.name, hp-cost(hex 0504), gold-cost(hex 0504)]")).toEqual(["discovered", 15, 3]);
    expect(value(STOCK)).toEqual([0, 0, 0]);
  });

  it("fills the pillaged land with the attackers' troops", () => {
    const { play, day, value } = world({ ...TOWN, code: [...TOWN.code, "table Cult\n  - Zealots\n  - The dragon"] });
    play("besiege(ford)", { size: "gargantuan", hp: "546", number: "1", troops: "Cult" });
    day(REST);
    expect(value("collect(hidden-encounters(hex 0604), it[2])")).toEqual(["Zealots", "The dragon"]);
  });
});

describe("an expedition", () => {
  const roster = [block("character Cy", { gold: 50 }), block("character Di", { gold: 12, working: true })];
  const atHome = (party = {}) => world({ ...TOWN, party: { at: "0505", ...party }, code: [...TOWN.code, ...roster] });

  it("forms from the roster, after downtime is paid", () => {
    const { play, value } = atHome({ day: 11 });
    play("form-party", { title: "Second" });
    expect(value("[party, party.members, party.at, party.day, party.gold]")).toEqual([
      "Second",
      ["Cy", "Di"],
      "0505",
      11,
      37,
    ]);
    expect(value("party.members.gold")).toEqual([15, 0]);
  });

  it("disbands only at a settlement, and loses nothing", () => {
    expect(world(TOWN).refusal("disband")).toContain("at a settlement");
    const { play, value, refusal } = atHome({
      gold: 101,
      day: 4,
      animals: "mule",
      carriers: "cart",
      seen: "0505, 0909",
    });
    play("disband");
    expect(value("[all(party), ann.gold, bob.gold, bob.home-since]")).toEqual([[], 50, 51, 4]);
    expect(refusal("day")).toContain("No expedition is out");
    play("form-party", { title: "Next", chosen: "Ann, Cy" });
    expect(value("[party, party.day, party.animals, party.carriers, hex 0909 in party.seen]")).toEqual([
      "Next",
      4,
      ["mule"],
      ["cart"],
      true,
    ]);
  });

  it("sets out rested", () => {
    const { play, value } = world({
      ...TOWN,
      party: { day: 3 },
      code: [...TOWN.code, block("character Cy", { exhaustion: 3 })],
    });
    play("form-party");
    expect(value("cy.exhaustion")).toBe(1);
  });

  it("cannot leave before its members are home", () => {
    const { play, game } = atHome({ day: 9 });
    play("disband");
    expect(game.run("form-party", { answers: { chosen: "Ann", start: "8" } }).status).toBe("wrong-input");
  });

  it("shares gold and load when it splits, and pools them when it joins", () => {
    const { play, value } = world({ party: { gold: 101, load: 5, animals: "mule" } });
    play("split-party", { title: "Half" });
    expect(value("[party.gold, party.load, half.gold, half.load]")).toEqual([51, 3, 50, 2]);
    play("join-parties");
    expect(value("[party.gold, party.load, party.animals]")).toEqual([101, 5, ["mule"]]);
  });
});
