import type { Problem } from "../../../language/problem";
import type { Campaign } from "../../../engine/campaign";
import { deadLinks } from "./dead-links";
import { missingTables } from "./missing-tables";
import { inlineFaults } from "./inline-faults";
import { unusedTables } from "./unused-tables";

/** Every note, since a campaign knows only those that hold blocks or state. */
interface VaultTexts {
  campaigns: { of(path: string): Campaign };
  paths(): string[];
  text(path: string): string | undefined;
}

/** What only a check of the whole campaign finds: faulty inline code, and what works but may not be what was meant. */
export function adviceFor(campaign: Campaign, vault: VaultTexts): Problem[] {
  const { program } = campaign;
  const texts = vault.paths().map((path): [string, string] => [path, vault.text(path) ?? ""]);
  const errors = campaign.problems().filter(({ severity }) => severity === "error");
  const faulty = new Set(errors.map(({ path, line }) => `${path}:${line}`));
  const advice = [...deadLinks(program, vault.paths()), ...unusedTables(program, texts), ...missingTables(campaign)];
  const own = texts.filter(([path]) => vault.campaigns.of(path) === campaign);
  return [...advice, ...inlineFaults(campaign, own)].filter(({ path, line }) => !faulty.has(`${path}:${line}`));
}
