import { describe, expect, test } from "vitest";
import { played, withRule } from "./world";

const says = (body: string, how = {}, more = "") => played(body, how, more).lines;

describe("locals and stats", () => {
  test("let rolls its dice once, unless they are stored as dice", () => {
    expect(says("let n = d6\nlet die: dice = d6\nsay {n} {n} {die} {die}", { dice: [1, 2, 3] })).toEqual(["1 1 2 3"]);
  });

  test("set stops at the bounds and keeps six decimals", () => {
    expect(
      says(
        "set party.food += 99\nsay {party.food}\nset party.food -= 99\nsay {party.food}\nset party.food = 1 / 3\nsay {party.food * 3}"
      )
    ).toEqual(["20", "0", "0.999999"]);
  });

  test("a list gains items and lists, and loses the first match", () => {
    const { game } = played('set party.gear += "rope"\nset party.gear += ["oil", "rope"]\nset party.gear -= "rope"');
    expect(game.value("party.gear")).toEqual(["oil", "rope"]);
  });

  test("text is taken for the step or thing that it names", () => {
    const { game } = played(
      'let word = "fast"\nset party.pace = word\nset party["food"] = 2\nlet key = "hp"\nset brena[key] -= 3'
    );
    expect(game.value("[party.pace, party.food, brena.hp]")).toEqual(["fast", 2, 7]);
  });

  test("a value that ends as it began is not written", () => {
    expect(played("set party.food += 1\nset party.food -= 1\nset (hex 0202).danger = risky").outcome).toMatchObject({
      changes: [],
      homes: [],
    });
  });

  test("a hex keeps a value that its region has just left", () => {
    const { game } = played("set (hex 0202).danger = risky\nset sinks.danger = dire");
    expect(game.value("[(hex 0202).danger, (hex 0302).danger]")).toEqual(["risky", "dire"]);
  });

  test("every type of stat comes back as it was stored", () => {
    const { game } = played(
      'set here.finds = sites\nset here.depth = 1..3\nset party.stash = 3d8 + 1\nset party.motto = "none"\nset party.luck = 0'
    );
    expect(game.value("[here.finds.name, here.depth, party.stash.text, party.motto, party.luck]")).toEqual([
      "Sites",
      "1..3",
      "3d8 + 1",
      "none",
      0,
    ]);
  });
});

describe("control", () => {
  test("if, else if and else", () => {
    const body = "each n in 1..3\n  if n is 1\n    say one\n  else if n is 2\n    say two\n  else\n    say many";
    expect(says(body)).toEqual(["one", "two", "many"]);
  });

  test("each takes a test, in which the item has both names", () => {
    expect(says("each who in party.members where it.survival > 2 and who.hp > 0\n  say {who}")).toEqual(["Brena"]);
  });

  test("stop leaves only the nearest loop", () => {
    expect(says("repeat 2\n  let n = 0\n  while true\n    set n += 1\n    if n > 2\n      stop\n  say {n}")).toEqual([
      "3",
      "3",
    ]);
  });

  test("return leaves the rule from inside a loop", () => {
    expect(
      says("say {find()}\ndo find\nreturn\nsay never", {}, "rule find\n  each n in 1..9\n    if n > 3\n      return n")
    ).toEqual(["4"]);
  });

  test("a call may stand among the arguments of the same rule", () => {
    expect(says("say {add(add(1, 2), add(3, 4))}", {}, "rule add(a: number, b: number) = a + b")).toEqual(["10"]);
  });

  test("a rule in a cell is called with its arguments", () => {
    const more =
      "scale chore\n  | name | does: rule |\n  | cook | boil |\nrule boil(who: character)\n  say {who} boils.";
    expect(says("do cook.does(brena)", {}, more)).toEqual(["Brena boils."]);
  });

  test("refuse writes nothing", () => {
    const outcome = withRule("set party.food = 0\nrefuse Only {party.food} left.").run("go");
    expect(outcome).toMatchObject({ status: "refused", changes: [], problem: { message: "Only 0 left." } });
  });
});

