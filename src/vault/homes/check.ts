import { cached } from "../../common/collections";
import type { Campaign } from "../../engine/campaign";
import { stampOf } from "../../language/notes/stamps";
import type { RunIndex } from "../journal/run-index";
import type { VaultCache } from "../notes/vault-cache";
import { originalOf } from "../notes/paths";
import { undecided } from "./decisions";
import { Comparison, isAsWritten, Mismatch, unwrittenMismatch, writtenMismatch } from "./mismatch";
import { lastRevision, revisionOf } from "./revision";
import { Writes, writesOf } from "./writes";

/**
 * Compares one campaign's homes with its journal. A home that is as the journal left it is not looked at again until it
 * changes or a run writes to it, so the check costs the same on day 1,000 as on day 1.
 */
class HomeCheck {
  readonly writes: Writes;
  /** The paths that did not pass the quick test. */
  private readonly suspects = new Set<string>();
  private changesSeen = 0;
  private found?: { version: number; mismatches: Mismatch[] };

  constructor(private readonly cache: VaultCache, private readonly runIndex: RunIndex) {
    this.writes = new Writes(runIndex);
  }

  mismatches(campaign: Campaign): Mismatch[] {
    const { cache } = this;
    if (this.found?.version !== cache.version) {
      this.catchUp(campaign);
      this.found = { version: cache.version, mismatches: undecided(cache, campaign.folder, this.compare(campaign)) };
    }
    return this.found.mismatches;
  }

  private catchUp(campaign: Campaign): void {
    const { cache, writes, suspects } = this;
    for (const path of new Set([...writes.catchUp(), ...cache.changedPaths.slice(this.changesSeen)])) {
      const note = cache.lookup.notes.get(path);
      const [last] = writes.toPath(path).slice(-1);
      const suspect = last
        ? !isAsWritten(note, last)
        : revisionOf(note) !== undefined && !originalOf(path) && cache.campaigns.of(path) === campaign;
      if (suspect) suspects.add(path);
      else suspects.delete(path);
    }
    this.changesSeen = cache.changedPaths.length;
  }

  private compare(campaign: Campaign): Mismatch[] {
    const { cache, runIndex, writes, suspects } = this;
    if (!suspects.size) return [];
    const unwritten = new Set([...suspects].filter((path) => !writes.toPath(path).length));
    // A damaged record has a warning of its own, and its run may have written any revision.
    const damaged = cache.journal.problems().some(({ path }) => cache.campaigns.of(path) === campaign);
    const highest = damaged ? Infinity : lastRevision(runIndex);
    const comparison: Comparison = { cache, campaign, writes, lastRevision: highest, unwritten };
    const halfWritten = new Set(runIndex.interrupted().flatMap((entry) => writesOf(entry).map(({ path }) => path)));
    return [...suspects].sort().flatMap((path) => {
      const note = cache.lookup.notes.get(path);
      const [last] = writes.toPath(path).slice(-1);
      if (last) return writtenMismatch(comparison, last) ?? [];
      if (!note || halfWritten.has(path)) return [];
      const mismatch = unwrittenMismatch(comparison, note);
      // A GM who deletes old journal notes can leave thousands of such hexes.
      if (!mismatch && stampOf(note)?.kind === "hex") suspects.delete(path);
      return mismatch ?? [];
    });
  }
}

const checks = new WeakMap<RunIndex, HomeCheck>();

function checkOf(cache: VaultCache, { folder }: Campaign): HomeCheck {
  const runIndex = cache.journal.of(folder);
  return cached(checks, runIndex, () => new HomeCheck(cache, runIndex));
}

/** The homes that do not match the journal, and that the GM has not chosen to keep as they are. */
export const mismatchesIn = (cache: VaultCache, campaign: Campaign): Mismatch[] =>
  checkOf(cache, campaign).mismatches(campaign);

/** What the campaign's finished runs wrote to its homes. */
export function writesIn(cache: VaultCache, campaign: Campaign): Writes {
  const check = checkOf(cache, campaign);
  check.mismatches(campaign);
  return check.writes;
}
