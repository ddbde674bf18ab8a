import { nameKey } from "../../../grammar/names";
import { counted } from "../../common/wording";
import type { Campaign } from "../../engine/campaign";
import type { ThingRef } from "../../engine/outcome";
import { stampOf } from "../../language/notes/stamps";
import { Problem, problemAt, startOf } from "../../language/problem";
import { frontmatterExtent } from "../../markdown/frontmatter";
import { displacedLine } from "../frontmatter/displaced";
import { REVISION_KEY, STAMP_KEY } from "../frontmatter/read";
import { YamlValue, heldIn, sameMeaning, textOf, tokensIn } from "../frontmatter/tokens";
import type { VaultCache } from "../notes/vault-cache";
import type { Note } from "../notes/note";
import { homeOf } from "../runs/homes";
import { revisionOf } from "./revision";
import { isFirst, thingKey, Write, Writes } from "./writes";

/** A thing that went with its note may have been deleted on purpose, so it is missed for only this many runs. */
const RUNS_MISSED = 20;
const MOST_TOLD = 5;

/** A home that is not as the journal left it, in a way that no hand edit of a value explains. */
export interface Mismatch {
  cause: "missing" | "displaced" | "unstamped" | "clockless" | "older" | "newer" | "copied";
  path: string;
  thing: ThingRef;
  /** The revision that the note has or, with `since`, had then. */
  revision?: number;
  /** The journal's last write to it or, for a copy, to the note that was copied. */
  last?: Write;
  /** The write that the note disagrees with, if later ones have no bearing on it. */
  since?: Write;
  problem: Problem;
}

/** What a home is compared with. */
export interface Comparison {
  cache: VaultCache;
  campaign: Campaign;
  writes: Writes;
  lastRevision: number;
  /** Notes that have a revision, but that no run wrote to at their present path. */
  unwritten: ReadonlySet<string>;
}

const lastOf = <T>(list: readonly T[]): T | undefined => list[list.length - 1];
const named = ({ kind, name }: ThingRef): string => `${kind} ${name}`;
const runOf = ({ entry: { record } }: Write): string => `run ${record.number}, on day ${record.day}`;

function mismatch(facts: Omit<Mismatch, "problem">, message: string, line?: number): Mismatch {
  return { ...facts, problem: problemAt(startOf(facts.path, line), message) };
}

export function refusalFor(mismatches: Mismatch[]): string {
  const told = mismatches.slice(0, MOST_TOLD).map(({ problem }) => problem.message);
  const rest = mismatches.length - told.length;
  return [
    "Nothing was changed.",
    ...told,
    ...(rest ? [`The journal also disagrees with ${counted(rest, "other note")}.`] : []),
  ].join(" ");
}

const revisionLine = (note: Note): number | undefined => note.frontmatter().fields.get(REVISION_KEY)?.span.line;

/** Whether a note has no value for this key, so that its block's applies. */
export const lacksKey = (note: Note, key: string): boolean =>
  heldIn(note.frontmatter().fields.get(nameKey(key))) === undefined;

const lacksClock = (note: Note, { thing }: Write): boolean =>
  ["party", "campaign"].includes(thing.kind) && lacksKey(note, "day");

/** The quick test, which nearly every home passes. */
export const isAsWritten = (note: Note | undefined, last: Write): boolean =>
  note?.stamp !== undefined &&
  frontmatterExtent(note.text) !== undefined &&
  revisionOf(note) === last.revision &&
  (last.revision !== undefined || last.thing.kind !== "party") &&
  !lacksClock(note, last);

/**
 * For a party's note from before there were revisions: how many of these writes it has had, if it lacks some. Its clock
 * must be behind, and all else that was written since must be too, or the GM has only set the clock by hand.
 */
export function writesByClock(note: Note, chain: () => Write[], lastDay: YamlValue): number | undefined {
  const held = (key: string): string[] => tokensIn(heldIn(note.frontmatter().fields.get(key)));
  const dayIn = (tokens: string[]): number => Number(textOf(tokens[0] ?? "1"));
  if (!(dayIn(held("day")) < dayIn(tokensIn(lastDay)))) return undefined;
  const writes = chain();
  const earlier = new Map<string, YamlValue>();
  for (let at = writes.length - 1; at >= 0; at--) {
    for (const { key, before, kept } of writes[at].keys) if (!kept) earlier.set(nameKey(key), before);
    const beyondClock = [...earlier.keys()].some((key) => !["day", "time", REVISION_KEY].includes(key));
    const fits = [...earlier].every(([key, before]) => sameMeaning(held(key), tokensIn(before)));
    if (earlier.has("day") && beyondClock && fits) return at;
  }
  return undefined;
}

/** The day that the last of these writes left on a party's clock. */
export function dayWritten(writes: readonly Write[]): YamlValue {
  for (let at = writes.length - 1; at >= 0; at--) {
    const day = writes[at].keys.find(({ key }) => nameKey(key) === "day");
    if (day) return day.after;
  }
  return undefined;
}

function isOlder({ writes }: Comparison, note: Note, last: Write): boolean {
  const revision = revisionOf(note);
  const all = writes.toPath(last.path);
  if (revision !== undefined) return revision < (last.revision ?? 0);
  if (last.revision === undefined) {
    return (
      last.thing.kind === "party" && writesByClock(note, () => writes.leadingTo(last), dayWritten(all)) !== undefined
    );
  }
  // If the stamp and the revision came together, no copy has one without the other: the GM has deleted the key.
  return !(isFirst(all[0]) && all[0].revision !== undefined);
}

