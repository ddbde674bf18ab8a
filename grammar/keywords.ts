/**
 * Every keyword of the language. The tokens, the editor's completions and help, and the messages about unknown words
 * are all made from this list. A keyword is special only where a rule in `rules/` looks for it, so a GM may use any
 * that is not reserved as a name.
 */

export type KeywordGroup =
  | "behaviour"
  | "operator"
  | "constant"
  | "unit"
  | "view"
  | "tone"
  | "watch"
  | "event"
  | "statModifier";

export interface KeywordTraits {
  /** The kind of line that it starts. */
  starts?: "declaration" | "statement" | "forecastLine" | "rowOption";
  /** It also has a meaning further along a line of code. A reserved word can never be a name there. */
  inCode?: "reserved" | "contextual";
  /** Rules take any word of a group alike. */
  group?: KeywordGroup;
  /** Its line has statements under it. */
  hasBody?: true;
  /** Prose follows it, and not code. */
  hasProse?: true;
  /** It may be the whole of its line. */
  standsAlone?: true;
  /** No GM is likely to call a kind or a value this, so a line that starts with it is a statement wherever it is. */
  unlikelyName?: true;
  /** The word that always comes next. */
  followedBy?: string;
}

// Where a typo is equally near to two keywords, the earlier one is suggested.
const TRAITS = checked({
  table: { starts: "declaration" },
  rule: { starts: "declaration" },
  scale: { starts: "declaration" },
  stats: { starts: "declaration", followedBy: "of" },
  map: { starts: "declaration", inCode: "contextual", group: "view" },
  button: { starts: "declaration" },
  show: { starts: "declaration" },
  on: { starts: "declaration", inCode: "contextual", hasBody: true },
  before: { starts: "declaration", hasBody: true },
  after: { starts: "declaration", hasBody: true },
  forecast: { starts: "declaration", inCode: "contextual" },
  card: { starts: "declaration", followedBy: "of" },
  add: { starts: "declaration", followedBy: "to" },

  say: { starts: "statement", group: "tone", hasProse: true, unlikelyName: true },
  let: { starts: "statement", unlikelyName: true },
  set: { starts: "statement", unlikelyName: true },
  if: { starts: "statement", inCode: "reserved", hasBody: true, unlikelyName: true },
  each: { starts: "statement", hasBody: true, unlikelyName: true },
  repeat: { starts: "statement", hasBody: true, unlikelyName: true },
  while: { starts: "statement", hasBody: true, unlikelyName: true },
  stop: { starts: "statement", standsAlone: true },
  ask: { starts: "statement", unlikelyName: true },
  phase: { starts: "statement", group: "tone", hasProse: true },
  detail: { starts: "statement", group: "tone", hasProse: true },
  remind: { starts: "statement", group: "tone", hasProse: true },
  pause: { starts: "statement", inCode: "contextual", hasProse: true },
  suspend: { starts: "statement", standsAlone: true },
  resume: { starts: "statement", standsAlone: true },
  refuse: { starts: "statement", hasProse: true },
  secret: { starts: "statement", hasBody: true, standsAlone: true },
  roll: { starts: "statement", inCode: "contextual", unlikelyName: true },
  do: { starts: "statement", unlikelyName: true },
  return: { starts: "statement", standsAlone: true, unlikelyName: true },
  pass: { starts: "statement" },
  move: { starts: "statement" },
  effect: { starts: "statement" },
  end: { starts: "statement" },
  new: { starts: "statement", inCode: "contextual" },
  retire: { starts: "statement" },
  refill: { starts: "statement" },
  as: { starts: "statement", hasBody: true },
  choose: { starts: "statement", inCode: "contextual", hasBody: true, standsAlone: true },
  fold: { starts: "statement", hasBody: true },
  warn: { starts: "statement", hasProse: true },
  split: { starts: "statement" },
  join: { starts: "statement" },
  else: { starts: "statement", inCode: "reserved", hasBody: true, unlikelyName: true },

  watch: { starts: "forecastLine", group: "watch" },
  tally: { starts: "forecastLine", group: "watch" },
  risk: { starts: "forecastLine", group: "watch" },
  until: { starts: "forecastLine" },

  open: { group: "statModifier" },
  quiet: { group: "statModifier" },

  shared: { inCode: "contextual", group: "behaviour" },
  kept: { inCode: "contextual", group: "behaviour" },
  pooled: { inCode: "contextual", group: "behaviour" },
  copied: { inCode: "contextual", group: "behaviour" },
  daily: { inCode: "contextual", group: "behaviour" },

  once: { starts: "rowOption" },
  only: { starts: "rowOption", followedBy: "if" },

  enter: { group: "event" },
  leave: { group: "event" },
  "new-day": { group: "event" },

  then: { inCode: "reserved" },
  or: { inCode: "reserved", group: "operator" },
  and: { inCode: "reserved", group: "operator" },
  not: { inCode: "reserved", group: "operator" },
  is: { inCode: "reserved", group: "operator" },
  in: { inCode: "reserved", group: "operator" },
  true: { inCode: "reserved", group: "constant" },
  false: { inCode: "reserved", group: "constant" },
  none: { inCode: "reserved", group: "constant" },

  where: { inCode: "contextual", group: "operator" },
  mod: { inCode: "contextual", group: "operator" },
  otherwise: { inCode: "contextual", group: "operator" },
  hex: { inCode: "contextual" },
  with: { inCode: "contextual" },
  by: { inCode: "contextual" },
  list: { inCode: "contextual", followedBy: "of" },
  of: { inCode: "contextual" },
  from: { inCode: "contextual" },
  to: { inCode: "contextual" },
  into: { inCode: "contextual" },
  unless: { inCode: "contextual" },
  menu: { inCode: "contextual" },
  seeming: { inCode: "contextual" },
  for: { inCode: "contextual" },
  when: { inCode: "contextual" },
  folded: { inCode: "contextual" },
  odds: { inCode: "contextual" },
  journal: { inCode: "contextual", group: "view" },
  parties: { inCode: "contextual", group: "view" },
  minute: { inCode: "contextual", group: "unit" },
  hour: { inCode: "contextual", group: "unit" },
  day: { inCode: "contextual", group: "unit" },
  week: { inCode: "contextual", group: "unit" },
});

