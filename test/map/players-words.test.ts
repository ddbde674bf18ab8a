import { describe, expect, it } from "vitest";
import { geographyOf } from "../../src/engine/views/geography";
import { playersWords } from "../../src/engine/views/players-words";
import { parseHex } from "../../src/hex/coordinates";
import { sceneAsSvg } from "../../src/features/handout/core/svg";
import { playersScene } from "../../src/features/map/core/players-scene";
import { fenced, gameOf } from "../support/campaign";
import { handoutFor } from "../support/handout";
import { openVault } from "../support/vault";

const WORLD = `
campaign Marches
  rules: basics
  playing: Us
map
  legend: . plains, f forest, s swamp, x Glass Waste
  | . . . x
  | . f s x
  | . s f x
stats of hex
  place: text
stats of party
  open rumour: text
stats of faction
  power: number = 1
hex 0101 Saltby
  name-known: yes
hex 0201 The Old Mill
hex 0102 Winterhold
  place: a frozen throne
hex 0202 Wolf Den
  place: a heap of bones
hex 0301 Far Keep
  name-known: yes
hex 0303 Saltby Deep
hex 0401 黒の塔
region The Drowse
  hexes: 0101..0303
path Smugglers' Run
  hexes: 0101, 0201
faction Red Hand
faction Grey Friars
  name-known: yes
character Ann
character Bo
character Mordecai
party Us
  at: 0101
  seen: 0101, 0201
  members: Ann, Bo
party Rivals
  at: 0303
  members: Mordecai`;

const notesWith = (code = "") => ({ "World.md": fenced(`${WORLD}\n${code}`), "Old Tom.md": "A ferryman." });

describe("the words that a party knows", () => {
  const words = playersWords(gameOf(notesWith()).campaign, "Us");

  it.each([
    ["From Saltby to The Old Mill.", "From Saltby to 0201."],
    ["the Old Mill, Old Mill, THE OLD MILL, 0201 The Old Mill", "0201, 0201, 0201, 0201"],
    ["Winterhold's gate, but Winterholding", "An unknown place's gate, but Winterholding"],
    ["Far Keep is marked, and has not been seen", "An unknown place is marked, and has not been seen"],
    ["Saltby Deep", "An unknown place"],
    ["彼らは黒の塔へ行く", "彼らはan unknown placeへ行く"],
    ["Wolf\n  Den and Wolf%% %% Den", "An unknown place and an unknown place"],
    ["[[0201 The Old Mill|The Old Mill]], [[Hexes/0202 A former name]]", "0201, 0202"],
    ["[[0201|A Former Name]] or [[0201|a mill]]", "0201 or a mill"],
    ["[[0101]] and [[0203]]", "Saltby and 0203"],
    ["[[World|The Drowse]] lies along Smugglers' Run.", "The region lies along the way."],
    ["Ann meets Mordecai of Rivals.", "Ann meets someone of another party."],
    ["Red Hand fights Grey Friars.", "A faction fights Grey Friars."],
    ["Beyond the swamp is Glass Waste.", "Beyond the swamp is unknown land."],
    ["[[Old Tom#His secret]] and [[Old Tom|Winterhold]]", "Old Tom and an unknown place"],
  ])("puts %j as %j", (written, told) => expect(words(written)).toBe(told));

  it("masks names in lower case", () => {
    expect(words("Past the old mill, wolf den and winterhold.")).toBe(
      "Past 0201, an unknown place and an unknown place."
    );
  });

  it("masks a name that the rulebook uses as a word, wherever it means the hex", () => {
    const { campaign } = gameOf({ "A.md": fenced("campaign A\n  rules: frontier\nparty Us\nhex 0505 Camp") });
    const told = playersWords(campaign, "Us");
    expect(told("[[0505 Camp]], [[0505|Camp]] or [[0505|camp]]")).toBe("0505, 0505 or 0505");
    expect(told("They reach Camp. Camp lies ahead.")).toBe("They reach an unknown place. An unknown place lies ahead.");
    expect(told("Camp", true)).toBe("An unknown place");
    expect(told("They pitch camp.")).toBe("They pitch camp.");
  });

  it("tells a hex from a scale's step that differs by a capital", () => {
    const { campaign } = gameOf({ "A.md": fenced("party Us\nscale sky: fair, storm\nhex 0505 Storm") });
    expect(playersWords(campaign, "Us")("A storm hides Storm.")).toBe("A storm hides an unknown place.");
  });

  it("leaves a word that the rulebook uses, since to mask it would give a hex away", () => {
    const { campaign } = gameOf({ "A.md": fenced("campaign A\n  rules: frontier\nparty Us\nhex 0505 Camp") });
    expect(playersWords(campaign, "Us")("Camp")).toBe("Camp");
  });
});

