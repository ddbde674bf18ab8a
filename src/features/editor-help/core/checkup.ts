import { withoutRepeats } from "../../../language/check";
import type { Problem } from "../../../language/problem";
import type { LiveVault } from "../../../vault/live-vault";
import { inOrder } from "../../../vault/problems";
import { doubtsAboutPlainTables } from "../../../vault/table-list";
import { adviceFor } from "./advice";

/** The problems, and advice on what is allowed but probably not meant. It reads every note, so it is not for cards. */
export function checkup(vault: LiveVault): Problem[] {
  const advice = vault.campaigns.all().flatMap((campaign) => adviceFor(campaign, vault));
  return withoutRepeats([...vault.problems(), ...advice, ...doubtsAboutPlainTables(vault)]).sort(inOrder);
}
