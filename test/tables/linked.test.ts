import { describe, expect, it } from "vitest";
import { chanceText } from "../../src/dice/chance";
import { oddsFor } from "../../src/engine/odds/odds";
import { listBareLists } from "../../src/vault/table-list";
import { fenced, gameOf, said } from "../support/campaign";
import { openVault } from "../support/vault";
import { grid } from "./support";

function gameAt(rows, { time = "12:00", link = "[[Fen#^t]]", starts = "1492-01-01", notes = {} } = {}) {
  return gameOf({
    "Game.md": fenced(
      `campaign Game\n  starts: ${starts}\nstats of party\n  foes: table\nparty Us\n  time: ${time}\n  foes: ${link}\nrule meet\n  roll party.foes`
    ),
    "Fen.md": `${grid(rows)}\n^t\n`,
    ...notes,
  });
}

const met = (game, dice = [1]) => said(game.run("meet", { dice })).join(" ");
const messages = (game) => game.problems().map(({ severity, message }) => `${severity}: ${message}`);

describe.each([
  "Day (d12)|Night (d12)|Encounter ; 1-12|-|Knight ; -|1-12|Vampire",
  "Day (d12)|Night (d12)|Encounter ; 1-6|7-12|Knight ; 7-12|1-6|Vampire",
  "d6|Day|d6|Night ; 1-6|Knight|1-6|Vampire",
  "Day (d6)|Foe|Night (d8)|Foe ; 1-6|Knight|1-8|Vampire",
  "d6|Day|Night ; 1-6|Knight|Vampire",
  "d6|By day|By night ; 1-6|Knight|Vampire",
])("the table %s", (rows) => {
  it("follows the party's clock", () => {
    const told = ["00:00", "05:59", "06:00", "17:59", "18:00"].map((time) => met(gameAt(rows, { time })));
    expect(told).toEqual(["Vampire", "Vampire", "Knight", "Knight", "Vampire"]);
    expect(messages(gameAt(rows))).toEqual([]);
  });

  it("gives the column that a link names, and stores that link", () => {
    const night = rows.includes("By night") ? "By night" : "Night";
    for (const link of [`[[Fen#^t|${night}]]`, `\`dice: [[Fen^t]]|${night}\``])
      expect(met(gameAt(rows, { link }))).toBe("Vampire");
    const game = gameAt(rows, { notes: { "More.md": fenced(`rule dusk\n  set party.foes = [[Fen#^t|${night}]]`) } });
    game.run("dusk");
    expect(met(game)).toBe("Vampire");
  });
});

it("chooses a season's column, and still tells the columns that are for any time", () => {
  const rows = "d1|Spring/Summer|Fall|Winter|Mood ; 1|Bees|Boar|Wolves|Calm";
  const told = ["07-01", "10-01", "01-01"].map((date) => met(gameAt(rows, { starts: `1492-${date}` })));
  expect(told).toEqual(["Bees (Mood: Calm)", "Boar (Mood: Calm)", "Wolves (Mood: Calm)"]);
});

it("rolls the dice of another time's column only for a rule that reads it", () => {
  const game = gameAt("d2|Day|Night ; 1-2|2d4 knights|1d6 bats", {
    time: "23:00",
    notes: { "More.md": fenced("rule both\n  let row = roll party.foes\n  say {row.night}, {row.day}") },
  });
  expect(met(game, [1, 5])).toBe("5 (1d6) bats");
  expect(said(game.run("both", { dice: [1, 5, 3, 4] }))).toEqual(["5 (1d6) bats, 7 (2d4) knights"]);
});

it("asks for a column where the clock cannot choose", () => {
  expect(messages(gameAt("d1|Fen|d1|Hills ; 1|a|1|b"))[0]).toContain("Name a column: Fen, Hills. Put it after a bar");
  expect(gameAt("d1|Spring|d1|Summer ; 1|a|1|b").run("meet")).toMatchObject({
    problem: { message: expect.stringContaining("none of them is for this time. Name one, as in [[Fen#^t|Spring]]") },
  });
});

it("gives the odds of the table that the clock chooses", () => {
  const { campaign } = gameAt("d2|Day|d4|Night ; 1|a|1|c ; 2|b|2-4|d", { time: "23:00" });
  const { outcomes } = oddsFor(campaign, "party.foes");
  expect(outcomes.map(({ text, chance }) => `${text} ${chanceText(chance)}`)).toEqual(["c 1/4", "d 3/4"]);
});

