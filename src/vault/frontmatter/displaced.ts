import { frontmatterExtent } from "../../markdown/frontmatter";
import { lineBreakOf, withoutBom } from "../notes/text";
import { readEntries } from "./entries";

/** A note's stamped properties, where the app does not take them for frontmatter. Lines count from 0. */
interface Displaced {
  /** Each line has its line break. */
  lines: string[];
  /** The YAML runs from `start` up to `end`. */
  start: number;
  end: number;
}

const STAMP = /^["']?wildmarch["']?[ \t]*:/i;
const YAML_LINE = /^(?:[^\s:#>`-][^:]*:(?:\s|$)|[ \t]+\S|- )/;
const BLANK_OR_COMMENT = /^\s*(?:#|$)/;
/** Hyphens at either end of a line or, at its start, the dash that a keyboard makes of them. */
const FENCE = /^[\s\u200B-\u200D]*(?:-*[–—][-–—]*|-{2,})[\s\u200B-\u200D]*|-{3,}[\s\u200B-\u200D]*$/;

const isBareFence = (line: string): boolean => FENCE.test(line) && !line.replace(FENCE, "").trim();

/** The last line of YAML in one direction. Blank lines and comments count only where a fence encloses them. */
function edge(lines: string[], from: number, step: 1 | -1): number {
  let last = from;
  for (let at = from + step; at >= 0 && at < lines.length; at += step) {
    const line = lines[at];
    // Typing at the very start of a note puts words on the line of its opening fence.
    if (isBareFence(line) || (step < 0 && FENCE.test(line))) return at - step;
    if (YAML_LINE.test(line)) last = at;
    else if (!BLANK_OR_COMMENT.test(line)) break;
  }
  return last;
}

function findDisplaced(body: string): Displaced | undefined {
  const lines = body.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
  let inCode = false;
  const stamp = lines.findIndex((line) => {
    if (/^\s*(?:```|~~~)/.test(line)) inCode = !inCode;
    return !inCode && STAMP.test(line);
  });
  return stamp < 0 ? undefined : { lines, start: edge(lines, stamp, -1), end: edge(lines, stamp, 1) + 1 };
}

/** A note's parts: its byte-order mark, the YAML that the app does read, and the rest. */
function partsOf(text: string): { mark: string; yaml: string; body: string } {
  const extent = frontmatterExtent(text);
  const mark = text.slice(0, text.length - withoutBom(text).length);
  if (!extent) return { mark, yaml: "", body: withoutBom(text) };
  return { mark, yaml: text.slice(extent.start, extent.end), body: text.slice(extent.body) };
}

/** The line, from 1, where stamped properties begin that are not the note's frontmatter. */
export function displacedLine(text: string): number | undefined {
  const { body } = partsOf(text);
  const found = findDisplaced(body);
  return found && text.slice(0, text.length - body.length).split("\n").length + Math.max(found.start - 1, 0);
}

/**
 * Moves displaced properties to the top, into the frontmatter that is there already if there is any.
 * Words on a fence's line stay in the body, and so does a property that the frontmatter already has.
 */
export function withPropertiesOnTop(text: string): string {
  const { mark, yaml, body } = partsOf(text);
  const found = findDisplaced(body);
  if (!found) return text;
  const { lines, start, end } = found;
  const eol = lineBreakOf(text);
  const ended = (line: string): string => line.replace(/[\r\n]+$/, "") + eol;
  const wordsOn = (line = ""): string => {
    if (!FENCE.test(line)) return line;
    return isBareFence(line) ? "" : ended(line.replace(FENCE, "").trim());
  };
  let moved = lines.slice(start, end).map(ended).join("");
  let left = "";
  const taken = new Set(readEntries(yaml).entries.map(({ key }) => key));
  for (const entry of readEntries(moved)
    .entries.filter(({ key }) => taken.has(key))
    .reverse()) {
    const after = moved.indexOf("\n", entry.end) + 1;
    left = moved.slice(entry.start, after) + left;
    moved = moved.slice(0, entry.start) + moved.slice(after);
  }
  const above = lines.slice(0, Math.max(start - 1, 0)).join("") + wordsOn(lines[start - 1]);
  const below = wordsOn(lines[end]) + lines.slice(end + 1).join("");
  return `${mark}---${eol}${yaml}${moved}---${eol}${above}${left}${below}`;
}
