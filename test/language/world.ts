import { gameOf, said } from "../support/campaign";
import type { How } from "../support/campaign";

export const WORLD = `
campaign Marches
  starts: 1492-03-01
map
  legend: . plains, s swamp
  | . . .
  | . s s
scale pace: slow, normal, fast
scale danger
  | name  | value | camp | die |
  | safe  | 0     | 5    | d4  |
  | risky | 2     | 10   | d6  |
  | dire  | 7     | 15   | d8  |
stats of party
  open food: number 0..20 = 5
  pace: pace = normal
  gear: list of text
  motto: text
  lost: flag = false
  luck: number
  stash: dice = 2d6
stats of character
  survival: number = 0
  hp: number = 10
stats of hex
  danger: danger = safe
  visits: number = 0
  toll: number = 0
  finds: table
  depth: range = 5..15
stats of faction
  clock: number 0..6 = 0
terrain swamp
  toll: 3
region Sinks
  hexes: 0202..0302
  danger: risky
path Salt Road
  hexes: 0101, 0301
party Lamp
  at: 0101
  members: Brena, Tomas
character Brena
  survival: 5
character Tomas
  survival: 2
table Beasts
  - a heron
  - 3x eels
table Sites
  | d4  | site        | level |
  | 1-3 | Nothing     | 0     |
  | 4   | Sunken fort | 3     |
table Marsh: 2d6
  2-3: {1d4} wights
  4-11: Tracks of {beasts}
  12+: The wyrm
    say It passes overhead.
`;

const indented = (body: string) => body.replace(/^\n+/, "").replace(/^/gm, "  ");

/** The world with a rule `go` of this body. */
export const withRule = (body: string, more = "") => gameOf(`${WORLD}\n${more}\nrule go\n${indented(body)}`);

/** Runs `go`, and gives the game, the outcome and what was said with its links as plain titles. */
export function played(body: string, how: How = {}, more = "") {
  const game = withRule(body, more);
  const outcome = game.run("go", how);
  if ("problem" in outcome) throw new Error(outcome.problem.message);
  return { game, outcome, lines: said(outcome).map((text) => text.replace(/\[\[(?:[^\]|]*\|)?([^\]]*)\]\]/g, "$1")) };
}
