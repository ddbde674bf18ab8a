import { describe, expect, test } from "vitest";
import { LIMITS } from "../../grammar/limits";
import { gameOf } from "../support/campaign";
import { withRule, WORLD } from "./world";

describe("the checker finds, before anything runs", () => {
  test.each([
    ["set party.fod = 1", "fod", 'Did you mean "food"?', "food"],
    ["say {brenna.hp}", "brenna", 'Did you mean "brena"?', "brena"],
    ["let a = 1\nlet b = 2\nsay {a-b}", "a-b", "put spaces around", "a - b"],
    ["let cost = 1\nsay {party.food-cost}", "food-cost", "put spaces around", "food - cost"],
    ["say {food}", "food", "is a stat", "party.food"],
    ["set party.pace = fsat", "fsat", 'Did you mean "fast"?', "fast"],
    ['set party.pace = "brisk"', '"brisk"', "slow, normal or fast", undefined],
    ["say {flor(2)}", "flor", 'Did you mean "floor"?', "floor"],
    ["say {go + 1}", "go", "is a rule", "go()"],
    ["say {party.stash + 1}", "party.stash", 'Put "roll"', "roll "],
    ["if party.food\n  say x", "party.food", "true or false", undefined],
    ["if party.pace is dire\n  say x", "dire", "never be the same", undefined],
    ["if here is 1203\n  say x", "1203", "hex 1203", undefined],
    ["say {step(slow)}", "step(slow)", "step(STEP, N)", undefined],
    ["say {(roll sites).levle}", "levle", 'Did you mean "level"?', "level"],
    ["set here.id = 1", "id", "cannot be set", undefined],
    ["set party.pace += 1", "set party.pace += 1", "step(", undefined],
    ["stop", "stop", "in none", "return"],
    ["say {d0}", "d0", "0 sides", undefined],
    ['let f = new factoin "X"', "factoin", 'Did you mean "faction"?', "faction"],
    ['effect "X" on party\n  motto: 1', "motto", "number stat", undefined],
    ["if 1d6 is 1-2\n  say x", "1-2", 'write "in 1..2"', "1..2"],
    ["if 1d6 in 1-2\n  say x", "1-2", 'write "in 1..2"', "1..2"],
    ["if 1d6 is 1..2\n  say x", "1..2", 'write "in"', " in "],
    ["if 1d6 is not 1..2\n  say x", "1..2", 'write "not in"', " not in "],
    ["if 1d6 is 1 or 2\n  say x", "2", "x in [a, b]", undefined],
    ["if 1d6 is at least 3\n  say x", "is at least", "`>=`", ">="],
    ["if party.food is less than 3\n  say x", "is less than", "`<`", "<"],
    ["say {party.food x 2}", "x", "`*`", "*"],
    ["set party's food -= 1", "party's ", "A dot", "party."],
    ["roll on beasts", "on ", "Leave out `on`", ""],
    ["repeat 3 times\n  say x", " times", "Leave out `times`", ""],
    ["if here is swamp\n  say x", "swamp", "here.terrain", undefined],
    ["each who in party\n  say x", "party", "party.members", undefined],
    ["move party to 1207", "1207", "hex 1207", undefined],
    ["move party to north", "north", "neighbour(here", undefined],
    ["say {party.members.count}", "count", "count(…)", undefined],
    ["say {party.survival}", "survival", "Its characters have", undefined],
    ["if true\n  let n = 1\nsay {n}", "n", "lasts only", undefined],
    ["# why\nsay x", "#", "`//`", "//"],
    ["say x\nend", "end", "No `end` is needed", ""],
    ["if roll sites is 4\n  say x", "roll sites", ".number", undefined],
    ["let r = roll beasts\nif r <= 2\n  say x", "r", ".number", undefined],
    ["set party.lost = no", "no", 'write "false"', "false"],
    ["roll reaction", "reaction", "[[Note#reaction]]", undefined],
    ["roll [[Nowhere]]", "[[Nowhere]]", "no note", undefined],
  ])("%s", (body, marked, message, fix) => {
    const game = withRule(`if false\n${body.replace(/^/gm, "  ")}`);
    const [problem, ...others] = game.problems();
    expect(others).toEqual([]);
    expect(problem.message).toContain(message);
    const lines = game.text("Game.md").split("\n");
    expect(lines[problem.line - 1].slice(problem.column - 1, problem.end - 1)).toBe(marked);
    expect(problem.fixes?.[0].text).toBe(fix);
    expect(game.run("go")).toMatchObject({ status: "failed", problem });
  });

  test.each([
    ["hex 0102\n  danger: perilous", "safe, risky or dire"],
    ["hex 0102\n  visits: 2d6", "never rolled"],
    ["hex 0102\n  finds: Beats", 'Did you mean "Beasts"?'],
    ["region X\n  hexes: 0101-0202", "more than one hex"],
    ["region X\n  hexes: 0101 0202", "more than one hex"],
    ["party X\n  route: 0101 to 0202", "more than one hex"],
    ["hex 0101, 0102", "declaration of its own"],
    ["hex 0101-0102", "declaration of its own"],
    ["character X\n  hp: 10/12", "two stats"],
    ["scale size: small medium large", "Put commas"],
    ["hex 0102\n  say hello", "belongs in a hook"],
    ['rule go "Set off"\n  say x\nafter Set off\n  say y', 'Its rule is "go"'],
    ["hex Old Mill", "starts with its number"],
    ["hex 0102\nhex 0102", "declared twice"],
    ["table Beasts\n  - a", "declared twice"],
    ["table Gap: d6\n  1-2: a\n  4-6: b", "3"],
    ["before og\n  say x\nrule go\n  say y", 'Did you mean "go"?'],
    ["button nothing", 'no rule or function "nothing"'],
    ["scale mood: slow, glad\nshow slow", "pace.slow"],
    ["card of hexx\n  show 1", 'Did you mean "hex"?'],
    ["character Ash\n  on enter\n    say x", "cannot have hooks"],
  ])("%s", (more, message) => {
    expect(gameOf(`${WORLD}\n${more}`).problems()[0]).toMatchObject({
      severity: "error",
      message: expect.stringContaining(message),
    });
  });

  test("a stat one slip from another is a warning", () => {
    expect(gameOf(`${WORLD}\nhex 0102\n  vistis: 2`).problems()).toMatchObject([
      { severity: "warning", fixes: [{ text: "visits" }] },
    ]);
  });

  test("a faulty line does not hide the others, or make up more", () => {
    expect(withRule("let a = nope\nsay {a}\nsay {party.nope}").problems()).toHaveLength(2);
  });
});

