/** The places in a note that roll, each with a name that it keeps while the note is edited around it. */
import { groupBy } from "../../../common/collections";
import { commonEnds } from "../../../common/ends";
import { readBlocks } from "../../../markdown/blocks";
import { gridLine, isRule } from "../../../markdown/grids";
import { inlineCodeIn } from "../../../markdown/inline-code";
import { findPlainTables } from "../../../tables/plain";
import { withoutBom } from "../../../vault/notes/text";

interface RollAnchorMatch {
  is: "code" | "table" | "list";
  /** What follows `wm:`, or the first line of a table or list. */
  source: string;
  /** From 1. */
  line: number;
  /** Offsets in its line. */
  start: number;
  end: number;
  /** Its line, or a table's first lines. */
  context: string;
}

export interface RollAnchor extends RollAnchorMatch {
  id: string;
}

const VERSIONS_KEPT = 4;

const rowOf = (text: string): ReturnType<typeof gridLine> =>
  gridLine({ text: text.replace(/^[\s>]+/, ""), line: 1, column: 1 });

/** Whether this is the line of dashes under a table's header. */
export function isRuleLine(line: string): boolean {
  const row = line.includes("|") && rowOf(line);
  return !!row && isRule(row);
}

/** One for each grid or list that has a die to show. */
function tableSightings(text: string, lines: string[]): RollAnchorMatch[] {
  const rolled = findPlainTables(text, "").filter(({ showsDie }) => showsDie);
  return [...new Map(rolled.map((table) => [table.firstLine, table])).values()].map(({ form, firstLine, lastLine }) => {
    const own = lines[firstLine - 1];
    const context = lines.slice(firstLine - 1, Math.min(firstLine + 4, lastLine)).join("\n");
    return {
      is: form === "grid" ? "table" : "list",
      source: own.trim(),
      line: firstLine,
      start: 0,
      end: own.length,
      context,
    };
  });
}

function sightingsIn(text: string): RollAnchorMatch[] {
  const { lines, tokens } = readBlocks(text);
  const found = tableSightings(text, lines);
  for (const { type, map } of tokens) {
    for (let at = map?.[0] ?? 0; type === "inline" && map && at < map[1]; at++) {
      const own = lines[at];
      for (const code of inlineCodeIn(own)) found.push({ is: "code", ...code, line: at + 1, context: own });
    }
  }
  return found.sort((a, b) => a.line - b.line);
}

interface Version {
  lines: string[];
  spots: RollAnchor[];
}

/** Gives each sighting the spot that it was before: by unchanged lines, then by a line that moved, then by likeness. */
function carriedOver(
  [before, ...older]: Version[],
  lines: string[],
  sightings: RollAnchorMatch[]
): (RollAnchor | undefined)[] {
  const [head, tail] = commonEnds(before.lines, lines);
  const oldLine = ({ line }: RollAnchorMatch): number | undefined =>
    line <= head ? line : line > lines.length - tail ? line + before.lines.length - lines.length : undefined;
  const matches = new Array<RollAnchor | undefined>(sightings.length).fill(undefined);
  const taken = new Set<string>();
  const match = (spots: RollAnchor[], now: (each: RollAnchorMatch) => unknown, then = now): void => {
    const waiting = groupBy(spots, (spot) => `${spot.source}\n${then(spot)}`);
    sightings.forEach((each, index) => {
      const found = (matches[index] ??= waiting.get(`${each.source}\n${now(each)}`)?.find(({ id }) => !taken.has(id)));
      if (found) taken.add(found.id);
    });
  };
  match(before.spots, oldLine, ({ line }) => line);
  match(
    [before, ...older].flatMap(({ spots }) => spots),
    ({ context }) => context
  );
  for (const spot of before.spots.filter(({ id }) => !taken.has(id))) {
    const unnamed = sightings.filter(({ source }, index) => source === spot.source && !matches[index]);
    const [likest] = likeliest(unnamed, spot.context);
    if (likest) matches[sightings.indexOf(likest)] = spot;
  }
  return matches;
}

/** Several versions of a note can be on show at once: one being typed, one on disk, and one that a pane drew earlier. */
export class RollAnchors {
  private readonly notes = new Map<string, Map<string, Version>>();
  private named = 0;

  in(path: string, written: string): RollAnchor[] {
    const text = withoutBom(written).replace(/\r\n?/g, "\n");
    const versions = this.notes.get(path) ?? new Map<string, Version>();
    const known = versions.get(text);
    if (known) return known.spots;
    const lines = text.split("\n");
    const sightings = sightingsIn(text);
    const matches = versions.size > 0 ? carriedOver([...versions.values()].reverse(), lines, sightings) : [];
    const spots = sightings.map((each, index) => ({ ...each, id: matches[index]?.id ?? `spot ${++this.named}` }));
    if (versions.size >= VERSIONS_KEPT) versions.delete([...versions.keys()][0]);
    this.notes.set(path, versions.set(text, { lines, spots }));
    return spots;
  }
}

const wordsIn = (text: string): string[] =>
  text
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The candidates whose Markdown is most like a text. A table may be like none of them. */
export function likeliest<T extends RollAnchorMatch>(candidates: T[], text: string): T[] {
  const seen = new Set(wordsIn(text));
  const scores = candidates.map(({ context }) =>
    wordsIn(context).reduce((sum, word) => sum + (seen.has(word) ? 1 : -1), 0)
  );
  const best = scores.reduce((most, score) => Math.max(most, score), -Infinity);
  return candidates.filter(({ is }, index) => scores[index] === best && (is === "code" || best > 0));
}
