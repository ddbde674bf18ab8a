import type { Campaign } from "../../engine/campaign";
import { placeOf } from "../../language/notes/catalog";
import { folderOf } from "../../language/notes/note-source";
import { Problem, problemAt } from "../../language/problem";
import { DAY_RULE_NAME } from "../../language/rule-names";
import type { VaultCache } from "../notes/vault-cache";

/** A campaign covers its block's folder, so moving that note into a subfolder leaves the party and the journal outside. */
export function journalLeftBehind({ campaigns, journal }: VaultCache, campaign: Campaign): Problem | undefined {
  const { folder, catalog } = campaign;
  const outer = campaigns.of(`${folderOf(folder.slice(0, -1))}.md`);
  if (!catalog.owner || outer.catalog.owner || journal.of(folder).all().length) return undefined;
  const last = journal.of(outer.folder).lastStanding();
  const former = last && /^(|.*\/)Journal\//.exec(last.path)?.[1];
  if (former === undefined || !folder.startsWith(former) || campaign.parties().length) return undefined;
  // The top of a vault can be played with no campaign block, so what is there may be a campaign of its own.
  if (!outer.parties().length || (!former && outer.program.rules.find(DAY_RULE_NAME))) return undefined;
  const place = former ? `the folder ${former.slice(0, -1)}` : "the top of the vault";
  const message = `This campaign covers only the folder ${folder.slice(
    0,
    -1
  )}, which has no party and no journal. If those in ${place} are its own, move this note back there.`;
  return problemAt(placeOf(catalog.owner), message);
}
