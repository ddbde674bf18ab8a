import { describe, expect, test } from "vitest";
import { gameOf } from "../support/campaign";

const RULES = `
campaign Test
character Ana
character Bo
rule part(share: number = 0.5)
  let fresh = new party "Scouts"
    members: [bo]
  set party.members -= bo
  split party into fresh by share
    do share-with(fresh)
rule share-with(fresh: party)
  return
rule meet
  join last(all(party)) into party
`;
const gameWith = (stats: string[], values: string[], more = "") =>
  gameOf(
    [RULES, "stats of party", ...stats.map((line) => `  ${line}`), "party Us\n  at: 0101\n  members: Ana, Bo"]
      .concat(values.map((line) => `  ${line}`))
      .join("\n") + `\n${more}`
  );
const both = (game, stat) => [game.value(`us.${stat}`), game.value(`scouts.${stat}`)];
const questionsOf = (game, rule) =>
  game.play(game.script(rule)).pause?.questions.map(({ name, answer }) => [name, answer]) ?? [];

describe("a split and then a join", () => {
  test.each([
    ["number 0.. shared = 4", "7", [4, 3], 7],
    ["number shared = 0", "2.5", [1.5, 1], 2.5],
    ["number shared = 0", "-7", [-4, -3], -7],
    ["number kept = 2", "5", [5, 0], 5],
    ["number pooled = 0", "5", [5, 5], 5],
    ["number copied = 0", "5", [5, 5], 5],
    ["flag kept = true", "true", [true, false], true],
    ["list of text shared", "a, b, c", [["a", "b"], ["c"]], ["a", "b", "c"]],
    ["list of text kept", "a, a", [["a", "a"], []], ["a", "a"]],
    [
      "list of text pooled",
      "a, b",
      [
        ["a", "b"],
        ["a", "b"],
      ],
      ["a", "b"],
    ],
    ["text", "calm", ["calm", "calm"], "calm"],
  ])("of %s holding %s", (type, value, halves, total) => {
    const game = gameWith([`x: ${type}`], [`x: ${value}`]);
    expect(game.problems()).toEqual([]);
    expect(game.run("part").status).toBe("done");
    expect(both(game, "x")).toEqual(halves);
    expect(game.run("meet").status).toBe("done");
    expect(game.value("us.x")).toEqual(total);
    expect(both(game, "members")).toEqual([["Ana", "Bo"], []]);
  });

  test("pools the best of both, and leaves behind what passes a bound", () => {
    const game = gameWith(
      ["lore: list of text pooled", "alarm: flag pooled = false", "oil: number 0..10 shared = 0"],
      ["lore: a, b", "oil: 8"],
      "party Scouts\n  lore: b, c\n  alarm: true\n  oil: 5"
    );
    game.run("meet", { party: "Us" });
    expect([game.value("us.lore"), game.value("us.alarm"), both(game, "oil")]).toEqual([
      ["a", "b", "c"],
      true,
      [10, 3],
    ]);
  });
});

describe("a GM's own number", () => {
  const stats = ["gold: number = 0", "morale: number 2..12 = 7", "unused: number = 0"];

  test("is asked about once", () => {
    const game = gameWith(stats, ["gold: 9"]);
    expect(questionsOf(game, "part")).toEqual([
      ["share-gold", "true"],
      ["share-morale", "false"],
    ]);
    game.run("part");
    expect([both(game, "gold"), both(game, "morale")]).toEqual([
      [5, 4],
      [7, 7],
    ]);
    expect(questionsOf(game, "meet")).toEqual([]);
    game.run("meet");
    expect([game.value("us.gold"), game.value("us.morale")]).toEqual([9, 7]);
  });

  test("is left to a house rule that hands it over", () => {
    const game = gameWith([stats[0]], ["gold: 9"], "after share-with\n  set fresh.gold = 1\n  set party.gold -= 1");
    expect(questionsOf(game, "part")).toEqual([]);
    game.run("part");
    expect(both(game, "gold")).toEqual([8, 1]);
  });
});

test("a daily stat goes back to its default at its own party's midnight, before the hooks", () => {
  const game = gameWith(
    ["foraged: number daily = 0", "daily wage: number = 1"],
    ["foraged: 3", "daily wage: 4"],
    `stats of character\n  fed: flag daily = false\nparty Scouts\n  foraged: 2\n  members: Cy\ncharacter Cy\n  fed: true
on new-day\n  set party.foraged += 1\nrule sleep\n  set ana.fed = true\n  pass 1 day`
  );
  game.run("sleep", { party: "Us" });
  expect(game.value("[us.foraged, scouts.foraged, us.daily-wage]")).toEqual([1, 2, 4]);
  expect(game.value("[ana.fed, cy.fed]")).toEqual([false, true]);
});

test.each([
  ["stats of party\n  x: text shared", "Only a number or a list"],
  ["stats of character\n  x: number shared", 'goes under "stats of party"'],
  ["stats of hex\n  x: flag daily", 'cannot be "daily"'],
  ["stats of party\n  x: number shared kept", "`shared` already"],
])("%j is refused", (code, message) => {
  expect(
    gameOf(code)
      .problems()
      .map((each) => each.message)
  ).toEqual([expect.stringContaining(message)]);
});

test("a share is from 0 to 1", () => {
  expect(gameWith(["x: text"], []).run("part(2)").problem.message).toContain("from 0 to 1");
});
