import type { Problem } from "../../../language/problem";
import type { LiveVault } from "../../../vault/live-vault";
import { inOrder } from "../../../vault/problems";
import { adviceFor } from "./advice";

/** The problems, and advice on what is allowed but probably not meant. It reads every note, so it is not for cards. */
export function checkup(vault: LiveVault): Problem[] {
  const advice = vault.campaigns.all().flatMap((campaign) => adviceFor(campaign, vault));
  return [...vault.problems(), ...advice].sort(inOrder);
}
