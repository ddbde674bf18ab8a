import type { Campaign } from "../../engine/campaign";
import type { ThingRef } from "../../engine/outcome";
import { thingCard } from "../../engine/views/cards";
import type { Entry } from "../journal/entry";
import type { Ledger } from "../journal/ledger";
import type { Mirror } from "../notes/mirror";

/** A thing that went with its note may have been deleted on purpose, so it is missed for only this many runs. */
const RUNS_MISSED = 20;

export interface MissingHome {
  path: string;
  thing: ThingRef;
  /** The last run that wrote to it. */
  entry: Entry;
}

/** For a ledger that missed nothing: how many files had ever been removed by then. */
const noneMissingAt = new WeakMap<Ledger, number>();

/** Homes that standing runs wrote to and that are gone. */
export function missingHomes(mirror: Mirror, campaign: Campaign): MissingHome[] {
  const ledger = mirror.journal.of(campaign.folder);
  if (noneMissingAt.get(ledger) === mirror.removals) return [];
  const missing: MissingHome[] = [];
  const seen = new Set<string>();
  const finished = ledger.inState("done").reverse();
  finished.forEach((entry, age) => {
    for (const { path, thing } of entry.run.edits) {
      if (!thing || seen.has(path) || mirror.shelf.taken(path)) continue;
      seen.add(path);
      const card = thingCard(campaign, thing);
      if (card ? !card.home.exists : age < RUNS_MISSED) missing.push({ path, thing, entry });
    }
  });
  if (!missing.length) noneMissingAt.set(ledger, mirror.removals);
  return missing;
}
