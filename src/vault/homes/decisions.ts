import { fingerprint } from "../../common/fingerprint";
import { inert } from "../journal/prose";
import type { VaultCache } from "../notes/vault-cache";
import { withParagraph } from "../notes/text";
import type { Mismatch } from "./mismatch";
import { thingKey } from "./writes";

/*
 * Keeping and restoring are not runs, or Undo would take them back before it reached the last day.
 * They are written down in a note of their own, which syncs with the journal.
 */

const KEPT = /<!-- wildmarch kept (\S+) after (\d+) -->/g;

const decisionsPath = (folder: string): string => `${folder}Journal/Kept and restored.md`;

/** Identifies a mismatch without its path, so that a note which the GM chose to keep can be renamed. */
const keyOf = ({ cause, thing, revision }: Mismatch): string => fingerprint(`${cause} ${thingKey(thing)} ${revision}`);

/** Those that the GM has not chosen to keep. A choice lasts until a later run writes to the home. */
export function undecided(cache: VaultCache, folder: string, mismatches: Mismatch[]): Mismatch[] {
  if (!mismatches.length) return mismatches;
  const text = cache.text(decisionsPath(folder)) ?? "";
  const kept = new Map<string, number>();
  for (let match = KEPT.exec(text); match; match = KEPT.exec(text)) kept.set(match[1], Number(match[2]));
  return mismatches.filter(
    (each) => (kept.get(keyOf(each)) ?? -1) < ((each.since ?? each.last)?.entry.record.number ?? 0)
  );
}

const append = (cache: VaultCache, folder: string, paragraphs: string[]): Promise<void> =>
  cache.update(decisionsPath(folder), (text) => paragraphs.reduce(withParagraph, text ?? ""));

/** Records the GM's choice to keep these homes. Returns a sentence about each. */
export async function recordKept(cache: VaultCache, folder: string, mismatches: Mismatch[]): Promise<string[]> {
  const after = cache.journal.of(folder).nextNumber() - 1;
  const report = ({ cause, path }: Mismatch): string =>
    cause === "missing" ? `Left ${path} deleted.` : `Kept ${path} as it is.`;
  const line = (each: Mismatch): string =>
    `${inert(report(each))} <!-- wildmarch kept ${keyOf(each)} after ${after} -->`;
  await append(cache, folder, mismatches.map(line));
  return mismatches.map(report);
}

export const recordRestored = (cache: VaultCache, folder: string, reports: string[]): Promise<void> =>
  append(cache, folder, reports.map(inert));