describe("telling", () => {
  test("each line has its tone", () => {
    const { outcome } = played("phase Dawn\nsay a\ndetail b\nremind c\npause d");
    expect(outcome.lines.map(({ tone }) => tone)).toEqual(["phase", "say", "detail", "remind", "pause"]);
  });

  test("secret covers called rules and hooks, and its let outlasts it", () => {
    const more = "rule inner\n  say called\n  return d6\non enter\n  say hooked";
    const { outcome } = played("secret let n = inner()\nsecret move party to hex 0102\nsay {n}", { dice: [4] }, more);
    expect(outcome.lines.filter(({ secret }) => !secret).map(({ text }) => text)).toEqual(["4"]);
    expect(outcome.lines).toHaveLength(4);
  });

  test("roll says a row before what the row does", () => {
    expect(says("roll marsh\nsay Next: {marsh}", { dice: [6, 6, 6, 6] })).toEqual([
      "The wyrm",
      "It passes overhead.",
      "Next: The wyrm",
      "It passes overhead.",
    ]);
  });

  test("roll says the other columns, and goes on where there is no table", () => {
    expect(says("roll sites\nroll here.finds\nroll 2d6", { dice: [4, 1, 2] })).toEqual([
      "Sunken fort (level: 3)",
      "There is no table here.",
      "3",
    ]);
  });

  test("a named roll keeps its dice, roller and modifier", () => {
    const [line] = played('roll d20 + brena.survival by brena "Tracking"', { dice: [9] }).outcome.lines;
    expect(line.roll).toMatchObject({
      label: "Tracking",
      notation: "1d20 + 5",
      total: 14,
      dice: [{ sides: 20, face: 9 }],
    });
    expect(line.roll.by).toContain("Brena");
  });
});

describe("asking", () => {
  const body = 'each n in 1..3\n  ask how: pace "How?" = slow\n  say {how}';

  test("takes the default", () => expect(says(body)).toEqual(["slow", "slow", "slow"]));

  test("uses given answers in order, and repeats the last", () => {
    expect(says(body, { answers: { how: ["fast", "Normal"] } })).toEqual(["fast", "normal", "normal"]);
  });

  test("takes several, or nothing from an empty list", () => {
    const asks =
      'ask who: list of character "Who?" from party.members\nask other: faction "Which?" from all(faction)\nsay {who}, {other}';
    expect(says(asks, { answers: { who: "Tomas, Brena" } })).toEqual(["Tomas and Brena, none"]);
  });

  test.each([
    ['ask n: number 1..6 "N?"', { n: 7 }, "from 1 to 6"],
    ['ask n: number "N?"', {}, "no default"],
    ['ask n: number "N?" = 1', { m: 1 }, 'No rule asks for "m"'],
    ['ask who: character "Who?" from [brena]', { who: "Tomas" }, "not one of the choices"],
  ])("%s refuses %j", (ask, answers, message) => {
    const outcome = withRule(ask).run("go", { answers });
    expect(outcome).toMatchObject({ status: "wrong-input", problem: { message: expect.stringContaining(message) } });
  });
});

