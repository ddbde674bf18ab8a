import { describe, expect, test } from "vitest";
import { continueScript, skippingPauses, stepBack, withDrafts, withFaces } from "../../src/engine/script";
import { unlinked } from "../../src/language/data/text";
import { withRule } from "../language/world";
import { fenced, said } from "../support/campaign";

const nameOf = ({ by, label }) => unlinked([by, label].filter(Boolean).join(" "));
const rollsOf = (outcome) => outcome.lines.flatMap(({ roll }) => roll ?? []);
const facesOf = (outcome) => rollsOf(outcome).map((roll) => `${nameOf(roll)}: ${roll.dice.map(({ face }) => face)}`);
const asked = (outcome) => outcome.pause.rolls.map(nameOf);
const words = (outcome) => said(outcome).map(unlinked);

function start(body: string, more = "", realDice = "players", how = {}) {
  const game = withRule(body, more);
  const play = (script) => game.play(JSON.parse(JSON.stringify(script)), { realDice } as never);
  const next = (outcome) => play(continueScript(outcome.script, outcome.pause));
  const type = (outcome, ...faces) => {
    const dice = outcome.pause.rolls.flatMap((roll) => roll.dice);
    const typed = Object.fromEntries(faces.map((face, at) => [dice[at].key, face]));
    return play(withFaces(continueScript(outcome.script, outcome.pause), typed));
  };
  const answer = (outcome, given) =>
    next(play(withDrafts(outcome.script, { [outcome.pause.questions[0].key]: given })));
  const overrule = (outcome, at, face) => play(withFaces(outcome.script, { [rollsOf(outcome)[at].dice[0].key]: face }));
  const back = (outcome) => play(stepBack(outcome.script));
  return { game, play, next, type, answer, overrule, back, first: play(game.script("go", how)) };
}

describe("a face stays with its roller and its purpose", () => {
  const CHECK = 'rule check(who: character) = roll d20 by who "Check"';
  const PICK = 'ask some: list of character "Who?" from party.members = party.members\n';

  test.each([
    ["a loop", "each who in some\n  do check(who)"],
    ["collect", "let all = collect(some, check(it))"],
    ["where", "let all = some where check(it) > 5"],
    ["one roller after another", 'let n = roll d20 by first(some) "Check"\nif count(some) > 1\n  do check(tomas)'],
  ])("when a character is left out of %s after Back", (shape, body) => {
    const { first, next, type, answer, back } = start(`${PICK}${body}\npause`, CHECK);
    const again = answer(back(type(next(first), 20, 3)), ["Tomas"]);
    if (shape.startsWith("one roller")) expect(asked(again)).toEqual(["Tomas Check"]);
    else expect(facesOf(again)).toEqual(["Tomas Check: 3"]);
  });

  test("a character who is added is asked, and the other keeps her face", () => {
    const { first, type, answer, back } = start(`${PICK}each who in some\n  do check(who)\npause`, CHECK);
    const again = answer(back(type(answer(first, ["Tomas"]), 3)), ["Brena", "Tomas"]);
    expect(asked(again)).toEqual(["Brena Check"]);
    expect(facesOf(type(again, 20))).toEqual(["Brena Check: 20", "Tomas Check: 3"]);
  });

  test("when an overrule drops a roll of the same rule for something else", () => {
    const { first, type, overrule } = start(
      'let fast = meets("Speed") and meets("Fast")\nlet fed = meets("Food")',
      'rule meets(aim: text) = roll d6 by party "{aim}" > 3'
    );
    expect(asked(first)).toEqual(["Lamp Speed", "Lamp Food"]);
    const done = type(type(first, 6, 2), 5);
    expect(facesOf(done)).toEqual(["Lamp Speed: 6", "Lamp Fast: 5", "Lamp Food: 2"]);
    expect(facesOf(overrule(done, 0, 1))).toEqual(["Lamp Speed: 1", "Lamp Food: 2"]);
  });

  test("when only the caller tells two rolls apart", () => {
    const { first, overrule } = start("if d6 > 3\n  say Heat {save()}\nsay Cold {save()}", "rule save = d20", "none", {
      dice: [6, 11, 12],
    });
    expect(said(overrule(first, 0, 1))).toEqual(["Cold 12"]);
  });

  test("in its own turn of a repeat", () => {
    const { first, overrule } = start("repeat 2\n  if d6 > 3\n    say {d1000}", "", "none", { dice: [1, 6, 777] });
    expect(said(overrule(first, 0, 6))).toEqual([expect.not.stringMatching("777"), "777"]);
  });

  test("when its DC and its number of dice change", () => {
    const { first, type, answer, back } = start('ask n: number "N?" = 2\nroll (n)d6 by party "Food, DC {n}"\npause');
    const again = answer(back(type(answer(first, "2"), 4, 5)), "1");
    expect(facesOf(again)).toEqual(["Lamp Food, DC 1: 4"]);
  });

  test("when a new rule makes the same roll first", () => {
    const { game, first, type, play } = start("do check(brena)\npause", CHECK);
    const typed = type(first, 20);
    game.put("More.md", fenced("before go\n  do check(brena)"));
    expect(facesOf(type(play(typed.script), 2))).toEqual(["Brena Check: 2", "Brena Check: 20"]);
  });

  test("and so does an answer whose question names nobody", () => {
    const { first, next, answer, back } = start(
      `${PICK}say Go\neach who in some\n  ask n: number "How many?" = 0\n  say {who} {n}\npause`
    );
    const waiting = answer(answer(next(first), "7"), "8");
    const again = answer(back(back(back(waiting))), ["Tomas"]);
    expect(again.pause.questions.map((question) => question.answer)).toEqual(["8"]);
  });
});

