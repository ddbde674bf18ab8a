/** A line of help for each word of the language. */
import { Keyword, KEYWORDS, spellingsOf } from "../../../grammar/keywords";

/** Words that open a declaration and mean something else further in. */
const DECLARATION_HELP: Partial<Record<Keyword, string>> = {
  on: "Lines that run when something happens: `on enter`, `on leave`, `on new-day`",
  map: "The campaign's map: a legend, then a row of symbols on each line",
  forecast: "What a forecast of a rule watches: `forecast day`",
};

const UNIT_HELP = "A unit of game time";

const HELP: Record<Keyword, string> = {
  table: "A table to roll on: `table Weather: 2d6`",
  rule: "Steps that a button or another rule runs: `rule forage(who: character)`",
  scale: "Named steps in order: `scale pace: slow, normal, fast`",
  add: "More steps for a scale declared elsewhere",
  stats: "The stats that a kind of thing has, or a new kind: `stats of party`",
  card: "More `show` and `button` lines for every card of a kind",
  button: "A button that runs a rule: `button day`",
  show: "Draws a value, a thing, a table, `map`, `journal` or `odds`",
  before: "Lines that run just before a rule: `before day`",
  after: "Lines that run just after a rule: `after day`",
  enter: "When a party enters a hex",
  leave: "When a party leaves a hex",
  "new-day": "At each midnight that passes",
  say: "A line for the journal. Braces compute: `say {1d4} wolves`",
  phase: "A heading for the lines after it",
  detail: "A line that is folded behind a tap",
  remind: "A rule for the table to remember",
  pause: "Says its words, then waits for you",
  refuse: "Ends the run with this message and changes nothing",
  secret: "What it says and rolls is for you alone",
  let: "Names a value: `let total = 2d6 + 1`",
  set: "Changes a stat or a named value: `set party.food -= 1`",
  if: "Only when this is true: `if party.food > 0`",
  then: "The value when the `if` is true",
  else: "When the `if` before it is not true",
  each: "Once for every item: `each who in party.members`",
  repeat: "Several times over: `repeat 3`",
  while: "Again and again, as long as this is true",
  stop: "Leaves the loop",
  ask: 'A question for you: `ask hours: number "How long?" = 4`',
  roll: "Rolls stored dice or a table: `roll here.encounters`",
  do: "Runs another rule: `do forage(who)`",
  return: "Ends the rule and gives its answer",
  pass: "Moves the party's clock: `pass 2 hours`",
  move: "Puts a party in a hex: `move party to hex 0507`",
  effect: 'Changes stats for a while: `effect "Tired" on party for 1 day`',
  end: 'Ends an effect: `end "Tired" on party`',
  new: 'Makes a thing: `new party "Scouts"`',
  retire: "Takes a thing out of play and keeps its note",
  refill: "Brings back a table's used-up rows",
  as: "Runs its lines with another party playing",
  once: "The row is used up when it is drawn",
  only: "The row applies only when this is true",
  open: "Players may see this stat",
  quiet: "Folded away on cards",
  list: "Several values of one type",
  of: "Goes after `stats`, `card` and `list`",
  watch: "A value at the end of the trip",
  tally: "How much a value grows over the trip",
  risk: "How often this ever comes true",
  until: "When the trip is over",
  and: "True when both are",
  or: "True when either is",
  not: "The opposite",
  is: "True when the two are the same",
  in: "Among the items of a list",
  where: "The items for which this is true. Each is called `it`",
  mod: "What is left over after dividing",
  true: "Yes",
  false: "No",
  none: "No value",
  hex: "A hex by its column and row: `hex 0507`",
  with: "The number to look up, in place of the table's own die",
  by: "The character whose player makes this roll",
  from: "The list to choose from",
  to: "The hex to move to",
  seeming: "The hex that a lost party takes it for",
  on: "The thing that the effect is on",
  for: "How long the effect lasts",
  when: "Shown only while this is true",
  folded: "Shown behind a tap",
  odds: "A chart of exact odds: `show odds 2d6`",
  forecast: "A forecast of the trip ahead",
  map: "The campaign's map",
  journal: "The latest days of the journal",
  parties: "Every party, with its place and day",
  minute: UNIT_HELP,
  hour: UNIT_HELP,
  day: UNIT_HELP,
  week: UNIT_HELP,
};

/** `written` is a keyword, or a phrase such as `stats of`. `declares` says that it starts a declaration. */
export function keywordHelp(written: string, declares: boolean): string | undefined {
  const [word] = written.split(" ");
  const keyword = KEYWORDS.find((each) => spellingsOf(each).includes(word));
  return keyword && ((declares && DECLARATION_HELP[keyword]) || HELP[keyword]);
}

export const KIND_HELP = new Map([
  ["campaign", "Covers this note's folder and names its rulebooks"],
  ["rulebook", "Rules for campaigns to include"],
  ["terrain", "Stats for every hex of one terrain"],
  ["region", "Stats for a group of hexes"],
  ["hex", "One hex, by its column and row"],
  ["path", "A road or river through hexes"],
  ["party", "A group that travels"],
  ["character", "One traveller"],
]);

export const TYPE_HELP = new Map([
  ["number", "Such as 3 or 0.5"],
  ["time", "A time of day, such as 06:00"],
  ["flag", "True or false"],
  ["text", "Any words"],
  ["dice", "Dice that are not rolled yet"],
  ["range", "Such as 5..15 or 10±5"],
  ["table", "A table to roll on"],
  ["row", "One row of a table"],
  ["rule", "A rule to call"],
]);

export const MAP_HELP = new Map([
  ["legend", "Each symbol and its terrain: `. plains, f forest`"],
  ["hexes", "`flat` or `pointy` tops"],
  ["lower", "Which columns sit lower: `even` or `odd`"],
  ["shifted", "Which rows of a pointy map are pushed right: `even` or `odd`"],
  ["origin", "The hex of the first symbol, such as 0101"],
  ["miles", "The width of a hex"],
  ["image", "A link to a picture to draw under the hexes"],
  ["image-box", "Where the picture lies: x, y, width and height, in hex widths"],
]);

/** Built-in fields, which have no declaration to carry a comment. */
export const FIELD_HELP = new Map(
  Object.entries({
    name: "What it is called",
    effects: "The effects on it now",
    retired: "Whether it is out of play",
    members: "The characters who travel in it",
    id: "The hex's number, as text",
    terrain: "The kind of land in it",
    region: "The smallest region that holds it",
    paths: "The roads and rivers through it",
    neighbours: "The six hexes around it",
    day: "The day of the campaign, from 1",
    time: "The time of day",
    hour: "The hour of the day, from 0 to 23",
    date: "The date in words",
    month: "The month of the calendar",
    season: "The season of this month",
    year: "The year of the calendar",
    position: "Its place in its scale, from 1",
    value: "The number that it stands for",
    text: "Its words",
    low: "Its lowest number",
    mid: "Halfway between its ends",
    high: "Its highest number",
    number: "The number that was rolled for this row",
  })
);
