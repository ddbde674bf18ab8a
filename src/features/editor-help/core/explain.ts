/** What the word at a point in a block means. */
import { tokensOf } from "../../../../grammar/editor/highlight";
import { parseLink } from "../../../../grammar/link";
import { nameKey } from "../../../../grammar/names";
import type { Declaration, Expression, Name, SourceLine, Span, Words } from "../../../../grammar/syntax";
import { diceFromSyntax, diceText, hasDice, readDice } from "../../../dice/notation";
import { readData } from "../../../language/data/read";
import { itemType } from "../../../language/data/types";
import { isList, Thing, Value } from "../../../language/data/values";
import type { Stat } from "../../../language/model/kinds";
import { nameOf } from "../../../language/model/things";
import { itemsOf } from "../../../language/notes/layers";
import { noteName } from "../../../language/notes/note-source";
import { declarationsIn } from "../../../language/notes/stamps";
import { attempt, orElse, placeIn, startOf } from "../../../language/problem";
import { oddsFor } from "../../../engine/odds/odds";
import type { ThingRef } from "../../../engine/outcome";
import { thingCard } from "../../../engine/views/cards";
import type { OddsView, StatView } from "../../../engine/views/view-models";
import { describe, describeKind, describeScale, describeStat, describeValue, Description } from "./describe";
import type { Draft } from "./draft";
import { keywordHelp, MAP_HELP, TYPE_HELP } from "./keywords";
import { nodesIn } from "../../../../grammar/nodes";
import { covers, Point } from "./point";

export interface Explanation extends Omit<Description, "help"> {
  span: Span;
  /** Markdown. */
  lines: string[];
  odds?: OddsView;
}

const told = (span: Span, { help, ...rest }: Description, ...more: string[]): Explanation => ({
  ...rest,
  span,
  lines: [...more, help].filter(Boolean),
});

function originWords({ origin, inheritedFrom, overridden }: StatView): string {
  if (origin === "play") return `set in play${overridden === undefined ? "" : `; its block says ${overridden}`}`;
  if (origin === "block") return "from its block";
  return origin === "default" ? "the default" : `from the ${origin} ${inheritedFrom}`;
}

function ownerRef({ campaign }: Draft, owner: Thing | "party" | "here"): ThingRef | undefined {
  if (typeof owner !== "string") return { kind: owner.kind.name, name: nameOf(owner) };
  const name = campaign.playing();
  const party = name === null ? undefined : { kind: "party", name };
  return party && owner === "here" ? thingCard(campaign, party)?.party?.at : party;
}

/** A stat's present value and where that comes from, if it is known whose it is. */
function explainStat(draft: Draft, span: Span, stat: Stat, owner?: Thing | "party" | "here"): Explanation {
  const ref = owner && ownerRef(draft, owner);
  const view = ref && thingCard(draft.campaign, ref)?.stats.find(({ key }) => key === stat.key);
  if (!ref || !view || view.problem) return told(span, describeStat(stat));
  const effects = view.modifier ? `, with ${view.modifier > 0 ? "+" : ""}${view.modifier} from effects` : "";
  return told(
    span,
    describeStat(stat),
    `${ref.kind === "hex" ? "Hex " : ""}${ref.name}: **${view.text || "none"}**, ${originWords(view)}${effects}`
  );
}

function explainValue(span: Span, value: Value): Explanation | undefined {
  if (typeof value !== "object" || value === null || isList(value)) return undefined;
  const isNamed = value.is === "thing" || value.is === "step" || value.is === "table" || value.is === "rule";
  return isNamed ? told(span, describeValue(value)) : undefined;
}

function explainMention(draft: Draft, point: Point): Explanation | undefined {
  const size = ({ column, end }: Span): number => end - column;
  const [found] = draft.mentions
    .filter(({ place }) => covers(place, point))
    .sort((a, b) => size(a.place) - size(b.place));
  if (!found) return undefined;
  const { meaning } = found;
  return meaning.is === "stat"
    ? explainStat(draft, found.place, meaning.stat, meaning.owner)
    : told(found.place, describe(meaning, found.type));
}