describe("an overrule after Skip", () => {
  const WATCHES = "each watch in 1..3\n  if d6 > 4\n    say Something comes in watch {watch}.\n    pause Fight!";

  test("pauses at a new encounter, and at no old one", () => {
    const { first, play, next, overrule } = start(WATCHES, "", "none", { dice: [6, 1, 6] });
    const skipped = play(skippingPauses(continueScript(first.script, first.pause)));
    expect(overrule(skipped, 1, 2).status).toBe("done");
    const again = overrule(skipped, 1, 6);
    expect(said(again).slice(2)).toEqual(["Something comes in watch 2.", "Fight!"]);
    expect([again.status, next(again).status]).toEqual(["paused", "done"]);
  });

  test("pauses when the encounter is another one", () => {
    const { first, next, overrule } = start("say {foes}\npause", "table Foes\n  - wolves\n  - an ogre", "none", {
      dice: [1],
    });
    const again = overrule(next(first), 0, 2);
    expect([again.status, said(again)[0]]).toEqual(["paused", "an ogre"]);
  });

  test("and Back after Skip stop at the later pauses again", () => {
    const { first, play, next, back } = start('pause A\npause B\nask n: number "N?" = 1');
    const reopened = back(play(skippingPauses(continueScript(first.script, first.pause))));
    expect([said(reopened), said(next(reopened))]).toEqual([["A"], ["A", "B"]]);
  });
});

describe("real dice share a form", () => {
  const RULES = [
    'rule check(who: character) = roll d20 + who.hp by who "Check"',
    "rule hurt(who: character)\n  set who.hp -= 1",
    "rule swap(who: character)\n  set who = tomas\n  set who.hp -= 1",
  ].join("\n");
  const BOTH = ["Brena Check", "Tomas Check"];
  const EACH = "each who in party.members\n  ";

  test.each([
    `${EACH}set who.survival = check(who)`,
    `${EACH}if check(who) < 20\n    do hurt(who)\n    say {who} slips.`,
    `let n = 0\n${EACH}let total = check(who)\n  if total > 20 and d6 > 3\n    set n += 1\n    set party.food += 1`,
    "say {collect(party.members, check(it))}",
    "say {count(party.members where check(it) > 20)}",
    "let a = check(brena)\nlet b = check(tomas)",
  ])("in %j", (body) => {
    expect(asked(start(body, RULES).first)).toEqual(BOTH);
  });

  test.each([
    `${EACH}if check(who) is 27\n    stop`,
    `${EACH}if check(who) is 27\n    return`,
    `${EACH}if check(who) is 27\n    pause`,
    `${EACH}if check(who) is 27\n    do hurt(tomas)`,
    `${EACH}if check(who) is 27\n    do swap(who)`,
    `${EACH}if check(who) is 27\n    effect "Slow" on tomas`,
    `let found = false\n${EACH}if not found\n    set found = check(who) is 27`,
    `${EACH}if not party.lost\n    if check(who) is 27\n      set party.lost = true`,
    "say {any(party.members, check(it) is 27)}",
    "say {check(brena) is 27 or check(tomas) is 27}",
    "if check(brena) is not 27\n  do check(tomas)",
    "let a = check(brena)\nif d20 > 1\n  do check(tomas)",
    "let a = check(brena)\nsecret do check(tomas)",
    "let a = check(brena)\nsay An ambush!\nlet b = check(tomas)",
    "let a = check(brena)\npass 1 hour\nlet b = check(tomas)",
    'let a = check(brena)\nask n: number "N?" = 1\nlet b = check(tomas)',
    'let a = check(brena)\nroll (a)d6 by tomas "Check"',
  ])("but not in %j", (body) => {
    expect(asked(start(body, RULES).first)).toEqual(["Brena Check"]);
  });

  test("and nothing after the first roll is told or changed meanwhile", () => {
    const { first, type } = start(`${EACH}set who.survival = check(who)\n  say {who} {who.survival}`, RULES);
    expect([first.lines, first.changes]).toEqual([[], []]);
    expect(words(type(first, 1, 2))).toEqual(["Brena 11", "Tomas 12"]);
  });

  test("and left blank, they fall as the seed has them", () => {
    const body = `${EACH}if check(who) > 15\n    say {d100}\nsay {d100}`;
    for (let seed = 1; seed <= 10; seed++) {
      const { first, next } = start(body, RULES, "players", { seed });
      expect(next(first).lines).toEqual(start(body, RULES, "none", { seed }).first.lines);
    }
  });

  test("and a die that explodes is asked for only once it has", () => {
    for (let seed = 1; seed <= 10; seed++) {
      const { first, type } = start("say {roll 2d2! by brena}", "", "players", { seed });
      expect(first.pause.rolls[0].dice).toHaveLength(2);
      expect(said(type(first, 1, 1))).toEqual(["2"]);
      expect(type(first, 2, 1).pause.rolls[0].dice).toHaveLength(3);
    }
  });
});
