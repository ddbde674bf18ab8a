import { LIMITS } from "../../../../grammar/limits";
import { nameKey } from "../../../../grammar/names";
import type { MapDeclaration, Words } from "../../../../grammar/syntax";
import { areaOf, columnOf, Hex, hexAt, hexId, HexRectangle, rowOf } from "../../../hex/coordinates";
import { rectangleAround } from "../../../hex/plane";
import { HexMap, NO_TERRAIN } from "../../../language/model/map";
import { fail, placeIn } from "../../../language/problem";
import { NoteLines, statLineOf } from "../../../vault/edits/note-lines";

const SPARE_SYMBOLS = [..."abcdefghijklmnopqrstuvwxyz123456789"];

export function setMapSetting(lines: NoteLines, map: MapDeclaration, key: string, items: string[]): void {
  lines.setStat({ span: map.span, lines: map.settings, sibling: map.grid[0]?.span }, key, items);
}

/** The terrain's initial if it is free, else another of its letters, else any. */
export function freeSymbol(terrain: string, taken: string[]): string {
  const used = new Set(taken.map((symbol) => symbol.toLowerCase()));
  const letters = [...nameKey(terrain)].filter((letter) => /\p{L}/u.test(letter));
  const pairs = SPARE_SYMBOLS.flatMap((first) => SPARE_SYMBOLS.map((second) => first + second));
  return [...letters, ...SPARE_SYMBOLS, ...pairs].find((symbol) => !used.has(symbol)) ?? `t${used.size}`;
}

function addToLegend(lines: NoteLines, map: MapDeclaration, entry: string): void {
  const legend = statLineOf([...map.settings].reverse(), "legend");
  if (legend?.value.text) {
    const { span, text } = legend.value;
    lines.replace(span, `${text}${text.endsWith(",") ? "" : ","} ${entry}`);
  } else setMapSetting(lines, map, "legend", [...(legend?.items ?? []).map((item) => item.text), entry]);
}

/** A row's symbols, each with the spaces or bar after it. */
const cellsOf = (row: Words): string[] => row.text.replace(/\s*\|$/, "").match(/[^\s|]+[\s|]*/g) ?? [];
const symbolIn = (cell: string): string => cell.replace(/[\s|]+/, "");

/** Keeps columns that were lined up with bars, tabs or extra spaces. */
function inPlaceOf(cell = "", symbol: string): string {
  const gap = cell.slice(symbolIn(cell).length);
  return /[|\t]/.test(gap) ? symbol + gap : `${symbol} `.padEnd(gap.length > 1 ? cell.length : 0);
}

/**
 * Writes a terrain, or none, into a map's grid, growing the grid and its legend as needed.
 * The grid ends up no smaller than `shown`.
 */
export function paintGrid(
  lines: NoteLines,
  map: MapDeclaration,
  path: string,
  hexes: Hex[],
  terrain?: string,
  shown?: HexRectangle
): void {
  const { origin, legend } = new HexMap({ node: map, path });
  const rows = map.grid.map(cellsOf);
  const left = origin.column;
  const top = origin.row;
  const wanted = hexes.filter((hex) => terrain ?? rows[rowOf(hex) - top]?.[columnOf(hex) - left]);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 1);
  const corners = shown ? [hexAt(shown.left, shown.top), hexAt(shown.right, shown.bottom)] : [];
  const grown = rectangleAround([...wanted, ...corners], {
    left,
    top,
    right: left + width - 1,
    bottom: top + Math.max(rows.length, 1) - 1,
  });
  if (!grown || !wanted.length) return;
  if (areaOf(grown) > LIMITS.mapHexes) {
    fail(placeIn(path, map.span), `A map can have ${LIMITS.mapHexes.toLocaleString("en")} hexes at most.`);
  }

  let symbol = terrain ? legend.find((entry) => nameKey(entry.terrain) === nameKey(terrain))?.symbol : NO_TERRAIN;
  if (symbol === undefined) {
    symbol = freeSymbol(terrain ?? "", [...legend.map((entry) => entry.symbol), ...new Set(rows.flat().map(symbolIn))]);
    addToLegend(lines, map, `${symbol} ${terrain}`);
  }
  if (grown.left < left || grown.top < top) setMapSetting(lines, map, "origin", [hexId(hexAt(grown.left, grown.top))]);

  const painted = new Set(wanted);
  const rowText = (row: number, old: string[] = []): string =>
    Array.from({ length: grown.right - grown.left + 1 }, (_, at) => {
      const cell: string | undefined = old[at + grown.left - left];
      if (painted.has(hexAt(grown.left + at, row))) return inPlaceOf(cell, symbol ?? NO_TERRAIN);
      return cell ? cell.replace(/[^\s|]$/, "$& ") : `${NO_TERRAIN} `;
    })
      .join("")
      .trimEnd();
  const margin = lines.marginUnder({ span: map.span, lines: map.settings, sibling: map.grid[0]?.span });
  for (let row = grown.top; row <= grown.bottom; row++) {
    const written: Words | undefined = map.grid[row - top];
    const text = rowText(row, rows[row - top]);
    if (written) {
      const start = written.text || /\s/.test(lines.text(written.span.line)[written.span.column - 2]) ? "" : " ";
      lines.replace(written.span, start + text + (/\s*\|$/.exec(written.text)?.[0] ?? ""));
    } else if (row < top && map.grid.length) lines.addBefore(map.grid[0].span.line, `${margin}| ${text}`);
    else lines.addAfter(map.grid[map.grid.length - 1]?.span.line ?? map.lastLine, `${margin}| ${text}`);
  }
}