/** Checks the list against `KeywordTraits`, and keeps its exact type for `Keyword` and `KeywordIn`. */
function checked<List extends Record<string, KeywordTraits>>(list: List): List {
  return list;
}

export type Keyword = keyof typeof TRAITS;

export type KeywordIn<Group extends KeywordGroup> = {
  [Word in Keyword]: typeof TRAITS[Word] extends { group: Group } ? Word : never;
}[Keyword];

export const KEYWORDS = Object.keys(TRAITS) as Keyword[];

const TRAITS_BY_WORD = new Map<string, KeywordTraits>(Object.entries(TRAITS));
const NO_TRAITS: KeywordTraits = {};

/** `word` is in lower case. A word that is no keyword has no traits. */
export function traitsOf(word: string): KeywordTraits {
  return TRAITS_BY_WORD.get(word) ?? NO_TRAITS;
}

export function keywordsStarting(line: KeywordTraits["starts"]): Keyword[] {
  return KEYWORDS.filter((word) => traitsOf(word).starts === line);
}

export function keywordsIn<Group extends KeywordGroup>(group: Group): KeywordIn<Group>[] {
  return KEYWORDS.filter((word): word is KeywordIn<Group> => traitsOf(word).group === group);
}

/** The ways to write a keyword. A unit of time has a plural. */
export function spellingsOf(keyword: Keyword): string[] {
  return traitsOf(keyword).group === "unit" ? [keyword, `${keyword}s`] : [keyword];
}