describe("the recap", () => {
  it("masks names in phases, labels of rolls, stats and text that rules have put together", async () => {
    const vault = await openVault(
      notesWith(`rule day
  let goal = hex 0201
  let words = "near {goal.name}"
  phase At {goal.name}
  let total = roll d20 by first(party.members) "Search {goal}"
  say They camp {words}, in {goal.region}.
  set party.rumour = "Gold {words}"`)
    );
    await vault.run("day", { dice: [7] });
    const { recap } = await handoutFor(vault);
    expect(recap).toContain("- rumour: Gold near 0201\n");
    expect(recap).toContain(
      "### At 0201\n\n> Search 0201: Ann rolls 1d20 → **7**\n\nThey camp near 0201, in the region."
    );

    await vault.session.edit(vault.campaign, [
      { thing: { kind: "hex", name: "0201" }, stat: "name-known", answer: "true" },
    ]);
    expect((await handoutFor(vault)).recap).toContain("They camp near The Old Mill");
  });

  it("goes on naming those who have left, and the party that they went with", async () => {
    const vault = await openVault(notesWith());
    await vault.run("split-party", { answers: { title: "Scouts" } });
    expect((await handoutFor(vault, "Us")).recap).toContain("Bo will go on as Scouts.");
  });
});

describe("a lost party", () => {
  const ASTRAY = `rule day
  move party to hex 0202 seeming hex 0102
  say At {here.name} ({here.terrain}), number {here.id}, they find {here.place}. It is Wolf Den.
  let total = roll d20 by first(party.members) "Search {here.name}, {here.id}"
rule further
  move party to hex 0203 seeming hex 0103
rule back
  move party to hex 0302 seeming hex 0201
  say In {here.terrain}.
rule found
  move party to hex 0101`;
  const terrains = ({ campaign, session }, ...ids) => {
    const { terrain } = playersScene(geographyOf(campaign), "Us", session.history(campaign));
    return ids.map((id) => terrain.at(parseHex(id))?.name);
  };

  it("is told what it sees, under the number of the hex that it believes it is in", async () => {
    const vault = await openVault(notesWith(ASTRAY));
    await vault.run("day");
    await vault.run("back");
    const { recap } = await handoutFor(vault);
    expect(recap).toContain("At 0102 (forest), number 0102, they find a heap of bones. It is 0102.");
    expect(recap).toContain("Search 0102, 0102: Ann");
    expect(recap).toContain("In plains.");
    expect(recap).not.toMatch(/0202|0302|throne/);
  });

  it("has no blank under its banner or behind it, until it is found again", async () => {
    const vault = await openVault(notesWith(ASTRAY));
    await vault.run("day");
    await vault.run("further");
    expect(terrains(vault, "0102", "0103", "0202", "0203")).toEqual(["forest", "swamp", undefined, undefined]);
    await vault.undo();
    expect(terrains(vault, "0102", "0103")).toEqual(["forest", undefined]);
    await vault.run("found");
    expect(terrains(vault, "0102")).toEqual([undefined]);
  });

  it("does not have its true hex on the map when it begins lost", async () => {
    const vault = await openVault({ "A.md": fenced("party Us\n  at: 0505\n  seems-at: 0101") });
    const { map } = await handoutFor(vault);
    expect([map.includes(">0101<"), map.includes(">0505<")]).toEqual([true, false]);
  });
});

it("draws more seen hexes than a call can take arguments", () => {
  const scene = playersScene(geographyOf(gameOf("party Us\n  at: 0101").campaign), "Us");
  for (let column = 1; column <= 360; column++)
    for (let row = 1; row <= 360; row++) scene.terrain.set(parseHex(`${column}.${row}`), 0);
  expect(sceneAsSvg(scene, "Us").split('"#t0"')).toHaveLength(360 * 360 + 1);
}, 60_000);
