import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { chanceText } from "../../src/dice/chance";
import { oddsFor } from "../../src/engine/odds/odds";
import { gameOf } from "../support/campaign";

const MANUAL = readFileSync("docs/tables.md", "utf8");
const play = (more = {}) =>
  gameOf({ "Tables.md": MANUAL, "Party.md": "```wildmarch\nparty Ours\n  at: 0101\n  noise: 4\n```", ...more });
const said = ({ lines }) =>
  lines
    .filter(({ tone }) => tone === "say")
    .map(({ text }) => text)
    .join(" ");
const rule = (body) => ({ "Rule.md": `\`\`\`wildmarch\nrule try\n  ${body.join("\n  ")}\n\`\`\`` });
const oddsIn = (game, source) =>
  Object.fromEntries(oddsFor(game.campaign, source).outcomes.map(({ text, chance }) => [text, chanceText(chance)]));

it("has no problem in any block of the manual's page", () => {
  expect(play().problems()).toEqual([]);
});

it("rolls dice and tables within a row", () => {
  const game = play(rule(["say {marsh-encounters}"]));
  expect(said(game.run("try", { dice: [1, 2, 3] }))).toBe("3 bog wights");
  expect(said(game.run("try", { dice: [5, 5, 2] }))).toBe("Tracks of eels");
});

it("adds a modifier, and takes the end row past the end", () => {
  expect(said(play().run("noisy-encounter", { dice: [6, 6] }))).toContain("grey wyrm");
  expect(said(play().run("noisy-encounter", { dice: [1, 1] }))).toContain("peat cutter");
  expect(oddsIn(play(), "trouble")).toEqual({ "All is quiet": "1/6", "Something heard you": "5/6" });
});

it("picks a column by the season or the terrain", () => {
  const game = play(rule(["pass 200 days"]));
  expect(said(game.run("gather", { dice: [4] }))).toBe("They find: A hare");
  game.run("try");
  expect(said(game.run("gather", { dice: [4] }))).toBe("They find: Honey");
  const plain = play({
    ...rule(["say {(roll [[Wilds]])[here.terrain.name]}"]),
    "Wilds.md": "| d2 | Forest | Hills |\n|-|-|-|\n| 1 | Hag | Goat |\n| 2 | Owl | Troll |",
    "Hex.md": "```wildmarch\nhex 0101\n  terrain: hills\n```",
  });
  expect(said(plain.run("try", { dice: [2] }))).toBe("Troll");
});

it("shares out the chance of a row that does not apply", () => {
  const game = play(rule(["pass 15 hours"]));
  expect(oddsIn(game, "road-events")).toMatchObject({ "A pedlar": "1/2", "The lost crown, in a ditch": "1/2" });
  game.run("try");
  expect(Object.values(oddsIn(game, "road-events"))).toEqual(["1/3", "1/3", "1/3"]);
});

it("uses up a deck, and refills it", () => {
  const game = play(rule(["say {rumours}"]));
  const drawn = [said(game.run("try", { seed: 1 })), said(game.run("try", { seed: 1 }))];
  expect(drawn.sort()).toEqual(["The miller keeps a second shadow", "The well is rising"]);
  expect(game.value("count(campaign.drawn)")).toBe(2);
  game.run("new-town");
  expect(game.value("count(campaign.drawn)")).toBe(0);
});

it("walks a hex flower, wraps at its edges and stops at a blocked one", () => {
  const game = play();
  const [north, south, northeast, southeast] = [
    [6, 6],
    [3, 3],
    [1, 1],
    [2, 2],
  ];
  const cells = [
    north,
    north,
    north,
    south,
    south,
    south,
    south,
    south,
    southeast,
    southeast,
    southeast,
    northeast,
    northeast,
  ].map((dice) => {
    expect(game.run("next-sky", { dice }).status).toBe("done");
    return game.value("sky-cell(campaign.sky-x, campaign.sky-y)");
  });
  expect(cells).toEqual([9, 8, 8, 9, 10, 11, 12, 8, 13, 17, 8, 8, 8]);
  expect(said(game.run("next-sky", { dice: south }))).toContain("Rain");
});

it("rolls Dice Roller's nested tables", () => {
  const fen =
    "| dice: 1d2 | Foe |\n|-|-|\n| 1 | `dice: 1d4` of `dice: 2[[Fen^rare]]\\|Name` |\n| 2 | None |\n^main\n\n| d2 | Size | Name |\n|-|-|-|\n| 1 | big | newts |\n| 2 | small | toads |\n^rare";
  const game = play({ ...rule(["say {[[Fen#^main]]}"]), "Fen.md": fen });
  expect(said(game.run("try", { dice: [1, 3, 2, 1] }))).toBe("3 of toads, newts");
});

it("draws from a table as many times as Dice Roller's count or dice say", () => {
  const game = play({
    ...rule(["say {[[Fen#^haul]]}"]),
    "Fen.md": "- `dice: 2d[[Fen^gem]]`; `dice: 1d2+1[[Fen^gem]]`\n^haul\n\nGems\n\n- jet\n- opal\n^gem",
  });
  expect(said(game.run("try", { dice: [1, 1, 2, 2, 2, 2, 1] }))).toBe("jet, opal; opal, opal and jet");
});

const plain = (cell, header = "Encounter") => ({ "Own.md": `| d2 | ${header} |\n|---|---|\n| 1-2 | ${cell} |\n` });

it.each([
  ["2d4 wolves", [2, 3], "5 (2d4) wolves"],
  ["D6 rats", [4], "4 (D6) rats"],
  ["**1d6+1 goblins** and 1d2 [[Wolf\\|wolves]]", [3, 2], "**4 (1d6+1) goblins** and 2 (1d2) [[Wolf|wolves]]"],
  ["A cart with 3d6 x 10 gp", [1, 2, 3], "A cart with 60 (3d6 x 10) gp"],
  ["1d3 ogres (club, 2d8 damage and 1d4 fear)", [2], "2 (1d3) ogres (club, 2d8 damage and 1d4 fear)"],
  ["A pit: 2d6 damage", [], "A pit: 2d6 damage"],
  ["`wm: 1d4` bats with 1d4 hp", [3], "3 bats with 1d4 hp"],
  ["3d6 x 10", [], "3d6 x 10"],
])("rolls the head count in a Markdown table's “%s”", (cell, dice, told) => {
  const game = play({ ...plain(cell), ...rule(["say {[[Own]]}"]) });
  expect(said(game.run("try", { dice: [1, ...dice] }))).toBe(told);
});

it("leaves a head count as it is written until its row is rolled", () => {
  expect(oddsIn(play(plain("2d4 wolves")), "[[Own]]")).toEqual({ "2d4 wolves": "1/1" });
  const game = play({ ...plain("2d4 wolves"), ...rule(["say {first(rows([[Own]]))}"]) });
  expect(said(game.run("try"))).toBe("2d4 wolves");
});

it("tells a row's other columns in full", () => {
  const table = { "Own.md": "| d2 | What | No. |\n|---|---|---|\n| 1 | Zombies | 2d6 |\n| 2 | Ash | |\n" };
  const game = play({ ...table, ...rule(["say {in-full(roll [[Own]])}, then {in-full(roll [[Own]])}"]) });
  expect(said(game.run("try", { dice: [1, 2] }))).toBe("Zombies (No.: 2d6), then Ash");
});