/** The odds of the widest stretch of plain dice at the point, in code, a stat's value or a cell. */
function explainDice(draft: Draft, declaration: Declaration, point: Point): Explanation | undefined {
  for (const node of nodesIn(declaration).filter(({ span }) => covers(span, point))) {
    const dice = node.is ? diceFromSyntax(node as Expression) : readDice(node.text ?? "");
    if (!dice || !hasDice(dice)) continue;
    const title = diceText(dice);
    const base = { title, kind: "dice", span: node.span };
    return attempt<Explanation>(
      () => ({ ...base, lines: [], odds: oddsFor(draft.campaign, title) }),
      ({ message }) => ({ ...base, lines: [message] })
    );
  }
  return undefined;
}

/** A `name: value` line of a thing, or a line under `stats of`. */
function explainStatLine(draft: Draft, declaration: Declaration, point: Point): Explanation | undefined {
  if (declaration.is !== "thing" && declaration.is !== "stats") return undefined;
  const { program, note } = draft;
  const lines: { name: Name; items: Words[] }[] =
    declaration.is === "thing"
      ? declaration.stats.map((line) => ({ name: line.name, items: [...itemsOf(line), line.value] }))
      : declaration.stats.map(({ name, initial }) => ({ name, items: initial ? [initial] : [] }));
  for (const { name, items } of lines) {
    const stat = program.kinds.find(declaration.kind.key)?.stats.get(name.key);
    if (!stat) continue;
    if (covers(name.span, point)) return explainStat(draft, name.span, stat);
    const type = itemType(stat.type);
    for (const { text, span } of items.filter((item) => covers(item.span, point))) {
      const book =
        name.key === "rules" &&
        program.layers.find(({ owner }) => nameKey(owner?.node.title.text ?? "") === nameKey(text))?.owner;
      if (book)
        return told(span, {
          title: text,
          kind: "rulebook",
          help: book.node.help ?? "",
          definition: placeIn(book.path, book.node.span),
        });
      const found = orElse(
        () => explainValue(span, readData(program, type, { text }, placeIn(note.path, span))),
        undefined
      );
      if (found) return found;
    }
  }
  return undefined;
}

function explainLink({ program, note }: Draft, { text, span }: Words): Explanation | undefined {
  const link = parseLink(text);
  const path = link && program.follow(link, note.path)?.path;
  return path ? told(span, { title: noteName(path), kind: "note", help: "", definition: startOf(path) }) : undefined;
}

const UNEXPLAINED = ["operator", "prose", "string", "brace"];

/** Words that the parser alone can tell: keywords, types, kinds, the rule of a hook, and links in prose. */
function explainToken(
  draft: Draft,
  lines: SourceLine[],
  declaration: Declaration,
  point: Point
): Explanation | undefined {
  const { kinds, scales, rules } = draft.program;
  const own = lines.filter(({ line }) => declaration.span.line <= line && line <= declaration.lastLine);
  const token = tokensOf(own).find(({ span, role }) => covers(span, point) && !UNEXPLAINED.includes(role));
  if (!token) return undefined;
  const { span, role } = token;
  const source = own[span.line - own[0].line];
  const title = source.text.slice(span.column - source.column, span.end - source.column);
  const key = nameKey(title);
  const helped = (kind: string, help?: string): Explanation | undefined =>
    help ? told(span, { title, kind, help }) : undefined;
  if (role === "link") return explainLink(draft, { text: title, span });
  if (role === "keyword") return helped(role, keywordHelp(key, span.column === declaration.span.column));
  if (role === "rule") return explainValue(span, rules.find(key) ?? null);
  if (role === "stat" && declaration.is === "map") return helped("setting", MAP_HELP.get(key));
  if (role !== "type") return undefined;
  const scale = scales.find(key);
  if (scale) return told(span, describeScale(scale));
  const kind = kinds.find(key);
  return kind ? told(span, describeKind(kind)) : helped(role, TYPE_HELP.get(key));
}

export function explain(draft: Draft, lines: SourceLine[], point: Point): Explanation | undefined {
  const declaration = declarationsIn(draft.note).find(
    ({ span, lastLine }) => span.line <= point.line && point.line <= lastLine
  );
  return (
    declaration &&
    (explainMention(draft, point) ??
      explainDice(draft, declaration, point) ??
      explainStatLine(draft, declaration, point) ??
      explainToken(draft, lines, declaration, point))
  );
}
