import { describe, expect, test } from "vitest";
import { FUNCTIONS } from "../../src/language/compile/functions/functions";
import { gameOf } from "../support/campaign";
import { WORLD } from "./world";

const game = gameOf(`${WORLD}
rule miles(speed: number, hours: number = 8) = speed / 10 * hours
rule check(who: character, skill: text) = who[skill]
rule fact(n: number) = if n <= 1 then 1 else n * fact(n - 1)
rule throw(die: dice) = roll die + 1
`);

type Case = [source: string, value: unknown, dice?: number[]];

const OPERATORS: Case[] = [
  ["1 + 2 * 3 - 4", 3],
  ["7 / 2", 3.5],
  ["-7 mod 3", 2],
  ["0.1 + 0.2 is 0.3", true],
  ["0.1 * 3 <= 0.3", true],
  ["not 1 > 2 and true or false", true],
  ["false and 1 / 0 > 1", false],
  ["if 1 < 2 then 5 else 1 / 0", 5],
  ["3 in 1..5", true],
  ["2 not in [1, 3]", true],
  ["1..5 where it mod 2 is 1", [1, 3, 5]],
  ["[4, 5, 6][2]", 5],
  ["[1, 2, 1] - [1] + 3", [2, 1, 3]],
  ['"a" + "b"', "ab"],
  ['"Wolves" is "wolves"', true],
  ['"{1 + 1} eels"', "2 eels"],
  ["party.luck is none", true],
  ["party.members.survival", [5, 2]],
  ["party.members.name", ["Brena", "Tomas"]],
  ["here", "0101"],
  ["here.terrain", "plains"],
  ["here.neighbours", ["0100", "0200", "0201", "0102", "0001", "0000"]],
  ["(hex 0507).neighbours", ["0506", "0606", "0607", "0508", "0407", "0406"]],
  ["(hex 0202).region", "Sinks"],
  ["(hex 0201).paths", ["Salt Road"]],
  ["hex 0302 in sinks", true],
  ["hex 0101..hex 0201", ["0101", "0201"]],
  ["(hex 105.12).id", "105.12"],
  ["[here.depth.low, here.depth.mid, (10 ± 5).high]", [5, 10, 15]],
  ["pace", ["slow", "normal", "fast"]],
  ["party.pace < fast", true],
  ['party.pace is "Normal"', true],
  ["dire + 1", 8],
  ["fast * 2", 6],
  ["risky > 1", true],
  ["dire.camp", 15],
  ["danger.dire.position", 3],
  ["danger.camp", [5, 10, 15]],
  ["miles(30)", 24],
  ["miles(30, 4)", 12],
  ['check(brena, "Survival")', 5],
  ['check("Tomas", "survival")', 2],
  ["fact(5)", 120],
  ["[now.day, now.hour, now.date, now.month, now.season, campaign.day]", [1, 6, "1 March 1492", "March", "spring", 1]],
  ["now.time", "06:00"],
];

const DICE: Case[] = [
  ["2d6 + 1", 8, [3, 4]],
  ["4d6kh3", 13, [1, 6, 3, 4]],
  ["d66", 35, [3, 5]],
  ["2dF", 0, [-1, 1]],
  ["d6!", 14, [6, 6, 2]],
  ["d6ro1", 1, [1, 1]],
  ["3d6cs>=5", 2, [5, 6, 1]],
  ["(1 + 1)d(2 * 2)", 7, [3, 4]],
  ["0d6", 0],
  ["2d6 >= 7", true, [3, 4]],
  ["roll party.stash + 2", 9, [3, 4]],
  ["throw(2d4 * 10)", 31, [1, 2]],
  ["throw(if true then d4 else d6)", 5, [4]],
  ["party.stash.text", "2d6"],
  ["roll dire.die", 8, [8]],
  ["beasts", "eels", [2]],
  ["marsh", "3 wights", [1, 2, 3]],
  ["marsh", "Tracks of a heron", [3, 3, 1]],
  ["(roll sites).level", 3, [4]],
  ["(roll sites).number", 2, [2]],
  ['(roll sites)["site"]', "Nothing", [2]],
  ["(roll sites + 1).site", "Sunken fort", [3]],
  ["(roll sites with 99).site", "Sunken fort"],
  ["(roll sites with -5).site", "Nothing"],
  ["roll here.finds", null],
];