describe("a run fails, naming its line", () => {
  const failure = (body: string, more = "") => {
    const game = withRule(`set party.food = 1\n${body}`, more);
    const outcome = game.run("go");
    expect(outcome).toMatchObject({ status: "failed", changes: [] });
    expect(game.value("party.food")).toBe(5);
    return `${game.text("Game.md").split("\n")[outcome.problem.line - 1].trim()}: ${outcome.problem.message}`;
  };

  test.each([
    ["say {party.luck + 1}", "", /^say.*Lamp has no luck/],
    ["set party.luck += 1", "", /^set.*Lamp has no luck/],
    ["say {1 / (party.food - 1)}", "", /divides by 0/],
    ["say {party.members[3]}", "", /from 1 to 2/],
    ["say {first(all(faction)).clock}", "", /empty list is none/],
    ['let key = "hpp"\nsay {brena[key]}', "", /Brena has no "hpp"/],
    ["pass 0 - 1 days", "", /cannot be negative/],
    ["while true\n  let x = 1", "", new RegExp(`^while true.*${LIMITS.runSteps} steps`)],
    ["do again()", "rule again\n  do again()", /^do again.*deep/],
    ["roll loop", "table Loop\n  - {loop}", /deep/],
    ["move party to here", "on enter\n  move party to here", /deep/],
    ["pass 999999999 days", "", /steps/],
    ["say {(5000)d6}", "", /too many/],
    ["say {count(1..999999999)}", "", /list holds up to/],
    ["let l = [1]\nwhile true\n  set l += l", "", /list holds up to/],
    ['let t = "x"\nwhile true\n  set t = "{t}{t}"', "", /Text can be up to/],
    ["let n = 2\nwhile true\n  set n = n * n", "", /too large/],
    ["while true\n  say x", "", /say and roll up to/],
    ['while true\n  new faction "X"', "", /steps/],
    ['while true\n  effect "X" on party', "", /steps/],
    ["say {count(within(here, 9000))}", "", /list holds up to/],
    ["say {chance(sum(faces(30d6)) > 9)}", "", /too many ways/],
  ])("%s", (body, more, message) => expect(failure(body, more)).toMatch(message));
});

