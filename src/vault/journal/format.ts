/**
 * The stored format: what a record looks like on disk, and the functions to and from the engine's types.
 *
 * Every field is copied by name, so renaming or adding one in the engine is a type error here and never a change on
 * disk. A record says each thing once: whatever the `usual…` functions can work out from the rest is left out. That
 * makes those functions part of the format, so they must not follow later changes to the engine's wording.
 */
import { z } from "zod";
import { groupBy } from "../../common/collections";
import { commonEnds, withoutEnds } from "../../common/ends";
import type { Change, Die, Line, Roll, Stored, ThingRef } from "../../engine/outcome";
import type { Action, Part, StatReading, Script } from "../../engine/script";
import type { KeyEdit } from "../edits/keys";
import type { NoteEdit } from "../edits/note-edit";
import type { Passage, TextChange } from "../edits/passages";
import { heldFor } from "../frontmatter/tokens";
import { isInside, isNote } from "../notes/paths";
import type { JournalRecord, PartOfRun, RunRecord } from "./record";

export const FORMAT = 2;

const text = z.string();
const whole = z.number().int();
const texts = z.array(text);
const flag = z.literal(true).optional();
const pair = z.tuple([whole, whole]);

const isText = (given: unknown): boolean => typeof given === "string";
const isValue = (given: unknown): boolean =>
  Array.isArray(given)
    ? given.every(isValue)
    : given === null || ["string", "number", "boolean"].includes(typeof given);

