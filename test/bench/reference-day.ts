/** One day of travel, written three ways: 12 dice, 3 tables, 25 or so reads and writes, and 2 loops over 4 characters. */
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { Random } from "../../src/dice/random";

export const IN_THE_LANGUAGE = `
stats of party
  food: number 0.. = 20
  miles: number = 0
  lost: number = 0
  fights: number = 0
  finds: number = 0
  guide: number = 3
  danger: number = 2
stats of character
  survival: number = 0
  fatigue: number 0..6 = 0
party Us
  members: A, B, C, D
character A
  survival: 1
character B
  survival: 2
character C
  survival: 3
character D
  survival: 4
table Weather: 2d6
  | 2d6  | sky   | drag |
  | 2-4  | storm | 4    |
  | 5-8  | cloud | 1    |
  | 9-12 | sun   | 0    |
table Encounters: 2d6
  | 2d6  | who     | foes |
  | 2-3  | wights  | 3    |
  | 4-9  | pedlar  | 0    |
  | 10+  | wolves  | 2    |
table Discoveries
  | d8  | what    | worth |
  | 1-6 | nothing | 0     |
  | 7-8 | a ruin  | 1     |
rule day
  let drag = (roll weather).drag
  if d20 + party.guide - drag < 10
    set party.lost += 1
  else
    set party.miles += 12 - drag
  set party.miles += d4
  let foes = (roll encounters).foes
  if d6 <= party.danger
    set party.fights += foes
  set party.finds += (roll discoveries).worth
  each who in party.members
    if d20 + who.survival - who.fatigue >= 12
      set party.food += 1
  each who in party.members
    if party.food > 0
      set party.food -= 1
    else
      set who.fatigue += 1
`;

export const TOTALS = ["food", "miles", "lost", "fights", "finds"];

const row = (low: number, high: number, value: number) => ({ low, high, value });
const WEATHER = [row(2, 4, 4), row(5, 8, 1), row(9, 12, 0)];
const ENCOUNTERS = [row(2, 3, 3), row(4, 9, 0), row(10, 12, 2)];
const DISCOVERIES = [row(1, 6, 0), row(7, 8, 1)];

function lookUp(table: typeof WEATHER, total: number) {
  for (const each of table) if (total >= each.low && total <= each.high) return each.value;
  return 0;
}

const setOut = () => ({
  food: 20,
  miles: 0,
  lost: 0,
  fights: 0,
  finds: 0,
  guide: 3,
  danger: 2,
  members: [1, 2, 3, 4].map((survival) => ({ survival, fatigue: 0 })),
});

function eat(party: ReturnType<typeof setOut>) {
  for (const who of party.members) {
    if (party.food > 0) party.food -= 1;
    else who.fatigue = Math.min(6, who.fatigue + 1);
  }
}

export function tripByHand(days: number, random: Random) {
  const party = setOut();
  for (let day = 0; day < days; day++) {
    const drag = lookUp(WEATHER, random.face(6) + random.face(6));
    if (random.face(20) + party.guide - drag < 10) party.lost += 1;
    else party.miles += 12 - drag;
    party.miles += random.face(4);
    const foes = lookUp(ENCOUNTERS, random.face(6) + random.face(6));
    if (random.face(6) <= party.danger) party.fights += foes;
    party.finds += lookUp(DISCOVERIES, random.face(8));
    for (const who of party.members) if (random.face(20) + who.survival - who.fatigue >= 12) party.food += 1;
    eat(party);
  }
  return party;
}

const [twoD6, d20, d4, d6, d8] = ["2d6", "1d20", "1d4", "1d6", "1d8"].map((notation) => {
  const reused = new DiceRoll(notation);
  return () => (reused.roll(), reused.total);
});

export function tripOnThePeer(days: number) {
  const party = setOut();
  for (let day = 0; day < days; day++) {
    const drag = lookUp(WEATHER, twoD6());
    if (d20() + party.guide - drag < 10) party.lost += 1;
    else party.miles += 12 - drag;
    party.miles += d4();
    const foes = lookUp(ENCOUNTERS, twoD6());
    if (d6() <= party.danger) party.fights += foes;
    party.finds += lookUp(DISCOVERIES, d8());
    for (const who of party.members) if (d20() + who.survival - who.fatigue >= 12) party.food += 1;
    eat(party);
  }
  return party;
}