function newer(note: Note, thing: ThingRef, last?: Write): Mismatch {
  return mismatch(
    { cause: "newer", path: note.path, thing, revision: revisionOf(note), last },
    `${note.path} was written by a run that the journal does not have, or that has been undone. If the journal is still syncing, wait for it.`,
    revisionLine(note)
  );
}

function compare(comparison: Comparison, note: Note, last: Write): Mismatch | undefined {
  const { path, text } = note;
  const revision = revisionOf(note);
  const facts = { path, thing: last.thing, revision, last };
  const state = `what play has changed of ${named(last.thing)}`;
  if (!note.stamp || !frontmatterExtent(text)) {
    const line = displacedLine(text);
    if (line !== undefined) {
      const rule = "They must come first in the note, in one block between two lines of just ---";
      const message = `The properties of ${path} cannot be read, and they hold ${state}. ${rule}.`;
      return mismatch({ ...facts, cause: "displaced" }, message, line);
    }
    const lost = frontmatterExtent(text)
      ? `its “${STAMP_KEY}” property, which marks it as holding`
      : "its properties, which held";
    return mismatch({ ...facts, cause: "unstamped" }, `${path} has lost ${lost} ${state}.`);
  }
  // Broken YAML has a message of its own, and hides the revision.
  if (note.frontmatter().fault) return undefined;
  if (isOlder(comparison, note, last)) {
    const message = `${path} is an older copy: it lacks what ${runOf(last)}, changed of ${named(
      last.thing
    )}. If it is still syncing, wait for it.`;
    return mismatch({ ...facts, cause: "older" }, message, revisionLine(note));
  }
  return isAhead(comparison, note) ? newer(note, last.thing, last) : lostClock(comparison, note, last);
}

/** A clock that is set by hand has a value, and one that is reset on the card has a write that says so. */
function lostClock({ writes }: Comparison, note: Note, last: Write): Mismatch | undefined {
  if (!lacksClock(note, last) || revisionOf(note) !== last.revision) return undefined;
  const chain = writes.leadingTo(last);
  const set = lastOf(chain.filter(({ keys }) => keys.some(({ key }) => nameKey(key) === "day")));
  if (!set || dayWritten([set]) === undefined) return undefined;
  return mismatch(
    { cause: "clockless", path: note.path, thing: last.thing, revision: set.revision, last, since: set },
    `${note.path} has lost its “day” property, so ${named(last.thing)} would play its first day again.`,
    revisionLine(note)
  );
}

/** A note outside the campaign's folder may have had its revision from another campaign. */
const isAhead = ({ cache, campaign, lastRevision }: Comparison, note: Note): boolean =>
  (revisionOf(note) ?? 0) > lastRevision && cache.campaigns.of(note.path) === campaign;

/** Where a note is that has gone from its path, as after a rename outside the app. That can change its thing's name. */
function movedTo({ cache, campaign, unwritten }: Comparison, last: Write): Note | undefined {
  const noteAt = (path = ""): Note | undefined => cache.lookup.notes.get(path);
  const isIt = (note: Note | undefined): boolean =>
    !!note &&
    revisionOf(note) === last.revision &&
    stampOf(note)?.kind === last.thing.kind &&
    last.thing.kind !== "hex";
  return noteAt(homeOf(campaign, last.thing)) ?? [...unwritten].map(noteAt).find(isIt);
}

/** Compares the note that runs wrote to at this path. */
export function writtenMismatch(comparison: Comparison, last: Write): Mismatch | undefined {
  const { cache, campaign, writes } = comparison;
  const { path, thing, entry } = last;
  const here = cache.lookup.notes.get(cache.lookup.index.asSpelled(path));
  if (here) return cache.unreadNotes.has(here.path) ? undefined : compare(comparison, here, last);
  // A note that cannot be read is not known to be missing.
  if (cache.unreadNotes.has(path) || cache.lookup.taken(path)) return undefined;
  // A thing that has had another home since is checked there.
  if (lastOf(writes.toThing(thing)) !== last || writes.goesOnElsewhere(last)) return undefined;
  const moved = movedTo(comparison, last);
  if (moved) return writes.toPath(moved.path).length ? undefined : compare(comparison, moved, last);
  const heldState = writes.toPath(path).some(({ keys }) => keys.some(({ key }) => key !== STAMP_KEY));
  const age = cache.journal.of(campaign.folder).nextNumber() - entry.record.number;
  const kind = campaign.program.kinds.find(thing.kind);
  const stillThere = kind && campaign.program.things.find(kind, thing.name);
  if (!heldState || (!stillThere && age > RUNS_MISSED)) return undefined;
  const message = `${path} is gone, and with it what play had changed of ${named(thing)}.`;
  const problem = problemAt(cache.journal.placeOf(entry.path, entry.record.id), message);
  return { cause: "missing", path, thing, last, problem };
}

/** Compares a note that has a revision, though no run in the journal wrote to its path. */
export function unwrittenMismatch(comparison: Comparison, note: Note): Mismatch | undefined {
  const { cache, campaign, writes } = comparison;
  const revision = revisionOf(note) ?? 0;
  const thing = campaign.thingHomedAt(note.path);
  if (!thing || writes.toThing(thing).length) return undefined;
  if (isAhead(comparison, note)) return newer(note, thing);
  const alike = writes.withRevision(revision).filter((write) => write.thing.kind === thing.kind);
  const renamed = alike.some(({ path }) => !cache.lookup.taken(path));
  const last = alike.find((write) => thingKey(write.thing) !== thingKey(thing));
  if (!last || renamed) return undefined;
  return mismatch(
    { cause: "copied", path: note.path, thing, revision, last },
    `${note.path} is a copy of a played note, so ${named(thing)} has taken on what play changed of another ${
      thing.kind
    }. Restoring takes those properties out.`,
    revisionLine(note)
  );
}