test("one bad block leaves the rest working, and a run that needs it says so", () => {
  const game = withRule("set party.food = 2", "rule broken\n  set = 3\ntable Bad: d6\n  1: a\nhex 0303\n  danger: 77");
  expect(game.run("go").status).toBe("done");
  for (const source of ["broken()", "bad", "(hex 0303).danger"]) expect(game.roll(source).status).toBe("failed");
});

test("names from JavaScript are only names", () => {
  const game = withRule(
    "let constructor = 1\nset party.__proto__ += constructor\ndo to-string()",
    "stats of party\n  __proto__: number = 1\nrule to-string\n  say ok"
  );
  expect(game.run("go").status).toBe("done");
  expect(game.value("party.__proto__")).toBe(2);
});

test.each([
  ['if roll beasts is "eles"\n  say x', 'Did you mean "eels"?'],
  [
    'ask what: text "?" from ["travel", "forage"] = "travel"\nif what is "rest"\n  say x',
    "It can be travel or forage.",
  ],
  ["let n = 1\nif true\n  let n = 2", 'write "set"'],
  ['if true\n  effect "Exhausted" on brena\nsay {has(brena, "Exausted")}', 'Did you mean "Exhausted"?'],
  ['effect "Soaked" on brena for 1 days\nlet left = remaining(brena, "Soked")', 'Did you mean "Soaked"?'],
  ['effect "Soaked" on brena\nend "Saoked" on brena', 'Did you mean "Soaked"?'],
])("a line that cannot do what it says is a warning: %s", (body, message) => {
  const game = withRule(body);
  expect(game.problems()).toMatchObject([{ severity: "warning", message: expect.stringContaining(message) }]);
  expect(game.run("go").status).toBe("done");
});

test.each(["Soaked", "soaked", "Cloaked", "Cursed by the fen"])("an effect may be sought as %s", (name) => {
  const body = `effect "Soaked" on brena\neffect "Cloaked" on brena\nend "${name}" on brena`;
  expect(withRule(body).problems()).toEqual([]);
});

test.each([
  ["set brena.luck += 9", "stats of character\n  luck: number 0..hp = 1", "A bound is a plain number"],
  ["set party.food += 99", "stats of party\n  open food: number 0-30", "`..`"],
  ["move party to hex 0102", "hex 0102\n  on entre\n    say x", "After `on` comes"],
  ["move party to hex 0102", "on enter forest\n  say x", "inside its block"],
  ['set ash.woes += "Tired"', "character Ash\n  woes: Hungry, Hurt", "list of text"],
])("a run that needs a faulty line is refused: %s", (body, more, message) => {
  expect(withRule(body, more).run("go")).toMatchObject({
    status: "failed",
    problem: { message: expect.stringContaining(message) },
  });
});

test("regions that list too many hexes between them are refused at the line that goes over", () => {
  const regions = ["A", "B", "C"].map((name) => `region ${name}\n  hexes: 1.1..1000.900`).join("\n");
  expect(gameOf(regions).problems()).toMatchObject([
    { line: 7, message: expect.stringContaining(`${LIMITS.areaHexes}`) },
  ]);
});
