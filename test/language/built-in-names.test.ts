import { describe, expect, test } from "vitest";
import { fenced, gameOf, said } from "../support/campaign";

const PARTY = "campaign Test\n  rules: basics\nparty Us\n  at: 0101\n  members: [[Ana]], [[Bo]]\n";
const gameWith = (code: string, ana = "") => gameOf({ "Game.md": fenced(PARTY + code), "Ana.md": ana, "Bo.md": "" });
const errors = (game) => game.problems().filter(({ severity }) => severity === "error");

describe("a name that a built-in rulebook has gained", () => {
  test("leaves a property of the GM's own as it is", () => {
    const game = gameWith("rule kill\n  set ana.dead = true\n  set bo.dead = true", "---\ndead: 1492\n---\n");
    expect([game.problems(), game.value("travellers()")]).toEqual([[], ["Ana", "Bo"]]);
    game.run("kill");
    expect(game.text("Ana.md")).toContain("dead: 1492\n");
    expect(game.text("Ana.md")).toContain("built-in-dead: true");
    expect(game.text("Bo.md")).toMatch(/^dead: true/m);
    expect(game.value("travellers()")).toEqual([]);
  });

  test("leaves a stat that a block writes its meaning, and still reads values that suit it", () => {
    const game = gameWith("character Cy\n  away: Saltby", "---\naway: true\n---\n");
    expect([errors(game), game.value("cy.away"), game.value("travellers()")]).toEqual([[], "Saltby", ["Bo"]]);
  });

  test("is apart from a stat that the vault declares", () => {
    const game = gameWith("stats of character\n  dead: flag = true", "---\ndead: true\n---\n");
    expect([errors(game), game.value("travellers()")]).toEqual([[], ["Ana", "Bo"]]);
    expect(game.value("[ana.dead, ana.built-in-dead]")).toEqual([true, false]);
  });

  test("is apart from the vault's rule and its hooks", () => {
    const game = gameWith(
      "rule travellers(n: number) = n\nafter travellers\n  say Mine.\nrule look\n  say {count(able-travellers())}"
    );
    expect([errors(game), said(game.run("look"))]).toEqual([[], ["2"]]);
    expect([game.value("travellers(3)"), game.value("built-in-travellers()")]).toEqual([3, ["Ana", "Bo"]]);
  });

  test("is apart from the vault's kind", () => {
    const game = gameWith("stats of measure\n  depth: number = 2\nmeasure Well");
    expect([errors(game), game.value("all(measure).depth")]).toEqual([[], [2]]);
  });

  test("is replaced by way of built-in-", () => {
    const game = gameWith("rule built-in-travellers = [bo]");
    expect([errors(game), game.value("able-travellers()")]).toEqual([[], ["Bo"]]);
  });

  test("is replaced by a rulebook that includes core by name", () => {
    const game = gameOf({
      "Book/Mine.md": fenced("rulebook Mine\n  rules: core\nrule travellers = take(party.members, 1)"),
      "Game.md": fenced("campaign Test\n  rules: Mine\nparty Us\n  members: Ana, Bo\ncharacter Ana\ncharacter Bo"),
    });
    expect(game.value("able-travellers()")).toEqual(["Ana"]);
  });
});

test("a rule or stat of 0.1.0 is replaced as before", () => {
  const game = gameWith("rule walking-speed(who: character) = 7\nstats of party\n  food: number 0..9 = 3");
  expect([errors(game), game.value("party-speed()"), game.value("take-food(5)")]).toEqual([[], 7, 3]);
});
