/** The campaigns that a game night is played in. */
import { starterNames } from "../../../src/rulebooks";
import { starterOf } from "../../support/rulebook";
import type { Notes } from "../../support/vault";
import { fenced } from "../support";

export interface Setting {
  notes: Notes;
  /** A number that parties spend. */
  supply: string;
  /** Rules to run besides those that the cards have buttons for. */
  rules: string[];
}

const PEOPLE = {
  "Brena.md": "---\nhp: 9 # Hurt\n---\nA scout.\n",
  "Tomas.md": "A cook.\n",
  "Lamps.md": `---
wildmarch: party
members: ["[[Brena]]", "[[Tomas]]"]
at: "0101"
food: 30
route: ["0201", "0301", "0401", "0501"]
---
`,
};

/** Quick to play, with every kind of stop. Each meal is both told and counted, so the two can be compared. */
export const SMALL: Setting = {
  supply: "food",
  rules: ["clear", "rest", "split", "bargain"],
  notes: {
    ...PEOPLE,
    "Owls.md": fenced("party Owls\n  at: 0303\n  food: 20\n  route: 0302, 0301"),
    "Rules.md": fenced(`
stats of party
  food: number 0.. = 0
  meals: number = 0
  mood: text = calm
stats of character
  hp: number = 10
stats of hex
  cleared: flag = false
  visits: number = 0
rule eat
  set party.food -= 1
  set party.meals += 1
  say A meal.
rule march
  if count(party.route) > 0
    move party to first(party.route)
    set here.visits += 1
rule day "Roll day"
  phase Morning
  ask foragers: list of character "Who forages?" from party.members = party.members
  each who in foragers
    if roll d20 by who "Forage" > 10
      set party.food += 2
    else
      set who.hp -= 1
  do march()
  do eat()
  if d6 > 2
    set party.mood = "wary"
    pause Wolves at {here}!
  phase Evening
  do march()
  each who in party.members
    say {who} keeps watch: {roll d20 by who "Watch"}.
  pause Camp.
  do eat()
  pass 1 day
rule clear
  set here.cleared = true
  say Cleared.
rule rest
  do eat()
  pass 2 days
rule split
  let fresh = new party "Scouts {count(all(party))}"
  set fresh.food = 3
rule bargain
  set party.food += d4
  pause Haggling.
  ask price: number "Price?" = 1
  set party.food -= price`),
  },
};

/** `basics` has no day of its own, so this is one as a GM would build it. */
const BASICS: Setting = {
  supply: "food",
  rules: ["rest"],
  notes: {
    ...PEOPLE,
    "Campaign.md": fenced("campaign Test\n  rules: basics"),
    "Rules.md": fenced(`
rule day "Roll day"
  do ask-way()
  if next-hex() is not none
    move party to next-hex()
  pause On the road.
  each who in party.members where is-present(it)
    if not save(who, constitution, 10)
      do tire(who, "the road")
  set party.food -= 1
  pause Camp.
  pass 1 day
rule rest
  pass 2 days`),
  },
};

const starter = (name: string): Setting => ({
  notes: starterOf(name),
  supply: name === "conquest" ? "gold" : "food",
  rules: ["split-party"],
});

export const RULEBOOKS: [string, Setting][] = [
  ["basics", BASICS],
  ...starterNames().map((name): [string, Setting] => [name, starter(name)]),
];
