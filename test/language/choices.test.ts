import { describe, expect, test } from "vitest";
import { withDrafts } from "../../src/engine/script";
import { gameOf, said } from "../support/campaign";

const WORLD = `
scale pace: slow, normal, fast
stats of party
  pace: pace = normal
  food: number 0..9 = 5
  luck: number
party Us
`;
const gameWith = (code: string) => gameOf(WORLD + code);
const messages = (code: string) =>
  gameWith(code)
    .problems()
    .map(({ message }) => message);

describe("choose", () => {
  const game = gameWith(`
rule tell(speed: pace)
  choose speed
    when slow, normal
      say Easy.
    else
      say Hard.
rule band(n: number) = choose n
  when 1..3, 5 then "low"
  when 4 then "four"
  else "high"
rule size(n: number)
  let word = choose
    when n < 2 then slow
    when n < 5 then normal
    else fast
  return word
rule weather
  choose d6
    when 1
      say Rain.
    when 2
      say Sun.
rule hunger
  choose
    when party.food is 0
      say Hungry.
    when party.food < 9
      say Fed.
    when true
      say Full.
`);
  test("has no problems", () => expect(game.problems()).toEqual([]));
  test("runs the first case that fits", () => {
    expect(["tell(normal)", "tell(fast)", "hunger"].map((rule) => said(game.run(rule)))).toEqual([
      ["Easy."],
      ["Hard."],
      ["Fed."],
    ]);
  });
  test("gives a value", () => {
    expect(game.value("collect(3..6, band(it))")).toEqual(["low", "four", "low", "high"]);
    expect(game.value("collect([1, 2, 5], size(it))")).toEqual(["slow", "normal", "fast"]);
  });
  test("rolls its subject once", () => expect(said(game.run("weather", { dice: [2] }))).toEqual(["Sun."]));
  test("can still be a rule's name", () => expect(gameWith("rule choose(n: number) = n").value("choose(2)")).toBe(2));
  test.each([
    ["rule a = choose\n  when true then 1", "End this `choose` with `else`"],
    ["rule a\n  choose\n    say Hello", "start with `when` or `else`"],
    ["rule a\n  choose\n    else\n      return\n    when true\n      return", "`else` is the last case"],
    ["rule a\n  choose party.pace\n    when fsat\n      return", "fast"],
  ])("%j is refused", (code, message) => expect(messages(code)).toEqual([expect.stringContaining(message)]));
});

test.each([
  ["party.luck otherwise 2 + 1", 3],
  ["party.food otherwise 2", 5],
  ["party.luck otherwise 0 < 1", true],
  ["false otherwise true", false],
  ["party.route is empty", true],
  ["[1] is not empty", true],
  ['"" is empty', true],
  ["round(1.005, 2)", 1.01],
  ["round(7 / 3, 1)", 2.3],
])("%s is %j", (code, value) => expect(gameWith("").value(code)).toEqual(value));

test("a GM's own step called empty keeps its meaning", () => {
  const game = gameWith("scale fill: empty, full\nstats of party\n  flask: fill = empty");
  expect(game.value("[party.flask is empty, party.route is empty]")).toEqual([true, true]);
});

describe("a form", () => {
  const PLAN = `
rule plan
  ask party.pace "How fast?"
    show "{party.pace}"
  fold "Camp" unless party.pace is slow
    ask party.food "Food?"
    if party.food < 2
      warn Only {party.food} left.
    ask fire: flag "Fire?" = true
  say {party.pace} {party.food} {fire}
`;
  const form = (game, drafts = {}) => {
    const first = game.play(game.script("plan"));
    const keyed = first.pause.questions.flatMap(({ key, name }) => (name in drafts ? [[key, drafts[name]]] : []));
    return game.play(withDrafts(first.script, Object.fromEntries(keyed))).pause;
  };

  test("offers a stat's value within its bounds, and stores the answer", () => {
    const game = gameWith(PLAN);
    expect(form(game).questions[1]).toMatchObject({ answer: "5", input: { min: 0, max: 9 } });
    expect(form(game, { pace: "fast" }).questions[0].shows[0].shown.text).toBe("fast");
    expect(game.value("party.pace")).toBe("normal");
    expect(said(game.run("plan", { answers: { pace: "fast", food: 1 } }))).toEqual(["fast 1 true"]);
    expect(form(game).questions.map(({ answer }) => answer)).toEqual(["fast", "1", "true"]);
  });

  test.each([
    [{}, false],
    [{ pace: "slow" }, true],
    [{ food: "1" }, true],
    [{ food: "lots" }, true],
  ])("with %j, has its fold open: %s", (drafts, open) => {
    expect(form(gameWith(PLAN), drafts).questions.map(({ fold }) => fold?.open)).toEqual([undefined, open, open]);
  });

  test("warns under the question, and does not object", () => {
    const { questions, objection } = form(gameWith(PLAN), { food: "1" });
    expect([questions[1].warnings, objection]).toEqual([["Only 1 left."], undefined]);
  });
});