describe("the world", () => {
  test("move runs the hooks, and keeps the route and what was seen", () => {
    const hooks = "on leave\n  say leave {here}\non enter\n  say enter {here}";
    const { game, lines } = played("set party.route = [hex 0102, hex 0103]\nmove party to hex 0102", {}, hooks);
    expect(lines).toEqual(["leave 0101", "enter 0102"]);
    expect(game.value("[party.at, party.route, party.seen]")).toEqual(["0102", ["0103"], ["0101", "0102"]]);
  });

  test("a lost party follows and is told of the hex that it seems to be in", () => {
    const { game, outcome } = played(
      "set party.route = [hex 0201]\nmove party to hex 0202 seeming hex 0201\nsay At {here}, in {here.terrain}.",
      {},
      "rule found\n  move party to hex 0302"
    );
    expect(game.value("[party.at, party.seems-at, party.route, party.seen]")).toEqual(["0202", "0201", [], ["0101"]]);
    expect(outcome.lines[0].believed).toBe("At [[0201]], in [[Game|swamp]].");
    game.run("found");
    expect(game.value("party.seems-at")).toBe("0302");
    expect(game.text("Parties/Lamp.md")).not.toContain("seems-at");
  });

  test("hooks run widest first, and only where they belong", () => {
    const hook = (name: string) => `\n  on enter\n    say ${name}\n`;
    const more = `hex 0202${hook("hex")}hex 0302${hook("other")}region Pool\n  hexes: 0202${hook(
      "small"
    )}region Fen\n  hexes: 0101..0303${hook("large")}terrain swamp${hook("terrain")}on enter\n  say top`;
    expect(says("move party to hex 0202", {}, more)).toEqual(["top", "terrain", "large", "small", "hex"]);
  });

  test("before and after see a rule's parameters, and before may change them", () => {
    const more = "rule eat(n: number)\n  say eat {n}\nbefore eat\n  set n += 1\nafter eat\n  say ate {n}";
    expect(says("do eat(1)", {}, more)).toEqual(["eat 2", "ate 2"]);
  });

  test("pass runs new-day at each midnight", () => {
    const { game, lines } = played("pass 2 days\npass 90 minutes", {}, "on new-day\n  say {now.day} {now.time}");
    expect(lines).toEqual(["2 00:00", "3 00:00"]);
    expect(game.value("[now.day, now.hour, now.date]")).toEqual([3, 7, "3 March 1492"]);
  });

  test("effects stack, leave the stored value alone, and end on time", () => {
    const body =
      'effect "Ill" on brena for 1 day\n  survival: -2\neffect "Ill" on brena for 2 days\n  survival: -1\nset brena.survival += 1';
    const { game } = played(body, {}, "rule wait\n  pass 1 day");
    expect(game.value('[brena.survival, has(brena, "ill"), remaining(brena, "Ill")]')).toEqual([3, true, 48]);
    expect(game.run("wait").lines).toMatchObject([
      { tone: "notice", secret: false, text: expect.stringContaining("Ill ends") },
    ]);
    expect(game.value("brena.survival")).toBe(5);
    game.run("wait");
    expect(game.value("[brena.survival, brena.effects]")).toEqual([6, []]);
    expect(game.text("Characters/Brena.md")).not.toContain("effects");
  });

  test("end takes an effect away, and a secret one ends in secret", () => {
    const { game, outcome } = played(
      'effect "Cursed" on party\nend "cursed" on party\nsecret effect "Hunted" on party for 1 hour\npass 1 hour'
    );
    expect(outcome.lines).toMatchObject([{ secret: true, text: expect.stringContaining("Hunted") }]);
    expect(game.value("party.effects")).toEqual([]);
  });

  test("a region's effect reaches its hexes, by the campaign's clock", () => {
    const { game } = played('effect "Flood" on sinks for 1 week\n  toll: 2', {}, "rule wait\n  pass 1 week");
    expect(game.value("[(hex 0202).toll, here.toll]")).toEqual([5, 0]);
    game.run("wait");
    expect(game.value("(hex 0202).toll")).toBe(3);
  });

  test("new makes a thing with a note, and retire keeps the note", () => {
    const { game } = played(
      'let band = new faction "Red Hand"\n  clock: 2\nnew faction "Red Hand"',
      {},
      "rule rout\n  retire first(all(faction))\n  retire tomas"
    );
    expect(game.value("[all(faction), all(faction).clock]")).toEqual([
      ["Red Hand", "Red Hand 2"],
      [2, 0],
    ]);
    game.run("rout");
    expect(game.value("[all(faction), party.members]")).toEqual([["Red Hand 2"], ["Brena"]]);
    expect(game.text("Factions/Red Hand.md")).toContain("retired: true");
  });

  test("a new party starts where and when the playing one is, and keeps its own clock", () => {
    const body =
      'pass 1 day\nmove party to hex 0102\nlet scouts = new party "Scouts"\nas scouts\n  pass 2 days\npass 3 days';
    const { game, lines } = played(body, {}, "on new-day\n  say {party.name} {campaign.day}");
    expect(lines).toEqual(["Lamp 2", "Scouts 3", "Scouts 4", "Lamp 4", "Lamp 4", "Lamp 5"]);
    expect(game.value("[party, scouts.at, scouts.seen, scouts.day]")).toEqual(["Lamp", "0102", ["0101", "0102"], 4]);
  });

  test("rows that are used up or out of play are rolled again, until a refill", () => {
    const more =
      "table Deck: d4\n  1: ace\n    once\n  2: night\n    only if now.hour > 18\n  3-4: blank\nrule shuffle\n  refill deck";
    const { game, lines } = played("roll deck\nroll deck", { dice: [1, 1, 2, 3] }, more);
    expect(lines).toEqual(["ace", "blank"]);
    expect(game.value("campaign.drawn")).toEqual(["Deck: ace"]);
    game.run("shuffle");
    expect(game.value("deck", { dice: [1] })).toBe("ace");
  });
});
