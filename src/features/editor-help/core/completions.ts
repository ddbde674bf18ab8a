import { Expected, expectedAt } from "../../../../grammar/editor/expected";
import { nameKey } from "../../../../grammar/names";
import type { Span } from "../../../../grammar/syntax";
import { itemType } from "../../../language/data/types";
import { tableBlocksIn } from "../../../language/model/table-finder";
import { inOtherCampaign, noteName } from "../../../language/notes/note-source";
import { typeOfCode } from "./inspect";
import { keywordHelp } from "./keywords";
import { localsFor, EditorContext } from "./locals";
import type {} from "../../../../grammar/nodes";
import * as offers from "./offers";
import { MOST_SHOWN, Offer, plainOffer } from "./offers";
import type { Point } from "./point";

export interface Completion extends Omit<Offer, "about"> {
  kind: string;
  /** Markdown. */
  help: string;
}

/** The list opens by itself after these. The line cannot end there, so Enter is free to take a completion. */
const OPENS_COMPLETION =
  /(?:[^\d.]\.|\{|\[\[|^\s*(?:on|rule|button|before|after|do|forecast|stats of|card of|add to) )$/i;

/** Drawing the list is most of the cost of a keystroke, and one more letter narrows it anyway. */
const MOST_MATCHES = 7;

/** Notes by name, or after a `#` or `^` the tables in one. */
function linkOffers({ program, path, paths }: EditorContext, typed: string, closing: string): Offer[] {
  const { lookup } = program;
  const [, name] = /^([^#^]*)[#^]/.exec(typed) ?? [];
  if (name === undefined) {
    const words = typed.toLowerCase();
    const own = lookup.campaignFolderOf(path);
    const rank = (each: string): number =>
      inOtherCampaign(lookup, each, path) ? 2 : Number(lookup.campaignFolderOf(each) !== own);
    const near = paths()
      .filter((each) => noteName(each).toLowerCase().includes(words))
      .map((each) => ({ each, rank: rank(each) }))
      .sort((a, b) => a.rank - b.rank || a.each.length - b.each.length)
      .slice(0, MOST_SHOWN * 5);
    return near.flatMap(({ each }) => {
      // A bare name is best, since it stays right when the campaign's folder is copied or renamed.
      const link = [noteName(each), lookup.linkTo(each)].find((text) => lookup.resolve(text, path) === each);
      return link === undefined ? [] : plainOffer(noteName(each), "note", each, link + closing);
    });
  }
  const note = lookup.note(lookup.resolve(name, path) ?? "");
  const anchors = [
    ...(note?.plainTables() ?? []).flatMap(({ ids: [id], heading, title }) =>
      id || heading ? [[id ? `^${id}` : heading, title]] : []
    ),
    ...(note ? tableBlocksIn(note) : []).map(({ title }) => [title.text, title.text]),
  ];
  return anchors.map(([anchor, title = ""]) =>
    plainOffer(`${name}#${anchor}`, "table", title, `${name}#${anchor}${closing}`)
  );
}

function offersFor(
  site: EditorContext,
  point: Point,
  { wanted, declaration, word }: Expected,
  before: string,
  after: string
): Offer[] {
  const { program, path, lines } = site;
  if (/^\s*rule\s+$/i.test(before) && !/^\s*\(/.test(after)) return offers.replacementOffers(program, path);
  switch (wanted?.is) {
    case "value": {
      if (/^\s*(?:secret\s+)?do\s+$/i.test(before)) return offers.ruleOffers(program, () => true);
      if (/\bhex\s+$/i.test(before)) return [];
      return offers.valueOffers(program, localsFor(site, declaration, point), nameKey(word.text));
    }
    case "field": {
      const { line, column, end } = wanted.of.span;
      const source = lines[line - lines[0].line];
      const code = source.text.slice(column - source.column, end - source.column);
      const type = typeOfCode(program, code, path, localsFor(site, declaration, point));
      return type ? offers.fieldOffers(program, type) : [];
    }
    case "rule":
      return offers.ruleOffers(
        program,
        ({ parameters }) => /(?:button|do)\s+$/i.test(before) && parameters.some(({ optional }) => !optional)
      );
    case "type":
      return offers.typeOffers(program);
    case "kind":
      return offers.kindOffers(program);
    case "scale":
      return offers.scaleOffers(program);
    case "stat":
      return offers.statOffers(program, wanted.kind, /^\s*:/.test(after) ? "" : ": ");
    case "stat-value":
      return offers.statValueOffers(program, wanted.kind, wanted.stat, nameKey(word.text));
    case "link":
      return linkOffers(site, word.text, /^[^[]*\]\]/.test(after) ? "" : "]]");
    default:
      return [];
  }
}

/** Those that start with what is typed, then those with a later word that does. A word typed in full needs none. */
function matching(all: Offer[], typed: string): Offer[] {
  const key = nameKey(typed.replace(/[#^]/g, " "));
  const first = new Map<string, Offer>();
  const later = new Map<string, Offer>();
  for (const offer of all) {
    const text = offer.text ?? offer.label;
    if (key !== "" && text.toLowerCase() === typed.toLowerCase()) return [];
    if (key !== "" && first.size >= MOST_MATCHES) continue;
    const own = nameKey(offer.label.replace(/[#^]/g, " "));
    const among = own.startsWith(key) ? first : own.includes(`-${key}`) ? later : undefined;
    if (among && !among.has(text)) among.set(text, offer);
  }
  return [...first.values(), ...later.values()].slice(0, key === "" ? MOST_SHOWN : MOST_MATCHES);
}

/** A table is often named before it is written, so whole words of another's title may be a finished name. */
function mayNameNewTable(
  { program }: EditorContext,
  { wanted, word }: Expected,
  all: Offer[],
  before: string
): boolean {
  if (wanted?.is !== "stat-value" || /\s$/.test(before)) return false;
  const type = program.kinds.find(wanted.kind.key)?.stats.get(wanted.stat.key)?.type;
  const typed = `-${nameKey(word.text)}-`;
  return !!type && itemType(type).is === "table" && all.some(({ label }) => `-${nameKey(label)}-`.includes(typed));
}

/** A list may go on in `- item` lines, so Enter after its colon has to stay a new line. */
function wantsOneValue({ program }: EditorContext, wanted: Expected["wanted"]): boolean {
  if (wanted?.is !== "stat-value") return wanted?.is === "type";
  return program.kinds.find(wanted.kind.key)?.stats.get(wanted.stat.key)?.type.is !== "list";
}

/** What can be written at the cursor, and the stretch that it would replace. */
export function completionsAt(site: EditorContext, point: Point): { span: Span; items: Completion[] } {
  const expected = expectedAt(site.lines, point.line, point.column);
  const { word, wanted, declaration } = expected;
  const { text, column } = site.lines[point.line - site.lines[0].line];
  const before = text.slice(0, word.span.column - column);
  const after = text.slice(word.span.end - column);
  const invited = OPENS_COMPLETION.test(before) || (/: $/.test(before) && wantsOneValue(site, wanted));
  const isNumber = /^\d/.test(word.text) && wanted?.is !== "stat-value" && wanted?.is !== "link";
  const isFinished = word.span.end > point.column || word.text.endsWith("]]");
  if (isFinished || isNumber || (word.text === "" && !invited)) return { span: word.span, items: [] };
  const declares = !declaration || declaration.span.line === point.line;
  // Checking each keyword takes a parse, so skip them at a value's first letter, where names fill the list anyway.
  const keywords = wanted?.is === "value" && word.text.length === 1 && before.trim() ? [] : expected.keywords;
  const words = keywords.map((keyword) =>
    plainOffer(keyword, "keyword", keywordHelp(keyword, declares && !before.trim()) ?? "")
  );
  const named = offersFor(site, point, expected, before, after);
  const all =
    wanted?.is === "rule" && word.text === "" ? named : before.trim() ? [...named, ...words] : [...words, ...named];
  if (mayNameNewTable(site, expected, all, text.slice(0, point.column - column))) return { span: word.span, items: [] };
  return {
    span: word.span,
    items: matching(all, word.text).map(({ about, ...offer }) => {
      const { kind, help } = about();
      return { ...offer, kind, help };
    }),
  };
}
