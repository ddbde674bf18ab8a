import { LIMITS } from "../../../grammar/limits";
import { parseLink } from "../../../grammar/link";
import { splitList } from "../../../grammar/lists";
import { nameKey } from "../../../grammar/names";
import type { Span } from "../../../grammar/syntax";
import { someOf } from "../../common/wording";
import { readDice } from "../../dice/notation";
import { areaOf, Hex, HexRectangle, parseHex, parseHexTitle } from "../../hex/coordinates";
import { hexesIn, rectangleAround } from "../../hex/plane";
import type { Kind } from "../model/kinds";
import type { Scale } from "../model/scales";
import { failNoThing } from "../model/things";
import { inOtherCampaign } from "../notes/note-source";
import { fail, Place, placeIn } from "../problem";
import type { Program } from "../program";
import { asWritten, failUnknown } from "../suggest";
import { readEffect } from "./effect-text";
import { failListTooLong } from "./limits";
import { isBlank, readFlag, readNumber } from "./shapes";
import { readTime } from "./time";
import { Type, typeWords } from "./types";
import { EMPTY, List, NumberRange, Pool, Step, Thing, Value } from "./values";

/** A value as a GM wrote it in a block, a cell, frontmatter or a form. */
export interface Datum {
  text: string;
  /** Quoted text is never `none` and never split at commas. */
  quoted?: boolean;
  span?: Span;
}

export interface ReadOptions {
  /** Whose effects these are. */
  kind?: Kind;
  /** YAML editors drop the leading zeros of `0507`. */
  inFrontmatter?: boolean;
  /** Things that a run has made, which no note declares yet. */
  made?: readonly Thing[];
}

/** Reads written text as a value of the given type. It never rolls dice. */
export function readData(
  program: Program,
  type: Type,
  datum: Datum | Datum[],
  place: Place,
  how: ReadOptions = {}
): Value {
  if (type.is === "list") return readList(program, type.of, datum, place, how);
  if (Array.isArray(datum)) {
    if (datum.length > 1) fail(place, `This should be ${typeWords(type)}, not a list of ${datum.length}.`);
    return datum.length ? readData(program, type, datum[0], place, how) : null;
  }
  const text = datum.text.trim();
  if (type.is === "text") return datum.quoted ? datum.text : text === "" || text === "none" ? null : text;
  const step = type.is === "step" ? type.scale.byKey.get(nameKey(text)) : undefined;
  if (isBlank(text) && !step) return null;
  const wrong = (example: string): never => fail(place, `This should be ${typeWords(type)}${example}, not "${text}".`);
  switch (type.is) {
    case "number":
      return readNumber(text) ?? wrong(numberAdvice(text));
    case "time":
      return (
        readTime(text) ??
        wrong(
          ` such as 06:30${/^\d+\.\d+$/.test(text) ? " (with a colon, as a dot could mean minutes or a fraction)" : ""}`
        )
      );
    case "flag":
      return readFlag(text) ?? wrong("");
    case "dice":
      return new Pool(readDice(text) ?? wrong(" such as 2d6 + 1"));
    case "range":
      return readRange(text) ?? wrong(" such as 5..15 or 10±5");
    case "step":
      return readStep(type.scale.sound(), text, place);
    case "thing":
      return readThing(program, type.kind, text, place, how);
    case "table":
      return program.tables.read(text, place);
    case "rule":
      return program.rules.named(text, place);
    case "effect":
      return readEffect(text, how.kind, place);
    case "row":
      return fail(place, "A row cannot be stored. Keep its .text or its .number.");
    default:
      return readNumber(text) ?? text;
  }
}

function numberAdvice(text: string): string {
  if (/^-?\d+,\d+$/.test(text)) return ` such as ${text.replace(",", ".")} or ${text.replace(",", "")}`;
  if (/^\d+\s*\/\s*\d+$/.test(text)) return " (keep a present value and its most in two stats, or write a decimal)";
  return readDice(text) ? " (a stat's value is never rolled)" : "";
}

function readRange(text: string): NumberRange | undefined {
  const spread = /^(.+?)\s*(?:±|\+\/?[-−–])\s*(.+)$/.exec(text);
  const [, first = text, second = text] = spread ?? /^(.+?)\s*(?:\.\.|…|[-–—]|\sto\s)\s*(.+)$/.exec(text) ?? [];
  const a = readNumber(first);
  const b = readNumber(second);
  if (a === undefined || b === undefined) return undefined;
  const [low, high] = spread ? [a - b, a + b] : [a, b];
  return low <= high ? new NumberRange(low, high) : undefined;
}

