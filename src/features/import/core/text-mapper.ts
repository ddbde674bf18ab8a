import { cached, countIn } from "../../../common/collections";
import { columnOf, Hex, Layout, rowOf } from "../../../hex/coordinates";
import { neighbourOf } from "../../../hex/neighbours";
import { folderOf, noteName } from "../../../language/notes/note-source";
import { Place, startOf } from "../../../language/problem";
import { readBlocks, splitLines } from "../../../markdown/blocks";
import { safeColor } from "../../map/shared/terrain-art";
import { linkShowing } from "../../../vault/notes/links";
import { withoutBom } from "../../../vault/notes/text";
import { commonest, excerpt, ImportedMap, ImportSource } from "./imported";
import { groundColor, isProse, sortWords } from "./text-mapper-words";

interface Line {
  text: string;
  place: Place;
}

/** Column, row and level: with dots on a big map, and otherwise two digits each. */
const POINT = /(?:(-?\d+)\.(-?\d+)(?:\.(\d+))?|(-?\d\d)(-?\d\d)(\d\d)?)(?:-(?=.)|$)/y;
const LABEL = /(?:\b([a-z]+)=)?["“„]([^"“”]*)["”“]\s*\d*(?:\s*[a-z]+\([^)]*\))*/g;
const STYLE = /^(\S+)\s+(path\s+)?attributes\s+(.*)$/;
const DRAWING = /^(?:<|(?:text|glow|label|other|url)\s|\S+\s+(?:path|lib|xml)\s)/;
const FENCE = /^\s*text-mapper(?:\s|$)/i;

export const hasTextMapperBlock = (text: string): boolean => /[`~]{3}\s*text-mapper/i.test(text);
const HEX_LINE = /^(?:(?:-?\d\d){2,3}|-?\d+\.-?\d+)\s+(\p{L}.*)$/u;
/** Text Mapper tries a hex's faces clockwise from the north-west. */
const FACES = [5, 0, 1, 2, 3, 4];

const linesOf = (text: string, path: string, first = 1): Line[] =>
  splitLines(withoutBom(text)).map((line, at) => ({ text: line.normalize().trim(), place: startOf(path, first + at) }));

/** The points that a line's first word chains together, if that is all it is. */
function pointsIn(word: string): number[][] | undefined {
  const chain = word.replace(/[−\p{Pd}]/gu, "-");
  const points: number[][] = [];
  for (POINT.lastIndex = 0; POINT.lastIndex < chain.length; ) {
    const match = POINT.exec(chain);
    if (!match) return undefined;
    points.push((match[1] ? match.slice(1, 4) : match.slice(4)).map((digits) => Number(digits ?? 0)));
  }
  return points;
}

function takeLabels(text: string): { labels: { tag?: string; text: string }[]; words: string[] } {
  const labels: { tag?: string; text: string }[] = [];
  const rest = text.replace(LABEL, (_, tag: string | undefined, label: string) => {
    if (label.trim()) labels.push({ tag: tag === "name" ? undefined : tag, text: label.trim() });
    return " ";
  });
  return { labels, words: rest.split(/\s+/).filter(Boolean) };
}

/** A hex key also starts its lines with hexes, but goes on in names and sentences, and has no styles or options. */
export function hexLinesIn(text: string): "map" | "key" | undefined {
  const lines = linesOf(text, "").map((line) => line.text);
  const hexes = lines.flatMap((line) => HEX_LINE.exec(line)?.[1] ?? []).map((rest) => takeLabels(rest).words);
  if (!hexes.length) return undefined;
  const isStyled = lines.some((line) => /^\S+\s+(?:path\s+)?attributes\s+\S+=|^(?:include|option) \S+$/.test(line));
  const uses = new Map<string, number>();
  for (const words of hexes) countIn(uses, words.join(" "));
  // A terrain of the GM's own comes back in other hexes, and a name does not.
  const written = hexes.filter((words) => isProse(words) && !(words.length === 1 && uses.get(words[0]) !== 1));
  return !isStyled && written.length * 2 >= hexes.length ? "key" : "map";
}

/** Text Mapper steps to the neighbour that is nearest by column and row, which is not always the straightest way. */
function steppedThrough(layout: Layout, [start, ...stops]: Hex[]): Hex[] {
  const chain = [start];
  let at = start;
  for (const stop of stops) {
    const gap = (hex: Hex): number => (columnOf(stop) - columnOf(hex)) ** 2 + (rowOf(stop) - rowOf(hex)) ** 2;
    while (at !== stop) {
      at = FACES.map((face) => neighbourOf(layout, at, face)).reduce((best, hex) =>
        gap(hex) < gap(best) ? hex : best
      );
      chain.push(at);
    }
  }
  return chain;
}

/** `Owl Note|Owl Wood` shows one thing and links to another. */
function readLabel(label: string): { title: string; prose?: string } {
  const [note, title] = label.split("|").map((part) => part.trim());
  return title ? { title, prose: `See ${linkShowing(note, note)}.` } : { title: note };
}

class Reader {
  private readonly words = new Map<Hex, { words: string[]; place: Place }>();
  private readonly fills = new Map<string, string>();
  private readonly strokes = new Map<string, string>();
  private readonly included = new Set<string>();
  /** The level of the first hex. A campaign's map has only one. */
  private level?: number;

  constructor(private readonly source: ImportSource, private readonly map: ImportedMap) {
    this.included.add(map.place.path);
  }

  async read(lines: Line[]): Promise<void> {
    for (const { text, place } of lines) {
      const [, first, rest] = /^(\S*)\s*(.*)$/s.exec(text) ?? [];
      if (!text || text.startsWith("#")) continue;
      const points = pointsIn(first);
      const style = STYLE.exec(text);
      if (points) this.readPoints(points, rest, place);
      else if (style) this.readStyle(style, place);
      else if (first === "include") await this.include(rest, place);
      else if (text.match(/^option\s+horizontal$/)) this.map.layout.pointy = true;
      else if (text.match(/^option\s+swap-even-odd$/)) this.map.layout.shifted = "odd";
      else if (first === "option" || first === "license") this.map.leaveOut(place, `The line ${excerpt(text)}.`);
      else if (DRAWING.test(text)) this.map.leaveOut(place, "A line of SVG or styling.");
      else this.map.leaveOut(place, `${excerpt(text)} is not a hex, a path or a colour.`);
    }
  }

  /** Words can be sorted only now, because a colour may be defined after its use. */
  finish(): void {
    const { map } = this;
    const looks = new Map<string, { fill?: string; look?: string; place: Place }[]>();
    for (const [hex, { words, place }] of this.words) {
      const { terrain, icon, fill, ground, unused } = sortWords(words, this.fills);
      Object.assign(map.at(hex), { terrain, icon });
      for (const word of unused) map.leaveOut(place, `The word “${word}”: a hex takes one terrain and one icon.`);
      if (terrain) cached(looks, terrain, () => []).push({ fill, look: ground ?? fill, place });
    }
    for (const [terrain, all] of looks) {
      const color = commonest(all.map(({ fill }) => fill)) ?? groundColor(terrain);
      if (color) map.colors.set(terrain, color);
      const usual = commonest(all.map(({ look }) => look));
      for (const { look, place } of all) {
        if (look && look !== usual)
          map.leaveOut(place, `The colour “${look}” under ${terrain}: a terrain has one colour.`);
      }
    }
    for (const path of map.paths) {
      path.color = this.strokes.get(path.kind);
      path.hexes = steppedThrough(map.layout, path.hexes);
    }
  }

  private readPoints(points: number[][], rest: string, place: Place): void {
    const { map } = this;
    this.level ??= points[0][2];
    const other = points.find(([, , level]) => level !== this.level);
    if (other) return map.leaveOut(place, `A hex or path on level ${other[2]}: a map has one level.`);
    const hexes = points.flatMap(([column, row]) => map.hexFor(column, row, place) ?? []);
    if (hexes.length < points.length) return;
    const { labels, words } = takeLabels(rest);
    if (words.some((word) => /["“”„]/.test(word)))
      return map.leaveOut(place, `${excerpt(rest)} lacks a quotation mark.`);
    if (words.some((word) => /\p{L}[.!?]$/u.test(word)))
      return map.leaveOut(place, `${excerpt(rest)} is a sentence, and not the words for a hex.`);
    if (hexes.length > 1) {
      const label = labels[0] && readLabel(labels[0].text);
      return void map.paths.push({ name: label?.title, prose: label?.prose, kind: words[0] ?? "road", hexes });
    }
    const entry = map.at(hexes[0]);
    const kept = cached(this.words, hexes[0], () => ({ words: [] as string[], place }));
    for (const word of words) kept.words.push(word);
    for (const { tag, text } of labels) {
      const { title, prose } = readLabel(text);
      const named = !tag && !entry.title;
      if (named) entry.title = title;
      const paragraphs = [entry.prose, named ? "" : `${tag ? `${tag}: ` : ""}${title}`, prose];
      entry.prose = paragraphs.filter(Boolean).join("\n\n");
    }
  }

  private readStyle([, word, ofPath, attributes]: string[], place: Place): void {
    const written = new RegExp(`(?:^|\\s)${ofPath ? "stroke" : "fill"}=["'“”‘’]([^"'“”‘’]*)`).exec(attributes)?.[1];
    const color = written === "none" || word === "default" ? undefined : safeColor(written);
    if (color) (ofPath ? this.strokes : this.fills).set(word, color);
    else this.map.leaveOut(place, "A line of SVG or styling.");
  }

  private async include(name: string, place: Place): Promise<void> {
    const path = folderOf(place.path) + name;
    if (this.included.has(path)) return;
    this.included.add(path);
    const text = this.source.paths.includes(path) ? await this.source.read(path) : undefined;
    if (text !== undefined) await this.read(linesOf(text, path));
    else this.map.leaveOut(place, `The included ${excerpt(name)}, which is not beside the map.`);
  }
}

/** One map for each `text-mapper` block or, with no block, the whole file as one. */
export async function readTextMapper(source: ImportSource, path: string, text: string): Promise<ImportedMap[]> {
  const fences = hasTextMapperBlock(text) ? readBlocks(text).tokens.filter(({ info }) => FENCE.test(info)) : [];
  const blocks = fences.map(({ content, map }) => linesOf(content, path, (map?.[0] ?? 0) + 2));
  const maps: ImportedMap[] = [];
  for (const lines of blocks.length ? blocks : [linesOf(text, path)]) {
    const map = new ImportedMap(noteName(path).replace(/\.txt$/i, ""), lines[0].place, "Text Mapper");
    const reader = new Reader(source, map);
    await reader.read(lines);
    reader.finish();
    if (map.hexes.size) maps.push(map);
  }
  return maps;
}
