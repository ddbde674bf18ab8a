/** Small campaigns whose `day` does a bit of everything, for property tests. */
import fc from "fast-check";
import { noteWith, spelledList, spelledNumber, spelledText } from "./generated-notes";
import { fenced } from "./support";

const one = fc.constantFrom;

const amount = one("1", "2", "1d4", "2d6kh1", "party.food", "here.visits", "count(party.loot)", "pick([1, 3])");
const condition = one("1d6 <= 3", "party.food > 4", "here.visits is 0", '"a" in party.loot', 'has(party, "Soaked")');

const simple = fc.oneof(
  fc
    .tuple(one("party.food", "here.visits", "first(party.members).fatigue"), one("=", "+=", "-="), amount)
    .map((parts) => `set ${parts.join(" ")}`),
  fc.tuple(one("+=", "-="), one('"a"', '"b"', '"0507"')).map((parts) => `set party.loot ${parts.join(" ")}`),
  one('"Onward"', '"No: #1"', '"{1d6} cheers"', "none").map((text) => `set party.motto = ${text}`),
  one("south", "southeast", "pick(direction)").map((way) => `move party to neighbour(here, ${way})`),
  amount.map((each) => `say They count {${each}} at {here}.`),
  one(
    "pause Wolves!",
    "do ration()",
    "do choose()",
    "roll finds",
    "pass 10 hours",
    "pass 1 day",
    'secret roll d20 by first(party.members) "Watch"',
    'effect "Soaked" on party for 1 day\n  food: -1',
    'end "Soaked" on party',
    "do hire()"
  )
);

const indented = (statements: string[]) => statements.join("\n").replace(/^/gm, "  ");
const block = (statement, maxLength) => fc.array(statement, { minLength: 1, maxLength }).map(indented);
const nested = fc.oneof(
  { weight: 4, arbitrary: simple },
  fc.tuple(condition, block(simple, 2), block(simple, 2)).map(([test, a, b]) => `if ${test}\n${a}\nelse\n${b}`),
  fc.tuple(one("repeat 1d2", "each who in party.members"), block(simple, 3)).map((parts) => parts.join("\n"))
);

const RULES = `
stats of party
  food: number 0..20 = 6
  loot: list of text
  motto: text
stats of hex
  visits: number = 0
stats of character
  fatigue: number = 0
table Finds: d4
  1-2: {1d6} coins
    set party.loot += "coins"
  3-4: A ford
    pause
rule ration
  ask meals: number 0..3 "How many meals?" = 2
  set party.food -= meals
rule choose
  ask way: direction "Which way?" = pick(direction)
  ask hurry: flag "Hurry?" = party.food < 5
  say They look {way}, {hurry}.
rule hire
  let hand = new character "Hand"
    fatigue: 1d4
  set party.members += hand`;

export const generatedCampaign = fc
  .tuple(
    block(nested, 7),
    noteWith({ food: spelledNumber, loot: spelledList, motto: spelledText }),
    noteWith({ fatigue: spelledNumber }),
    noteWith({ visits: spelledNumber })
  )
  .map(([day, party, member, hex]) => ({
    "Rules.md": fenced(`${RULES}\nrule day\n${day}`),
    "Party.md": `${party}\n${fenced("party Lamps\n  at: 0303\n  members: [[Brena]]")}`,
    "Brena.md": member,
    "Hexes/0304.md": hex,
  }));
