/** The places in a note that roll, each with a name that it keeps while the note is edited around it. */
import { findRollAnchors, RollAnchorMatch, withoutBom } from "../../../api";
import { groupBy } from "../../../common/collections";
import { commonEnds } from "../../../common/ends";
import { gridLine, isRule } from "../../../markdown/grids";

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

interface Version {
  lines: string[];
  anchors: RollAnchor[];
}

/** Gives each match the anchor that it was before: by unchanged lines, then by a line that moved, then by likeness. */
function carriedOver(
  [before, ...older]: Version[],
  lines: string[],
  found: RollAnchorMatch[]
): (RollAnchor | undefined)[] {
  const [head, tail] = commonEnds(before.lines, lines);
  const oldLine = ({ line }: RollAnchorMatch): number | undefined =>
    line <= head ? line : line > lines.length - tail ? line + before.lines.length - lines.length : undefined;
  const matches = new Array<RollAnchor | undefined>(found.length).fill(undefined);
  const taken = new Set<string>();
  const match = (anchors: RollAnchor[], now: (each: RollAnchorMatch) => unknown, then = now): void => {
    const waiting = groupBy(anchors, (anchor) => `${anchor.source}\n${then(anchor)}`);
    found.forEach((each, index) => {
      const anchor = (matches[index] ??= waiting.get(`${each.source}\n${now(each)}`)?.find(({ id }) => !taken.has(id)));
      if (anchor) taken.add(anchor.id);
    });
  };
  match(before.anchors, oldLine, ({ line }) => line);
  match(
    [before, ...older].flatMap(({ anchors }) => anchors),
    ({ context }) => context
  );
  for (const anchor of before.anchors.filter(({ id }) => !taken.has(id))) {
    const unnamed = found.filter(({ source }, index) => source === anchor.source && !matches[index]);
    const [likest] = likeliest(unnamed, anchor.context);
    if (likest) matches[found.indexOf(likest)] = anchor;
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
    if (known) return known.anchors;
    const lines = text.split("\n");
    const found = findRollAnchors(text);
    const matches = versions.size > 0 ? carriedOver([...versions.values()].reverse(), lines, found) : [];
    const anchors = found.map((each, index) => ({ ...each, id: matches[index]?.id ?? `spot ${++this.named}` }));
    if (versions.size >= VERSIONS_KEPT) versions.delete([...versions.keys()][0]);
    this.notes.set(path, versions.set(text, { lines, anchors }));
    return anchors;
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
