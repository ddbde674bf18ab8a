import { cached } from "../../common/collections";
import type { Campaign } from "../../engine/campaign";
import { stampOf } from "../../language/notes/stamps";
import type { Ledger } from "../journal/ledger";
import type { Mirror } from "../notes/mirror";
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

  constructor(private readonly mirror: Mirror, private readonly ledger: Ledger) {
    this.writes = new Writes(ledger);
  }

  mismatches(campaign: Campaign): Mismatch[] {
    const { mirror } = this;
    if (this.found?.version !== mirror.version) {
      this.catchUp(campaign);
      this.found = { version: mirror.version, mismatches: undecided(mirror, campaign.folder, this.compare(campaign)) };
    }
    return this.found.mismatches;
  }

  private catchUp(campaign: Campaign): void {
    const { mirror, writes, suspects } = this;
    for (const path of new Set([...writes.catchUp(), ...mirror.changedPaths.slice(this.changesSeen)])) {
      const note = mirror.shelf.notes.get(path);
      const [last] = writes.toPath(path).slice(-1);
      const suspect = last
        ? !isAsWritten(note, last)
        : revisionOf(note) !== undefined && !originalOf(path) && mirror.campaigns.of(path) === campaign;
      if (suspect) suspects.add(path);
      else suspects.delete(path);
    }
    this.changesSeen = mirror.changedPaths.length;
  }

  private compare(campaign: Campaign): Mismatch[] {
    const { mirror, ledger, writes, suspects } = this;
    if (!suspects.size) return [];
    const unwritten = new Set([...suspects].filter((path) => !writes.toPath(path).length));
    // A damaged record has a warning of its own, and its run may have written any revision.
    const damaged = mirror.journal.problems().some(({ path }) => mirror.campaigns.of(path) === campaign);
    const highest = damaged ? Infinity : lastRevision(ledger);
    const comparison: Comparison = { mirror, campaign, writes, lastRevision: highest, unwritten };
    const halfWritten = new Set(ledger.interrupted().flatMap((entry) => writesOf(entry).map(({ path }) => path)));
    return [...suspects].sort().flatMap((path) => {
      const note = mirror.shelf.notes.get(path);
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

const checks = new WeakMap<Ledger, HomeCheck>();

function checkOf(mirror: Mirror, { folder }: Campaign): HomeCheck {
  const ledger = mirror.journal.of(folder);
  return cached(checks, ledger, () => new HomeCheck(mirror, ledger));
}

/** The homes that do not match the journal, and that the GM has not chosen to keep as they are. */
export const mismatchesIn = (mirror: Mirror, campaign: Campaign): Mismatch[] =>
  checkOf(mirror, campaign).mismatches(campaign);

/** What the campaign's finished runs wrote to its homes. */
export function writesIn(mirror: Mirror, campaign: Campaign): Writes {
  const check = checkOf(mirror, campaign);
  check.mismatches(campaign);
  return check.writes;
}
