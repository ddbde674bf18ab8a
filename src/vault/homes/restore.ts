import { nameKey } from "../../../grammar/names";
import type { Campaign } from "../../engine/campaign";
import type { ThingRef } from "../../engine/outcome";
import { noteName } from "../../language/notes/note-source";
import { KeyEdit, reversedKey, withKeys } from "../edits/keys";
import { applyEdit } from "../edits/note-edit";
import { withPropertiesOnTop } from "../frontmatter/displaced";
import { readFrontmatter, REVISION_KEY, STAMP_KEY } from "../frontmatter/read";
import { heldIn, sameMeaning, sourceOf, tokenFor, tokensIn } from "../frontmatter/tokens";
import { Setting, withHeld, withoutEmptyFrontmatter, writableField } from "../frontmatter/write";
import type { VaultCache } from "../notes/vault-cache";
import { readNote } from "../notes/note";
import { expectInside, newHomeText } from "../runs/homes";
import { writesIn } from "./check";
import { recordRestored } from "./decisions";
import { dayWritten, lacksKey, Mismatch, writesByClock } from "./mismatch";
import { revisionOf } from "./revision";
import { thingKey, Write, writesOf } from "./writes";

/** How to bring one home to what the standing runs say. */
export interface Restoration {
  path: string;
  thing: ThingRef;
  /** Writes that the note may hold and that do not stand, oldest first. */
  takeBack: Write[];
  /** The standing writes that led to its last state, oldest first. */
  chain: Write[];
  /** Is applied to the note first. */
  repair?(text: string): string;
}

/** Makes a key's edit whatever the key holds now. Of a list, only the items that went and came are known. */
function forced(path: string, text: string, edit: KeyEdit): string {
  const plain = withKeys(path, text, [edit]);
  if (!plain.conflicts.length && edit.key !== REVISION_KEY) return plain.text;
  if (!edit.kept) return withHeld(path, text, [[edit.key, edit.after]]);
  const changed = [...tokensIn(edit.before), ...tokensIn(edit.after)];
  const others = tokensIn(heldIn(writableField(path, text, edit.key))).filter(
    (item) => !changed.some((each) => sameMeaning([item], [each]))
  );
  const [head] = edit.kept;
  return withHeld(path, text, [[edit.key, [...others.slice(0, head), ...tokensIn(edit.after), ...others.slice(head)]]]);
}

const withWrite = (path: string, text: string, write: Write): string =>
  applyEdit(
    { ...write, path, keys: [] },
    write.keys.reduce((sofar, key) => forced(path, sofar, key), text)
  ).text ?? text;

/** Paragraphs that the write added are left, since the GM may have made them their own. */
const withoutWrite = (path: string, text: string, { keys }: Write): string =>
  keys.filter(({ key }) => key !== STAMP_KEY).reduceRight((sofar, key) => forced(path, sofar, reversedKey(key)), text);

/** Writes again the keys that the note has lost. Those that it has may have been edited by hand, and stay. */
function withLostKeys(path: string, text: string, chain: Write[]): string {
  const note = readNote(path, text);
  const lost = chain.flatMap(({ keys }) => keys).filter(({ key }) => lacksKey(note, key));
  return lost.reduce((sofar, key) => forced(path, sofar, key), text);
}

/** The writes that this text lacks. The others are not made again, so that hand edits made since them stay. */
function lacking(path: string, text: string, chain: Write[]): Write[] {
  const note = readNote(path, text);
  const revision = revisionOf(note);
  if (revision !== undefined) return chain.filter((write) => (write.revision ?? 0) > revision);
  const byClock = writesByClock(note, () => chain, dayWritten(chain));
  if (byClock !== undefined) return chain.slice(byClock);
  const hasState = chain.some(({ keys }) =>
    keys.some(({ key }) => key !== STAMP_KEY && note.frontmatter().fields.has(nameKey(key)))
  );
  return hasState ? chain.filter((write) => write.revision !== undefined) : chain;
}

