import { fenced } from "../support/campaign";

/** Three hexes at one a day, or all at once at a gallop. A day's ration is spoilt on 2 in 6. */
export const ROAD: Record<string, string> = {
  "Road.md": fenced(`
campaign The Road
  starts: 1492-03-01

map
  legend: . plains
  | . . . . .
  | . . . . .
  | . . . . .

scale pace: walk, gallop

stats of party
  open food: number 0.. = 0

stats of character
  songs: number = 0

rule day "Roll day"
  ask pace: pace "How fast?" = walk
  ask meals: number 0..party.food "Meals?" = 1
  phase Songs
  each who in party.members
    ask sings: flag "Does {who} sing?" = false
    if sings
      set who.songs += 1
  repeat if pace is gallop then 3 else 1
    if count(party.route) > 0
      move party to first(party.route)
      say They reach {here}.
  set party.food -= meals
  if d6 <= 2
    set party.food -= 1
    say Rats!
  pass 1 day

forecast day
  tally party.day "Days"
  watch party.food "Rations left"
  risk party.food is 0 "runs out of food"
`),
  "Carters.md": fenced(`
party Carters
  at: 0101
  members: [[Ann]], [[Bo]]
  route: 0201, 0301, 0401
  food: 6
`),
  "Ann.md": "",
  "Bo.md": "",
  "Plans.md": fenced("show forecast"),
  "Atlas.md": fenced("show map"),
};

/** The same road, with this line of a note replaced. */
export const roadWith = (path: string, line: string, instead: string) => ({
  ...ROAD,
  [path]: ROAD[path].replace(line, instead),
});