function readStep(scale: Scale, text: string, place: Place): Step {
  const number = readNumber(text);
  const byValue = number === undefined ? undefined : scale.steps.find((step) => step.value === number);
  const step = scale.steps.find(({ name }) => name === text) ?? byValue ?? scale.byKey.get(nameKey(text));
  if (step) return step;
  const names = scale.steps.map(({ name }) => name);
  const otherwise = `It can be ${someOf(names)}.`;
  return failUnknown(place, `"${text}" is not a step of ${scale.name}.`, text, names, {
    otherwise,
    written: asWritten,
  });
}

const readHexId = (text: string, how: ReadOptions): Hex | undefined => {
  const id = text.replace(/^hex\s+/i, "");
  return parseHex(how.inFrontmatter && /^\d{1,3}$/.test(id) ? id.padStart(4, "0") : id);
};

/** Rejects text such as "0101 0202". The words after a hex's number are its title, which would hide the second hex. */
function checkOneHex({ things }: Program, text: string, place: Place): void {
  const first = parseHexTitle(text);
  if (!first || !/\d{4}|\d\.-?\d/.test(first.title) || nameKey(first.title) === nameKey(things.hexTitle(first.hex)))
    return;
  fail(place, `"${text}" is more than one hex. Put commas between hexes, or write a rectangle as 0101..0202.`);
}

function readThing(program: Program, kind: Kind, text: string, place: Place, how: ReadOptions): Thing {
  const { things, kinds } = program;
  const hex = kind === kinds.hex || kind === kinds.area ? readHexId(text, how) : undefined;
  if (hex !== undefined) return things.hex(hex);
  if (kind === kinds.hex || kind === kinds.area) checkOneHex(program, text, place);
  const link = parseLink(text);
  if (!link) return things.find(kind, text, how.made) ?? failNoThing(program, kind, text, place);
  const thing = things.linked(link, place.path, kind, how.made);
  if (thing) return thing;
  const note = program.follow(link, place.path);
  if (!note) fail(place, `There is no note ${text}. Make it, or put it back if it was deleted.`);
  if (!inOtherCampaign(program.lookup, note.path, program.catalog.folder))
    fail(place, `${text} is not ${typeWords(kind.type)}.`);
  const advice = "Make one here, or put it back if it was deleted. To share a note, move it outside both campaigns.";
  return fail(place, `This campaign has no note ${text}, and ${note.path} belongs to another. ${advice}`);
}

/** The items of a list, whether it came as one line or as several. */
export function listItems(datum: Datum | Datum[], place: Place): Datum[] {
  if (Array.isArray(datum)) return datum;
  const text = datum.text.trim();
  if (text === "" || text === "none" || text === "[]") return [];
  const bracketed = /^\[(?!\[[^[]).*\]$/s.test(text) && !parseLink(text);
  return splitList({ text: bracketed ? text.slice(1, -1).trim() : text, span: datum.span ?? place }).filter(
    (item) => item.text
  );
}

/** `0202..0302` as a rectangle, or `undefined` if the text is not of that form. */
export function readRectangle(text: string, place: Place, how: ReadOptions = {}): HexRectangle | undefined {
  const corners = text.split(/\s*(?:\.\.|…)\s*/).map((corner) => readHexId(corner, how));
  const [a, b] = corners;
  if (corners.length !== 2 || a === undefined || b === undefined) return undefined;
  const rectangle = rectangleAround([a, b]);
  if (rectangle && areaOf(rectangle) > LIMITS.mapHexes)
    fail(place, `A rectangle holds up to ${LIMITS.mapHexes} hexes.`);
  return rectangle;
}

function readList(program: Program, of: Type, datum: Datum | Datum[], place: Place, how: ReadOptions): List {
  const whole = !Array.isArray(datum) && datum.text && (of.is === "effect" || (of.is === "text" && datum.quoted));
  const list: Value[] = [];
  for (const item of whole ? [datum] : listItems(datum, place)) {
    const at = item.span ? placeIn(place.path, item.span) : place;
    const rectangle = of === program.kinds.hex.type ? readRectangle(item.text, at, how) : undefined;
    if (rectangle) for (const hex of hexesIn(rectangle)) list.push(program.things.hex(hex));
    else list.push(readData(program, of, item, at, how));
    if (list.length > LIMITS.listItems) failListTooLong(at);
  }
  return list.length ? list : EMPTY;
}
