import { describe, expect, test } from "vitest";
import { continueScript, rerolled, skippingPauses, stepBack, withDrafts, withFaces } from "../../src/engine/script";
import { thingCard } from "../../src/engine/views/cards";
import { withRule } from "../language/world";
import { fenced, said } from "../support/campaign";

const start = (body: string, options = {}, more = "") => {
  const game = withRule(body, more);
  const play = (script) => game.play(JSON.parse(JSON.stringify(script)), options);
  const next = (outcome) => play(continueScript(outcome.script, outcome.pause));
  const draft = (outcome, at: number, answer) =>
    play(withDrafts(outcome.script, { [outcome.pause.questions[at].key]: answer }));
  return { game, play, next, draft, first: play(game.script("go")) };
};

const answers = (outcome) => outcome.pause.questions.map(({ answer }) => answer);

describe("forms", () => {
  test("asks with no roll or say between them are one form, also across a loop", () => {
    const { first, next } = start(
      'ask how: pace "How?" = slow\nset party.pace = how\neach who in party.members\n  ask n: number "{who}?" = who.survival\nsay ok\nask last: flag "Sure?"'
    );
    expect(answers(first)).toEqual(["slow", "5", "2"]);
    expect(first.changes).toEqual([]);
    expect(answers(next(first))).toEqual(["false"]);
    expect(next(first).changes).toMatchObject([{ key: "pace", after: "slow" }]);
  });

  test("the form follows its answers, and an answer stays with its character", () => {
    const body =
      'ask least: number "Least?" = 0\neach who in party.members where who.survival < 9 - least\n  ask n: number "{who}?" = 1';
    const { first, draft } = start(body);
    expect(answers(draft(draft(first, 2, "7"), 0, "5"))).toEqual(["5", "7"]);
  });

  test("shows stay current, and roll nothing", () => {
    const { first, draft } = start('ask n: number 1..3 "Dice?" = 1\n  show n * 2 "Twice"\n  show odds (n)d6');
    const [twice, odds] = draft(first, 0, "2").pause.questions[0].shows;
    expect(twice).toEqual({ label: "Twice", shown: { is: "text", text: "4" } });
    expect(odds.shown.odds.outcomes).toHaveLength(11);
    expect(first.script.draws).toBe(0);
  });

  test("a wrong draft is a fault, unless another answer has moved its bounds", () => {
    const { first, draft, next } = start('ask a: number 0..8 "A?" = 0\nask b: number 0..(8 - a) "B?" = 0');
    expect(draft(first, 0, "9").pause.questions[0].fault).toContain("from 0 to 8");
    expect(next(draft(first, 0, "9")).status).toBe("paused");
    expect(answers(draft(draft(first, 1, "6"), 0, "5"))).toEqual(["5", "3"]);
  });

  test("a refusal just after the asks is an objection", () => {
    const { first, draft } = start('ask n: number "N?" = 1\nif n > 3\n  refuse Too many.');
    expect(first.pause.objection).toBeUndefined();
    expect(draft(first, 0, "4").pause.objection).toBe("Too many.");
  });

  test("with no default, the last answer is offered", () => {
    const { first, next } = start('ask how: pace "How?"', { lastAnswer: () => "fast" });
    expect(next(first).answered).toEqual([[expect.any(String), "fast"]]);
  });
});

describe("pauses", () => {
  const FIGHT =
    "let n = d20\nset brena.hp -= 1\nsay {n} and {brena.hp}\npause Fight!\nset brena.hp -= 1\nsay {brena.hp} then {d20}";

  test("going on keeps the dice, and equals running straight through", () => {
    const { game, first, next, play } = start(FIGHT);
    const straight = play(skippingPauses(game.script("go", { seed: first.script.seed })));
    expect([said(next(first)), next(first).changes]).toEqual([said(straight), straight.changes]);
  });

  test("a finished part is replayed from what it read, and the rest from the notes", () => {
    const { game, first, next } = start(FIGHT);
    game.put("Characters/Brena.md", "---\nwildmarch: character Brena\nhp: 4\n---\n");
    const done = next({ ...first, script: { ...first.script, parts: [first.part] } });
    expect(said(done)).toEqual([expect.stringMatching(/ and 9$/), "Fight!", expect.stringMatching(/^3 then/)]);
    expect(done.changes).toMatchObject([{ key: "hp", before: 4, after: 3 }]);
    expect(said(game.play(done.script))).toEqual(said(done));
  });

  test("a die can be retyped or rerolled, and the others stay", () => {
    const { first, next, play } = start("say {d1000} {d1000}\npause");
    const [a, b] = first.lines.flatMap(({ roll }) => roll?.dice ?? []);
    expect(said(play(withFaces(next(first).script, { [a.key]: 7 })))[0]).toBe(`7 ${b.face}`);
    const [again, kept] = said(play(rerolled(first.script, [a.key])))[0]
      .split(" ")
      .map(Number);
    expect([again === a.face, kept]).toEqual([false, b.face]);
  });

  test("going back reopens the form with its answer", () => {
    const { first, draft, next, play } = start('ask n: number "N?" = 1\nsay {d6}\npause');
    expect(answers(play(stepBack(next(draft(first, 0, "4")).script)))).toEqual(["4"]);
  });

  test("a change of rules keeps the dice, and says where the path differs", () => {
    const { game, first, play } = start("say {d100}\npause");
    game.put("More.md", fenced("before go\n  say {d4}"));
    const again = play(first.script);
    expect(again.diverged).toMatchObject({ path: "More.md", line: 3 });
    expect(said(again)[1]).toBe(said(first)[0]);
  });

  test("a row is shown while its own lines wait", () => {
    const { first, next } = start("say Met: {foes}", {}, "table Foes\n  - a troll\n    pause");
    expect(said(first)).toEqual(["a troll", ""]);
    expect(said(next(first))).toEqual(["Met: a troll", ""]);
  });

  test("real dice are asked for the players' rolls, or for all", () => {
    const body = 'say {d6}\nsay {roll 2d6 + 1 by brena "Luck"}';
    const { first, play, next } = start(body, { realDice: "players" });
    const [a, b] = first.pause.rolls[0].dice;
    expect(play(first.script).pause).toEqual(first.pause);
    expect(said(play(withFaces(first.script, { [a.key]: 6, [b.key]: 6 })))[1]).toBe("13");
    expect(said(next(first))[1]).toBe(String(first.pause.rolls[0].total));
    expect(start(body, { realDice: "all" }).first.pause.rolls[0].notation).toBe("1d6");
  });

  test("an impossible face is wrong input", () => {
    expect(withRule("say {d6}").run("go", { dice: [7] }).status).toBe("wrong-input");
  });
});

test("during a pause, cards show a link that the run has stored in a built-in stat", () => {
  const { game, first } = start("set party.crossing = sinks\npause", {}, "card of party\n  show it.crossing.name");
  const card = thingCard(game.campaign, { kind: "party", name: "Lamp" }, { pending: first });
  expect(card.extras[0].shown.text).toBe("Sinks");
});

test("a phase that only headed part of a form is left out of the story, the last one too", () => {
  const outcome = withRule(
    'each n in 1..3\n  phase Watch {n}\n  ask rest: flag "Rest?" = n > 1\n  if not rest\n    say Onward'
  ).run("go");
  expect(said(outcome)).toEqual(["Watch 1", "Onward"]);
});
