import { parseBlock, sourceLines } from "../../grammar/parse";
import type { Declaration } from "../../grammar/syntax";
import { BUILT_IN_FOLDER } from "./notes/note-source";
import { startOf } from "./problem";

export const PRELUDE_PATH = `${BUILT_IN_FOLDER}built-in`;

/** The place of what is built in and has no line of its own. */
export const PRELUDE = startOf(PRELUDE_PATH);

const SOURCE = `
stats of party
  at: hex // The hex it is in
  seems-at: hex // The hex it believes it is in
  quiet crossing: region // The region it travels through, on a journey without a map
  open members: list of character
  open route: list of hex // The hexes still to enter
  quiet seen: list of hex // The hexes on its players' map
  open day: number 1.. = 1 // Its own day, from 1
  open time: time = 06:00 // Its own time of day

stats of hex
  open terrain: terrain
  quiet name-known: flag // Players who have seen it have its name and icon on their map

stats of region
  quiet hexes: list of hex // Single hexes, and rectangles such as 0202..0302

stats of terrain
  quiet color: text // Its colour on the map, such as #5f7a61
  quiet icon: text // Its symbol on the map

stats of path
  kind: text = road // road, river, trail or your own word
  quiet hexes: list of hex // The hexes it runs through, in order
  quiet color: text // Its colour on the map

stats of campaign
  rules: list of text // The rulebooks it includes
  starts: text // The date of day 1, such as 1492-03-01
  playing: party // The party that buttons and commands use
  quiet hex-miles: number 0.. = 6 // The width of a hex, unless the map gives "miles"
  quiet drawn: list of text // Table rows that are used up
  quiet shared-at-splits: list of text // Your own party stats that are shared out when a party splits
  quiet copied-at-splits: list of text // Those that both halves get in full
  quiet hex-template: text // A link to the note that new hex notes copy

stats of rulebook
  rules: list of text // The rulebooks it includes

scale month
  | name      | days | season |
  | January   | 31   | winter |
  | February  | 28   | winter |
  | March     | 31   | spring |
  | April     | 30   | spring |
  | May       | 31   | spring |
  | June      | 30   | summer |
  | July      | 31   | summer |
  | August    | 31   | summer |
  | September | 30   | autumn |
  | October   | 31   | autumn |
  | November  | 30   | autumn |
  | December  | 31   | winter |
`;

let parsed: Declaration[] | undefined;

/** What every campaign starts from, in the language itself. */
export const prelude = (): Declaration[] => (parsed ??= parseBlock(sourceLines(SOURCE)).declarations);