/** A bare stamp leaves the name to the note's block or title, and a note that is made anew may have neither. */
function stampFor({ path, thing, chain }: Restoration, remade: boolean): Setting {
  const written = chain[0]?.keys.find(({ key }) => key === STAMP_KEY)?.after;
  const suffices = !remade || nameKey(noteName(path)) === nameKey(thing.name);
  return [STAMP_KEY, written !== undefined && suffices ? written : tokenFor(`${thing.kind} ${thing.name}`)];
}

function restoredText(
  cache: VaultCache,
  campaign: Campaign,
  restoration: Restoration,
  now: string | undefined
): string {
  const { path, thing, takeBack, chain, repair } = restoration;
  if (now === undefined) expectInside(campaign, path);
  const start = now === undefined ? chain[0]?.made ?? newHomeText(cache, campaign, thing, path) : repair?.(now) ?? now;
  const note = readNote(path, start);
  const lifted = note.stamp && !note.frontmatter().fault ? start : withPropertiesOnTop(start);
  const cleared = takeBack.reduceRight((sofar, write) => withoutWrite(path, sofar, write), lifted);
  const last: Write | undefined = chain[chain.length - 1];
  // A revision past the chain's end comes from a run that the journal lacks, which may have changed any key.
  const unknown = (revisionOf(readNote(path, cleared)) ?? 0) > (last?.revision ?? 0);
  const writes = unknown || now === undefined ? chain : lacking(path, cleared, chain);
  const text = writes.reduce((sofar, write) => withWrite(path, sofar, write), cleared);
  const remade = now === undefined && chain[0]?.made === undefined;
  const stamps = last && (remade || !readNote(path, text).stamp) ? [stampFor(restoration, remade)] : [];
  return withoutEmptyFrontmatter(withHeld(path, text, [...stamps, [REVISION_KEY, last?.revision?.toString()]]));
}

/** Names every value that is replaced, so that nothing the GM typed there is lost. */
function reportOf(path: string, before: string | undefined, after: string): string {
  const { fields } = readFrontmatter(after);
  const replaced = [...readFrontmatter(withPropertiesOnTop(before ?? "")).fields].flatMap(([key, field]) => {
    const held = heldIn(field);
    const same = sameMeaning(tokensIn(held), tokensIn(heldIn(fields.get(key))));
    return held === undefined || same || key === REVISION_KEY ? [] : `${field.name}: ${sourceOf(held)}`;
  });
  return `Restored ${path}.${replaced.length ? ` It had ${replaced.join("; ")}.` : ""}`;
}

/**
 * Sets homes to what the runs that are not undone say, and returns a sentence about each. It is safe to repeat after an
 * interruption.
 */
export async function restoreHomes(cache: VaultCache, campaign: Campaign, homes: Restoration[]): Promise<string[]> {
  if (!homes.length) return [];
  await cache.freshen(homes.map(({ path }) => path));
  const planned = homes.map((home) => {
    const before = cache.text(home.path);
    return { home, before, after: restoredText(cache, campaign, home, before) };
  });
  const reports = planned.map(({ home, before, after }) => reportOf(home.path, before, after));
  await recordRestored(cache, campaign.folder, reports);
  for (const { home, before, after } of planned) {
    await cache.update(home.path, (now) => (now === before ? after : restoredText(cache, campaign, home, now)));
  }
  return reports;
}

export function restorationFor(cache: VaultCache, campaign: Campaign, mismatch: Mismatch): Restoration {
  const { cause, path, thing, revision = 0, last } = mismatch;
  const chain = last ? writesIn(cache, campaign).leadingTo(last) : [];
  if (cause === "copied") {
    // Values from before the first run are taken out too, since they would hide those in the copy's own block.
    const emptied = (write: Write): Write => ({ ...write, keys: write.keys.map(({ key }) => ({ key })) });
    return { path, thing, takeBack: chain.map(emptied), chain: [] };
  }
  if (cause === "clockless")
    return { path, thing, takeBack: [], chain, repair: (text) => withLostKeys(path, text, chain) };
  const undone = cache.journal.of(campaign.folder).inState("undone").flatMap(writesOf);
  const takeBack = undone.filter(
    (write) => thingKey(write.thing) === thingKey(thing) && (write.revision ?? Infinity) <= revision
  );
  return { path, thing, takeBack: cause === "newer" ? takeBack : [], chain };
}