type Value = string | number | boolean | null | Value[];
export const value = z.custom<Value>(isValue);
export const textOrList = z.custom<string | string[]>((given) => [given].flat().every(isText));
export const notePath = text.refine((path) => isNote(path) && isInside("", path.replace(/^\//, "")));
export const thing = z.object({ kind: text, name: text });
export const tone = z.enum(["say", "phase", "detail", "remind", "pause", "notice", "dice", "minor-dice"]);
export const sides = z.union([z.number(), z.literal("F")]);

const action = z.discriminatedUnion("is", [
  z.object({ is: z.literal("run"), source: text, from: text.optional(), it: thing.optional() }),
  z.object({ is: z.literal("roll"), source: text, from: text.optional(), it: thing.optional() }),
  z.object({ is: z.literal("roll-plain"), path: text, line: whole, index: whole.optional() }),
  z.object({ is: z.literal("edit"), edits: z.array(z.object({ thing, stat: text, answer: textOrList.nullable() })) }),
  z.object({ is: z.literal("stock"), source: text, hexes: texts }),
]);

const reading = z.object({ thing, stat: text, value: value.optional(), edited: z.boolean().optional() });

/** By thing: its kind, its name, its values, and the stats that have none. */
const readings = z.array(z.tuple([text, text, z.record(value), texts])).optional();

const part = z.object({
  at: text,
  stops: whole,
  writes: whole,
  sum: text,
  read: readings,
  added: readings,
  /** Names, by kind. */
  things: z.record(texts).optional(),
  made: z.array(thing).optional(),
});

export const script = z.object({
  action,
  party: text.nullable().optional(),
  seed: whole,
  draws: whole,
  /** Only the faces that no line shows. */
  faces: z.record(z.number()).optional(),
  answers: z.record(textOrList).optional(),
  drafts: z.record(textOrList).optional(),
  formerNames: z.array(z.tuple([text, text])).optional(),
  /** Each stop lists its answers by their position in `answers`. */
  stops: z.array(z.array(whole)).optional(),
  skipPauses: z.boolean().optional(),
  given: z.object({ faces: z.array(z.number()), answers: z.array(z.tuple([text, texts])) }).optional(),
  parts: z.array(part).optional(),
  paused: z.object({ at: text, readings: z.array(reading), trail: texts }).optional(),
  edits: z.array(reading.extend({ at: text, before: value.optional() })).optional(),
});

const lineExtras = z.object({
  party: text.nullable().optional(),
  believed: text.optional(),
  text: text.optional(),
  sides: z.array(sides).optional(),
});

/** Such as `say` or `secret dice`. */
const SECRET = "secret ";
const TONES = new Set<unknown>(tone.options.flatMap((each) => [each, SECRET + each]));

type LineExtras = z.infer<typeof lineExtras>;
type SaidLine = [tone: string, text: string, ...extras: LineExtras[]];
type Faces = { [key: string]: number };
type RollLine = [
  tone: string,
  label: string,
  by: string,
  notation: string,
  total: number,
  faces: Faces,
  ...extras: LineExtras[]
];

/** Lines are most of a journal. Checked as a union of tuples, they would double the time that it takes to read. */
function isLine(line: unknown): boolean {
  if (!Array.isArray(line) || !TONES.has(line[0]) || !isText(line[1])) return false;
  const rolls = isText(line[2]);
  if (rolls && !(isText(line[3]) && [line[4], ...Object.values(line[5] ?? [null])].every(Number.isFinite)))
    return false;
  return line.slice(rolls ? 6 : 2).every((extras) => lineExtras.safeParse(extras).success);
}

const lines = z.custom<(SaidLine | RollLine)[]>((given) => Array.isArray(given) && given.every(isLine));

/** Values are YAML source, and `null` is no value. */
const keyEdit = z.object({
  name: text,
  before: textOrList.nullable().optional(),
  after: textOrList.nullable().optional(),
  kept: pair.nullable().optional(),
});

const otherKey = z.tuple([whole, text, textOrList.nullable(), textOrList.nullable()]).rest(pair);

const statExtras = z.object({
  label: text.optional(),
  shown: z.tuple([text, text]).optional(),
  /** How the frontmatter's edit differs from the usual one, or `null` if there was none. */
  key: keyEdit.partial().nullable().optional(),
});

/** Key, before and after. The key of a quiet stat is in brackets. */
const stat = z.tuple([text, value, value]).rest(statExtras);

export const spelling = z.object({ of: text, head: whole, tail: whole, text });
export const textChange = z.object({
  before: text,
  after: text,
  passages: z.array(z.object({ at: whole, before: texts, after: texts, above: text, below: text })),
});

/** What a run did to one note, and to the thing whose home it is. */
const note = z.object({
  path: notePath,
  /** The thing's kind. Its name is the note's, unless given. */
  of: text.optional(),
  name: text.optional(),
  link: text.optional(),
  stats: z.array(stat).optional(),
  /** The stats were written through another entry, or were in the note already. */
  unwritten: flag,
  /** Edits of keys that are no stat, such as the stamp, as position among all the keys, name, before and after. */
  keys: z.array(otherKey).optional(),
  made: text.optional(),
  bare: flag,
  spelling: spelling.optional(),
  text: textChange.optional(),
});

const recorded = { id: text, played: text, fromFormat1: flag };

export const run = z.object({
  is: z.literal("run"),
  ...recorded,
  number: whole,
  after: whole,
  state: z.enum(["writing", "done", "undoing", "undone"]),
  keep: z.boolean().optional(),
  part: z.object({ of: text, waits: flag, resumes: flag, headed: flag, followsEdits: flag }).optional(),
  undoneWith: text.optional(),
  undoneAfter: z.number().optional(),
  follows: text.optional(),
  replaces: z.array(z.tuple([text, whole])).optional(),
  liftedFor: text.optional(),
  retold: z.array(z.tuple([text, text])).optional(),
  /** By default, that of the script's action. */
  kind: z.enum(["run", "roll", "roll-plain", "edit", "stock", "text"]).optional(),
  label: text,
  party: text.nullable(),
  day: whole,
  date: text,
  setting: texts.optional(),
  lines: lines.optional(),
  moves: z.array(z.object({ hex: text, seeming: text.optional(), party: text.optional() })).optional(),
  answered: z.array(z.tuple([text, textOrList])).optional(),
  notes: z.array(note).optional(),
  /** How the names in stats' values are shown. */
  links: z.array(z.tuple([text, text])).optional(),
  script: script.optional(),
  /** From format 1, until the story is taken out or written again. */
  marks: texts.optional(),
  typed: z.array(z.object({ first: text, heading: text, below: text })).optional(),
});

export const pause = z.object({ is: z.literal("pause"), ...recorded, label: text, script });

export const rename = z.object({
  is: z.literal("rename"),
  ...recorded,
  after: whole,
  paths: z.array(z.tuple([notePath, notePath])),
  links: z.array(z.tuple([text, text])),
});

export const storedRecord = z.discriminatedUnion("is", [run, pause, rename]);

type Of<Schema extends z.ZodTypeAny> = z.infer<Schema>;
type Links = Map<string, string>;

/**
 * A compile-time check that every field of an object was copied: pass it the rest, and a forgotten field is a type
 * error.
 */
const noneLeft = <Rest>(rest: Rest & Record<keyof Rest, never>): void => void rest;

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const unless = <T>(given: T, usual: unknown): T | undefined => (same(given, usual) ? undefined : given);
const unlessEmpty = <T extends object>(given: T): T | undefined => (same(given, []) ? undefined : unless(given, {}));
const ifAny = <T extends object>(extras: T): T[] => (same(extras, {}) ? [] : [extras]);
const or = <T>(given: T | undefined, usual: T): T => (given === undefined ? usual : given);

// Scripts

const storedThing = ({ kind, name }: ThingRef): Of<typeof thing> => ({ kind, name });
export const thingFrom = ({ kind, name }: Of<typeof thing>): ThingRef => ({ kind, name });

function storedAction(given: Action): Of<typeof action> {
  switch (given.is) {
    case "run":
    case "roll":
      return { is: given.is, source: given.source, from: given.from, it: given.it && storedThing(given.it) };
    case "roll-plain":
      return { is: given.is, path: given.path, line: given.line, index: given.index };
    case "edit":
      return {
        is: given.is,
        edits: given.edits.map(({ thing, stat, answer }) => ({ thing: storedThing(thing), stat, answer })),
      };
    case "stock":
      return { is: given.is, source: given.source, hexes: given.hexes };
  }
}

function actionFrom(stored: Of<typeof action>): Action {
  switch (stored.is) {
    case "run":
    case "roll":
      return { is: stored.is, source: stored.source, from: stored.from, it: stored.it && thingFrom(stored.it) };
    case "roll-plain":
      return { is: stored.is, path: stored.path, line: stored.line, index: stored.index };
    case "edit":
      return {
        is: stored.is,
        edits: stored.edits.map(({ thing, stat, answer }) => ({ thing: thingFrom(thing), stat, answer })),
      };
    case "stock":
      return { is: stored.is, source: stored.source, hexes: stored.hexes };
  }
}

function storedReading({ thing, stat, value, edited, ...rest }: StatReading): Of<typeof reading> {
  noneLeft(rest);
  return { thing: storedThing(thing), stat, value, edited };
}

function readingFrom({ thing, stat, value, edited }: Of<typeof reading>): StatReading {
  return { thing: thingFrom(thing), stat, value, edited };
}

function storedReadings(given: StatReading[]): Of<typeof readings> {
  const byThing = [...groupBy(given, (each) => JSON.stringify(each.thing)).values()];
  const stored: Of<typeof readings> = byThing.map((own) => [
    own[0].thing.kind,
    own[0].thing.name,
    Object.fromEntries(own.flatMap(({ stat, value }) => (value === undefined ? [] : [[stat, value]]))),
    own.flatMap(({ stat, value }) => (value === undefined ? stat : [])),
  ]);
  return unlessEmpty(stored);
}

const readingsFrom = (stored: Of<typeof readings> = []): StatReading[] =>
  stored.flatMap(([kind, name, values, others]): StatReading[] => [
    ...Object.entries(values).map(([stat, value]) => ({ thing: { kind, name }, stat, value })),
    ...others.map((stat) => ({ thing: { kind, name }, stat })),
  ]);

function storedPart({ at, stops, writes, sum, readings, added, things, made, ...rest }: Part): Of<typeof part> {
  noneLeft(rest);
  const names = [...groupBy(things ?? [], ({ kind }) => kind)].map(([kind, own]) => [
    kind,
    own.map(({ name }) => name),
  ]);
  return {
    ...{ at, stops, writes, sum },
    read: storedReadings(readings),
    added: storedReadings(added),
    things: things && Object.fromEntries(names),
    made: unlessEmpty(made.map(storedThing)),
  };
}

function partFrom({ at, stops, writes, sum, read, added, things, made = [] }: Of<typeof part>): Part {
  return {
    ...{ at, stops, writes, sum },
    readings: readingsFrom(read),
    added: readingsFrom(added),
    things: things && Object.entries(things).flatMap(([kind, names]) => names.map((name) => ({ kind, name }))),
    made: made.map(thingFrom),
  };
}

/** What a run's record says already, so that its script need not. */
type Told = Pick<RunRecord, "party" | "lines">;
const NOTHING_TOLD: Told = { party: null, lines: [] };

const facesIn = ({ lines }: Told): Record<string, number> =>
  Object.fromEntries(lines.flatMap(({ roll }) => roll?.dice.map(({ key, face }) => [key, face]) ?? []));

function storedScript(whole: Script, told = NOTHING_TOLD): Of<typeof script> {
  const {
    action,
    party,
    seed,
    draws,
    faces,
    answers,
    drafts,
    stops,
    skipPauses,
    given,
    parts,
    paused,
    edits,
    formerNames,
    ...rest
  } = whole;
  noneLeft(rest);
  const shown = facesIn(told);
  const asked = Object.keys(answers);
  return {
    action: storedAction(action),
    party: unless(party, told.party),
    seed,
    draws,
    faces: unlessEmpty(Object.fromEntries(Object.entries(faces).filter(([key, face]) => shown[key] !== face))),
    answers: unlessEmpty(answers),
    drafts: unlessEmpty(drafts),
    formerNames,
    stops: unlessEmpty(stops.map((keys) => keys.map((key) => asked.indexOf(key)))),
    skipPauses: skipPauses || undefined,
    given: unless({ faces: given.faces, answers: given.answers }, { faces: [], answers: [] }),
    parts: unlessEmpty(parts.map(storedPart)),
    paused: paused && { at: paused.at, readings: paused.readings.map(storedReading), trail: paused.trail },
    edits: unlessEmpty(edits.map(({ at, before, ...read }) => ({ ...storedReading(read), at, before }))),
  };
}

export function scriptFrom(stored: Of<typeof script>, told = NOTHING_TOLD): Script {
  const { answers = {}, stops = [], given, paused, edits = [] } = stored;
  const asked = Object.keys(answers);
  return {
    action: actionFrom(stored.action),
    party: or(stored.party, told.party),
    seed: stored.seed,
    draws: stored.draws,
    faces: { ...facesIn(told), ...stored.faces },
    answers,
    drafts: stored.drafts ?? {},
    formerNames: stored.formerNames,
    stops: stops.map((positions) => positions.flatMap((at) => asked[at] ?? [])),
    skipPauses: stored.skipPauses ?? false,
    given: { faces: given?.faces ?? [], answers: given?.answers ?? [] },
    parts: (stored.parts ?? []).map(partFrom),
    paused: paused && { at: paused.at, readings: paused.readings.map(readingFrom), trail: paused.trail },
    edits: edits.map(({ at, before, ...read }) => ({ ...readingFrom(read), at, before })),
  };
}

// The story

const usualRollText = ({ label, by, notation, total }: Roll): string =>
  [label && `${label}:`, by && `${by} rolls`, notation, "→", `**${total}**`].filter(Boolean).join(" ");

const usualSides = (key: string): Die["sides"] => Number(/d(\d+)(?:\.\d+)?$/.exec(key)?.[1] ?? 0);

type StoredLine = SaidLine | RollLine;

function storedLine(line: Line, playing: string | null): StoredLine {
  const { tone: spoken, text, secret, party, believed, roll, ...rest } = line;
  noneLeft(rest);
  const known: Of<typeof tone> = spoken;
  const words = secret ? SECRET + known : known;
  const extras: LineExtras = { party: unless(party, playing), believed };
  if (!roll) return [words, text, ...ifAny(extras)];
  const { label = "", by = "", notation, total, dice, ...restOfRoll } = roll;
  noneLeft(restOfRoll);
  extras.text = unless(text, usualRollText(roll));
  if (dice.some((die) => die.sides !== usualSides(die.key))) extras.sides = dice.map((die) => die.sides);
  const faces = Object.fromEntries(dice.map(({ key, face }) => [key, face]));
  return [words, label, by, notation, total, faces, ...ifAny(extras)];
}

const isRoll = (stored: StoredLine): stored is RollLine => typeof stored[2] === "string";

function rollFrom([, label, by, notation, total, faces, extras]: RollLine): Roll {
  const dice = Object.entries(faces).map(
    ([key, face], at): Die => ({ key, sides: extras?.sides?.[at] ?? usualSides(key), face })
  );
  return { notation, label: label || undefined, by: by || undefined, dice, total };
}

function lineFrom(stored: StoredLine, playing: string | null): Line {
  const roll = isRoll(stored) ? rollFrom(stored) : undefined;
  const extras: LineExtras = (isRoll(stored) ? stored[6] : stored[2]) ?? {};
  return {
    tone: stored[0].replace(SECRET, "") as Of<typeof tone>,
    text: roll ? extras.text ?? usualRollText(roll) : stored[1],
    secret: stored[0].startsWith(SECRET),
    party: or(extras.party, playing),
    believed: extras.believed,
    roll,
  };
}

// Stats and the edits of notes

type LinkedChange = RunRecord["changes"][number];

const usualName = (path: string): string => path.replace(/^.*\/|\.md$/g, "");
const usualLabel = (key: string): string => key.replace(/-/g, " ");
const usualLink = (name: string): string => (/^\d{4,}$/.test(name) ? `[[${name}]]` : name);

function usualText(held: Stored, links: Links): string {
  if (typeof held === "string") return links.get(held) ?? usualLink(held);
  if (!Array.isArray(held)) return String(held ?? "");
  const items = held.map((item) => usualText(item, links));
  return [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(" and ");
}

/** Pairs the names in each value with the links in its text. */
function linksIn(changes: Change[]): Links {
  const links: Links = new Map();
  const learn = (held: Stored, shown: string): void => {
    const names = Array.isArray(held) ? held : [held];
    const found = shown.match(/\[\[.*?\]\]/g) ?? [];
    names.forEach((name, at) => {
      if (found.length === names.length && typeof name === "string" && found[at] !== usualLink(name))
        links.set(name, found[at]);
    });
  };
  for (const { before, beforeText, after, afterText } of changes) {
    learn(before, beforeText);
    learn(after, afterText);
  }
  return links;
}

function usualKey(name: string, from: Stored, to: Stored): Required<Of<typeof keyEdit>> {
  const [before = null, after = null] = [heldFor(from), heldFor(to)];
  if (!Array.isArray(before) || !Array.isArray(after)) return { name, before, after, kept: null };
  const kept = commonEnds(before, after);
  return { name, before: withoutEnds(before, kept), after: withoutEnds(after, kept), kept };
}

function storedKey({ key, before, after, kept, ...rest }: KeyEdit): Of<typeof keyEdit> {
  noneLeft(rest);
  return { name: key, before, after, kept };
}

function storedOtherKey([at, edit]: [number, KeyEdit]): Of<typeof otherKey> {
  const { name, before = null, after = null, kept } = storedKey(edit);
  return [at, name, before, after, ...(kept ? [kept] : [])];
}

export function keyFrom({ name, before, after, kept }: Of<typeof keyEdit>): KeyEdit {
  return { key: name, before: before ?? undefined, after: after ?? undefined, kept: kept ?? undefined };
}

/** The note's entry holds the rest of a change, and its edit holds what was stored. */
type StatChange = Omit<Change, "path" | "thing" | "stored">;

function storedStat(change: StatChange, edit: KeyEdit | undefined, links: Links): Of<typeof stat> {
  const { key, before, after, label, beforeText, afterText, quiet, ...rest } = change;
  noneLeft(rest);
  const usual = usualKey(key, before, after);
  const written = edit && storedKey(edit);
  const differences = written && {
    name: unless(written.name, usual.name),
    before: unless(written.before ?? null, usual.before),
    after: unless(written.after ?? null, usual.after),
    kept: unless(written.kept ?? null, usual.kept),
  };
  const extras: Of<typeof statExtras> = {
    label: unless(label, usualLabel(key)),
    shown: unless<[string, string]>([beforeText, afterText], [usualText(before, links), usualText(after, links)]),
    key: differences ? unlessEmpty(differences) : null,
  };
  return [quiet ? `(${key})` : key, before, after, ...ifAny(extras)];
}

function storedText({ before, after, passages }: TextChange): Of<typeof textChange> {
  const stored = passages.map(({ at, before, after, above, below }) => ({ at, before, after, above, below }));
  return { before, after, passages: stored };
}

function textFrom({ before, after, passages }: Of<typeof textChange>): TextChange {
  const read = passages.map(({ at, before, after, above, below }): Passage => ({ at, before, after, above, below }));
  return { before, after, passages: read };
}

function storedNote(edit: NoteEdit, changes: LinkedChange[], links: Links): Of<typeof note> {
  const { path, thing, made, keys, bare, spelling, text, ...rest } = edit;
  noneLeft(rest);
  const others = new Map(keys.entries());
  let last = -1;
  const stats = changes.map((change) => {
    const at = keys.findIndex(({ key }, index) => index > last && key === change.key);
    last = Math.max(last, at);
    others.delete(at);
    return storedStat(change, keys[at], links);
  });
  return {
    path,
    of: thing?.kind,
    name: unless(thing?.name, usualName(path)),
    link: unless(changes[0]?.link, `[[${usualName(path)}]]`),
    stats: unlessEmpty(stats),
    keys: unlessEmpty([...others].map(storedOtherKey)),
    made,
    bare,
    spelling: spelling && { of: spelling.of, head: spelling.head, tail: spelling.tail, text: spelling.text },
    text: text && storedText(text),
  };
}

function storedNotes(edits: NoteEdit[], changes: LinkedChange[], links: Links): Of<typeof note>[] {
  const homeKey = ({ path, thing }: Pick<NoteEdit, "path" | "thing">): string =>
    JSON.stringify([path, thing?.kind, thing?.name]);
  const waiting = groupBy(changes, homeKey);
  const written = edits.map((edit) => {
    const own = waiting.get(homeKey(edit)) ?? [];
    waiting.delete(homeKey(edit));
    return storedNote(edit, own, links);
  });
  const unwritten = [...waiting.values()].map((own) => ({
    ...storedNote({ path: own[0].path, thing: own[0].thing, keys: [] }, own, links),
    unwritten: true as const,
  }));
  return [...written, ...unwritten];
}

const bareKey = (key: string): string => key.replace(/^\((.*)\)$/, "$1");

function changesFrom({ path, of = "", name, link, stats = [] }: Of<typeof note>, links: Links): LinkedChange[] {
  return stats.map(
    ([key, before, after, extras]): LinkedChange => ({
      path,
      thing: { kind: of, name: name ?? usualName(path) },
      link: link ?? `[[${usualName(path)}]]`,
      key: bareKey(key),
      stored: undefined,
      before,
      after,
      label: extras?.label ?? usualLabel(bareKey(key)),
      beforeText: extras?.shown?.[0] ?? usualText(before, links),
      afterText: extras?.shown?.[1] ?? usualText(after, links),
      quiet: key !== bareKey(key),
    })
  );
}

function editFrom(stored: Of<typeof note>): NoteEdit {
  const { path, of, name = usualName(path), stats = [] } = stored;
  const keys = stats.flatMap(([key, before, after, extras]) =>
    extras?.key === null ? [] : keyFrom({ ...usualKey(bareKey(key), before, after), ...extras?.key })
  );
  for (const [at, name, before, after, kept] of stored.keys ?? [])
    keys.splice(at, 0, keyFrom({ name, before, after, kept }));
  return editWith(stored, of === undefined ? undefined : { kind: of, name }, keys);
}

type EditParts = Pick<Of<typeof note>, "path" | "made" | "bare" | "spelling" | "text">;

export function editWith(parts: EditParts, thing: ThingRef | undefined, keys: KeyEdit[]): NoteEdit {
  const { path, made, bare, spelling: old, text } = parts;
  const spelling = old && { of: old.of, head: old.head, tail: old.tail, text: old.text };
  return { path, thing, made, keys, bare, spelling, text: text && textFrom(text) };
}

// Whole records

function copiedPlace({ of, waits, resumes, headed, followsEdits, ...rest }: PartOfRun): PartOfRun {
  noneLeft(rest);
  return { of, waits, resumes, headed, followsEdits };
}

function storedRun(record: RunRecord): Of<typeof run> {
  const { is, id, played, fromFormat1, number, after, state, keep, kind, label, party, day, date, ...body } = record;
  const { setting, lines, moves, answered, changes, edits, script, marks, typed, ...placing } = body;
  const { part, undoneWith, undoneAfter, follows, replaces, liftedFor, retold, ...rest } = placing;
  noneLeft(rest);
  const links = linksIn(changes);
  return {
    is,
    id,
    number,
    after,
    state,
    keep,
    played,
    fromFormat1,
    part: part && copiedPlace(part),
    undoneWith,
    undoneAfter,
    follows,
    replaces: replaces && unlessEmpty(replaces),
    liftedFor,
    retold: retold && unlessEmpty(retold),
    kind: unless(kind, script?.action.is),
    label,
    party,
    day,
    date,
    setting: unlessEmpty(setting),
    lines: unlessEmpty(lines.map((line) => storedLine(line, party))),
    moves: unlessEmpty(
      moves.map((move) => ({ hex: move.hex, seeming: move.seeming, party: unless(move.party, party) }))
    ),
    answered: unlessEmpty(answered),
    notes: unlessEmpty(storedNotes(edits, changes, links)),
    links: unlessEmpty([...links]),
    script: script && storedScript(script, record),
    marks,
    typed: typed && unlessEmpty(typed.map(({ first, heading, below }) => ({ first, heading, below }))),
  };
}

export function runFrom(stored: Of<typeof run>): RunRecord {
  const { is, id, played, fromFormat1, number, after, state, keep, label, party, day, date, notes = [] } = stored;
  const links: Links = new Map(stored.links);
  const lines = (stored.lines ?? []).map((line) => lineFrom(line, party));
  return {
    is,
    id,
    number,
    after,
    state,
    keep,
    played,
    fromFormat1,
    part: stored.part && copiedPlace(stored.part),
    undoneWith: stored.undoneWith,
    undoneAfter: stored.undoneAfter,
    follows: stored.follows,
    replaces: stored.replaces,
    liftedFor: stored.liftedFor,
    retold: stored.retold,
    kind: stored.kind ?? stored.script?.action.is ?? "text",
    label,
    party,
    day,
    date,
    setting: stored.setting ?? [],
    lines,
    moves: (stored.moves ?? []).map(({ hex, seeming, party: mover }) => ({
      party: mover ?? party ?? "",
      hex,
      seeming,
    })),
    answered: stored.answered ?? [],
    changes: notes.flatMap((each) => changesFrom(each, links)),
    edits: notes.filter((each) => !each.unwritten).map(editFrom),
    script: stored.script && scriptFrom(stored.script, { party, lines }),
    marks: stored.marks,
    typed: stored.typed?.map(({ first, heading, below }) => ({ first, heading, below })),
  };
}

export function toStored(record: JournalRecord): Of<typeof storedRecord> {
  if (record.is === "run") return storedRun(record);
  const { id, played, fromFormat1 } = record;
  return record.is === "pause"
    ? { is: "pause", id, played, fromFormat1, label: record.label ?? "", script: storedScript(record.script) }
    : { is: "rename", id, played, fromFormat1, after: record.after, paths: record.paths, links: record.links };
}

export function fromStored(stored: Of<typeof storedRecord>): JournalRecord {
  if (stored.is === "run") return runFrom(stored);
  const { id, played, fromFormat1 } = stored;
  return stored.is === "pause"
    ? { is: "pause", id, played, fromFormat1, label: stored.label, script: scriptFrom(stored.script) }
    : { is: "rename", id, played, fromFormat1, after: stored.after, paths: stored.paths, links: stored.links };
}
