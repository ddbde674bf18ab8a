/** All text that is made for players passes through here, whoever wrote it. */

import { parseLink } from "../../../grammar/link";
import { nameKey } from "../../../grammar/names";
import { cached } from "../../common/collections";
import { phraseReplacer } from "../../common/phrases";
import { capitalised } from "../../common/wording";
import { Hex, parseHex, parseHexTitle } from "../../hex/coordinates";
import { labelOf } from "../../language/data/text";
import type { Thing } from "../../language/data/values";
import { fullTitle } from "../../language/model/things";
import { isBuiltIn, noteName } from "../../language/notes/note-source";
import { orElse } from "../../language/problem";
import type { Program } from "../../language/program";
import type { Campaign } from "../campaign";
import { withWorld } from "../world/with-world";
import { geographyOf } from "./geography";
import { hexesPlaced, Played, unknownAmong } from "./players-knowledge";
import type { Viewpoint } from "./view-models";

/** Turns the GM's Markdown into one line that has no links, and no name that a party does not know. `isValue` is for a stat's value. */
export type PlayersWords = (markdown: string, isValue?: boolean) => string;

const COMMENT = /%%[^]*?(?:%%|$)|<!--[^]*?(?:-->|$)/g;
const EMBED = /!\[\[[^[\]]*\]\]|!\[[^[\]]*\]\((?:[^()]|\([^()]*\))*\)/g;
const MARKDOWN_LINK = /\[([^[\]]*)\]\((?:[^()]|\([^()]*\))*\)/g;
const LINK = /\[\[[^[\]]*\]\]/g;
const SENTENCE_START = /(?:^|[.!?] )[*_"“ ]*$/;

const STAND_INS = new Map([
  ["region", "the region"],
  ["path", "the way"],
  ["terrain", "unknown land"],
  ["character", "someone"],
  ["party", "another party"],
]);

function standIn({ hex, key, kind: { name } }: Thing): string {
  return hex >= 0 ? key : STAND_INS.get(name) ?? `${/^[aeiou]/.test(name) ? "an" : "a"} ${labelOf(name)}`;
}

/** "The Old Mill" is also written "the Old Mill", "Old Mill", "the old mill" and "THE OLD MILL". An apostrophe may be straight or curly. */
function spellingsOf(thing: Thing): string[] {
  const title = thing.title.replace(/\s+/g, " ");
  if (!/\p{L}/u.test(title)) return [];
  const [first, ...rest] = title.split(" ");
  const hasArticle = rest.length > 0 && /^(?:the|an?)$/i.test(first);
  return [
    title,
    capitalised(title),
    title.toUpperCase(),
    title.toLowerCase(),
    fullTitle(thing),
    ...(hasArticle ? [[first.toLowerCase(), ...rest].join(" ")] : []),
    ...(hasArticle && rest.length > 1 ? [rest.join(" "), rest.join(" ").toLowerCase()] : []),
  ].flatMap((name) => [name, name.replace(/'/g, "’"), name.replace(/’/g, "'")]);
}

/** Whether the built-in rules have these very words. */
function isInRulebook(program: Program, words: string): boolean {
  const notes = program.layers.flatMap((layer) => (isBuiltIn(layer.folder) ? [...layer.notes.values()] : []));
  const marked = phraseReplacer(new Map([[words, ""]]), String);
  return notes.some(({ blocks }) => blocks.some(({ source }) => source.includes(words) && marked(source) !== source));
}

/**
 * The words that the rulebook must have for a name to be its own wording here, as the phase "Camp" is and "They reach
 * Camp" is not. Masking the rulebook's wording would give a hex called Camp away.
 */
function wordingAround(thing: Thing, name: string, before: string, after: string): string {
  // A thing is never told in lower case unless it is named so.
  if (name !== thing.title && name === name.toLowerCase()) return name;
  const lead = SENTENCE_START.test(before.slice(-12)) ? "" : /\S*\s?$/.exec(before.slice(-40))?.[0];
  return lead ? lead + name : name + (/^(?: \S+|[.!?])/.exec(after)?.[0] ?? "");
}

/** Whether a name is also a value that any line may tell, such as a terrain's or the step of a scale. */
const isCommonValue = (program: Program, thing: Thing, name: string): boolean =>
  /^\p{L}+$/u.test(name) &&
  ((thing.kind === program.kinds.terrain && thing.title === thing.title.toLowerCase()) ||
    program.scales.stepsNamed(nameKey(name)).some((step) => step.name === name || name === name.toLowerCase()));

/** Replaces the names of the unknown things where they stand as plain text. */
function nameMasker(
  program: Program,
  things: Thing[],
  unknown: Set<Thing>,
  placed: Set<Hex | undefined>
): PlayersWords {
  const bearers = new Map<string, Thing[]>();
  for (const thing of things)
    for (const name of new Set(spellingsOf(thing))) cached(bearers, name, () => []).push(thing);
  const maskFor = ([thing, ...namesakes]: Thing[], name: string): string => {
    if (![thing, ...namesakes].every((each) => unknown.has(each)) || isCommonValue(program, thing, name)) return name;
    // The number of a hex that the party has not come to would tell it where the named place lies.
    const isPlaced = !namesakes.length && (placed.has(thing.hex) || name === fullTitle(thing));
    return thing.hex < 0 || isPlaced ? standIn(thing) : "an unknown place";
  };
  const masks = new Map<string, string>();
  const wordings = new Map<string, boolean>();
  const [inLine, inValue] = [false, true].map((isValue) =>
    phraseReplacer(bearers, (named, name, before, after) => {
      const mask = cached(masks, name, () => maskFor(named, name));
      if (mask === name) return name;
      const wording = wordingAround(named[0], name, before, after);
      const mayBeWording = name === named[0].title ? !isValue && !name.includes(" ") : true;
      return mayBeWording && cached(wordings, wording, () => isInRulebook(program, wording))
        ? name
        : fitted(mask, before);
    })
  );
  return (text, isValue) => (isValue ? inValue : inLine)(text);
}

const fitted = (words: string, before: string): string =>
  SENTENCE_START.test(before.slice(-12)) ? capitalised(words) : words;

/** `past` tells who has travelled with the party, and where. */
export function playersWords(
  campaign: Campaign,
  party: string,
  past: readonly Played[] = [],
  viewpoint?: Viewpoint
): PlayersWords {
  const { program, folder } = campaign;
  const geography = geographyOf(campaign, viewpoint);
  const named = [...geography.keyed.values()].filter(({ title }) => title).map(({ hex }) => program.things.hex(hex));
  const things = [...named, ...program.things.all()];
  const unknown = withWorld(campaign, viewpoint, (world) => unknownAmong(things, world, geography, party, past));
  const masked = nameMasker(program, things, unknown, hexesPlaced(geography, party, past));

  const linkWords = (written: string, at: number, text: string): string => {
    const link = parseLink(written);
    if (!link) return "";
    const name = noteName(link.note);
    const numbered = parseHex(name) ?? parseHexTitle(name)?.hex;
    const thing =
      orElse(() => program.things.linked(link, folder), undefined) ??
      (numbered === undefined ? undefined : program.things.hex(numbered));
    if (!thing) return link.alias ?? name;
    // Shown text in lower case, such as "a walled city", is the GM's description, unless it has the name in it.
    const { alias = "" } = link;
    const hasName = thing.title !== "" && alias.toLowerCase().includes(thing.title.toLowerCase());
    if (/^\p{Ll}/u.test(alias) && !(hasName && unknown.has(thing))) return alias;
    if (unknown.has(thing)) return fitted(standIn(thing), text.slice(0, at));
    return thing.hex >= 0 ? thing.title || thing.key : link.alias ?? thing.title;
  };

  return (markdown, isValue) =>
    masked(
      markdown
        .replace(COMMENT, "")
        .replace(EMBED, "")
        .replace(LINK, linkWords)
        .replace(MARKDOWN_LINK, "$1")
        .replace(/\s+/g, " ")
        .trim(),
      isValue
    );
}