describe("a cell with a link", () => {
  const notes = {
    "Beasts.md": `${grid("d1|Beast ; 1|Ogre")}\n^big\n`,
    "Goblin.md": `Small and mean.\n\n${grid("d1|Loot ; 1|A tooth")}`,
  };
  const told = (cell) => met(gameAt(`d1|Foe ; 1|${cell}`, { notes }));

  it.each([
    ...[
      "Roll on [[Beasts]]",
      "[[Beasts#^big]]",
      "![[Beasts#^big]]",
      "[[Beasts]]",
      "*Roll on the [[Beasts\\|beast]] table.*",
    ].map((cell) => [cell, "Ogre"]),
    ["Roll twice on [[Beasts]]", "Ogre, Ogre"],
    ["Roll on [[Goblin]]", "A tooth"],
  ])("rolls %s", (cell, result) => {
    expect(told(cell)).toBe(result);
  });

  it.each(["[[Goblin]]", "[[Nowhere]]", "Tracks of [[Beasts]]"])("leaves %s as it is", (cell) => {
    expect(told(cell)).toBe(cell);
  });

  it("rolls in a block too, and follows an edit to the linked note", () => {
    const game = gameOf({ ...notes, "Game.md": fenced("table Foes\n  - Roll on [[Beasts]]\nrule meet\n  roll foes") });
    expect(met(game)).toBe("Ogre");
    game.put("Beasts.md", grid("d1|Beast ; 1|Troll"));
    expect(met(game)).toBe("Troll");
  });
});

it.each([
  ["1d[1,2,4]", [3], "4"],
  ["2d[-1, 0, 5] + 1", [1, 3], "5"],
  ["1d6/4\\|round", [6], "2"],
  ["1d6/4\\|floor", [6], "1"],
  ["1d[1,5,9]/4\\|ceil\\|nodice", [2], "2"],
])("rolls Dice Roller's %s", (formula, dice, total) => {
  expect(met(gameAt(`d2|Count ; 1-2|\`dice: ${formula}\``), [1, ...dice])).toBe(total);
});

it("warns of numbers that need a modifier, unless a rule brings one", () => {
  const bog = "table Bog: d6\n  1-3: Mud\n  4-8: Eels\n";
  expect(messages(gameOf(bog))).toEqual([
    expect.stringMatching(/^warning: d6 runs from 1 to 6, so 7 and 8 can only come up with a modifier/),
  ]);
  expect(messages(gameOf(`${bog}rule wade\n  roll bog + 2`))).toEqual([]);
  expect(messages(gameOf(bog.replace("4-8", "4+")))).toEqual([]);
  expect(messages(gameAt("d6|Foe ; 1-6|a ; 7|b"))).toEqual([expect.stringContaining("7 can only come up")]);
});

it("reads shares in the rows of a block", () => {
  const game = gameOf("table Foes\n  - {1d1} wolf (75%)\n  - Bear (25%)\nrule meet\n  roll foes");
  expect([75, 76].map((face) => met(game, [face]))).toEqual(["1 wolf", "Bear"]);
});

it("lists bullets that have a heading to themselves, or are in the open note", async () => {
  const { session } = await openVault({
    "Rumours.md": "# Rumours\n- The well\n- The mill\n\n# To do\n- [ ] Map\n- [ ] Snacks\n",
    "Town.md": "A quiet town.\n\n- Ann\n- Bo\n",
  });
  const titles = (open?) => listBareLists(session.vault, open).map(({ title }) => title);
  expect(titles()).toEqual(["Rumours"]);
  expect(titles("Town.md")).toEqual(["Rumours", "Town"]);
});

it("follows a rename in Dice Roller's links", async () => {
  const cells = (name) =>
    grid(`d2|Foe ; 1|\`dice: [[${name}^big]]\` ; 2|\`dice: 2[x](${name.replace(" ", "%20")}.md#^big)\``);
  const vault = await openVault({ "Fen.md": cells("Beasts"), "Beasts.md": "- Ogre\n\n^big\n" });
  await vault.rename("Beasts.md", "Big beasts.md");
  expect(vault.text("Fen.md")).toBe(cells("Big beasts"));
});