const CALLS: Case[] = [
  ["[floor(2.7), floor(0.29 * 100), floor(-0.5)]", [2, 29, -1]],
  ["ceil(2.1)", 3],
  ["round(2.5)", 3],
  ["abs(-3)", 3],
  ["[min(3, 1), min([4, 2]), min(5, 6, 4)]", [1, 2, 4]],
  ["[max(party.members.survival), max([])]", [5, null]],
  ["[sum(1..4), sum([]), sum(1, 2, 3)]", [10, 0, 6]],
  ["count(party.members)", 2],
  ["first(party.members)", "Brena"],
  ["[last([1, 2]), last([])]", [2, null]],
  ["unique([1, 2, 1])", [1, 2]],
  ["[position(pace, fast), position([1], 5)]", [3, 0]],
  ["pick([7, 8, 9])", 8, [2]],
  ["highest(party.members, it.survival)", "Brena"],
  ["lowest(party.members, it.hp)", "Brena"],
  ["any(party.members, it.survival > 4)", true],
  ["every(party.members, it.survival > 4)", false],
  ["collect(1..3, it * it)", [1, 4, 9]],
  ["sort(party.members, it.survival)", ["Tomas", "Brena"]],
  ["take(1..5, 2)", [1, 2]],
  ["skip(1..5, 3)", [4, 5]],
  ["all(hex) where it.toll > 0", ["0202", "0302"]],
  ['next-title(character, "Porter")', "Porter 3"],
  ["all(character)", ["Brena", "Tomas"]],
  ["faces(4d6kh2)", [6, 5], [1, 6, 2, 5]],
  ["chance(2d6 >= 11) * 12", 1],
  ["chance(6 in faces(2d6)) * 36", 11],
  ["chance((roll sites).level > 0)", 0.25],
  ["percent(0.25)", "25%"],
  ['[plural(1, "meal"), plural(2, "hex"), plural(0, "ox", "oxen")]', ["1 meal", "2 hexes", "0 oxen"]],
  ['[plural(2, "pony"), plural(2, "day")]', ["2 ponies", "2 days"]],
  ["in-full(lookup(sites, 4))", "Sunken fort (level: 3)"],
  ["rows(sites).level", [0, 3]],
  ['[character-named("tomas").survival, character-named("Nobody")]', [2, null]],
  ["plain-notes()", []],
  ["another(sites, 2).level", 3, [1, 3, 4]],
  ["another(sites, [1, 4]).level", 0, [4, 2]],
  ["another(sites, none).level", 0, [1]],
  [
    "[rows(marsh).low, rows(marsh).high]",
    [
      [2, 4, 12],
      [3, 11, 12],
    ],
  ],
  ["[lookup(marsh, 2), lookup(marsh, 5)]", ["1d4 wights", "Tracks of Beasts"]],
  ['has(party, "Fear")', false],
  ['remaining(party, "Fear")', null],
  ["[step(normal, 1), step(normal, -5)]", ["fast", "slow"]],
  ["[toward(slow, fast), toward(slow, normal, 9), toward(normal, fast, -1)]", ["normal", "normal", "slow"]],
  ["neighbour(hex 0507, northeast)", "0606"],
  ["[turn(north, 1), turn(north, -1)]", ["northeast", "northwest"]],
  ["heading(hex 0507, hex 0509)", "south"],
  ["distance(hex 0101, hex 0403)", 4],
  ["[count(within(here, 2)), first(within(here, 2))]", [19, "0101"]],
];

test("the world has no problems", () => expect(game.problems()).toEqual([]));

for (const [title, cases] of Object.entries({ OPERATORS, DICE, CALLS })) {
  describe(title.toLowerCase(), () => {
    for (const [source, value, dice] of cases) test(source, () => expect(game.value(source, { dice })).toEqual(value));
  });
}

test("every function has a case", () => {
  const untested = [...FUNCTIONS.keys()].filter((name) => !CALLS.some(([source]) => source.includes(`${name}(`)));
  expect(untested).toEqual([]);
});

test("chance rolls nothing", () => {
  expect(game.roll("[chance(d6 > 3), d20]", { dice: [17] })).toMatchObject({ value: [0.5, 17] });
});

test("bold and links in a row make no difference to what it is", () => {
  const game = gameOf("table Sky\n  - **Snow storm**\n  - [[Saints|The Green Man]]\n  - *Fog*");
  expect(game.value('roll sky is "snow storm"', { dice: [1] })).toBe(true);
  expect(game.value('roll sky in ["The Green Man"]', { dice: [2] })).toBe(true);
  expect(game.value('(roll sky).text is "Fog"', { dice: [3] })).toBe(true);
  expect(game.value('roll sky is "Fog"', { dice: [1] })).toBe(false);
});

test("a column headed Fall serves in autumn", () => {
  const game = gameOf("table Sky\n  | d2 | Summer | Fall |\n  | 1-2 | {d4} suns | {d6} gales |");
  expect(game.value("(roll sky)[first([autumn])]", { dice: [1, 5] })).toBe("5 gales");
});
