import type { Problem } from "../../language/problem";
import type { Campaign } from "../campaign";
import { deadLinks } from "./dead-links";
import { emptyDangers } from "./empty-dangers";
import { unusedTables } from "./unused-tables";

/** Every note, since a campaign knows only those that hold blocks or state. */
interface VaultTexts {
  paths(): string[];
  text(path: string): string | undefined;
}

/** Warnings about what works, yet may not be what the GM meant. They are for a check of the campaign, not for cards. */
export function adviceFor(campaign: Campaign, vault: VaultTexts): Problem[] {
  const { program } = campaign;
  const texts = vault.paths().map((path): [string, string] => [path, vault.text(path) ?? ""]);
  const errors = campaign.problems().filter(({ severity }) => severity === "error");
  const faulty = new Set(errors.map(({ path, line }) => `${path}:${line}`));
  const advice = [...deadLinks(program, vault.paths()), ...unusedTables(program, texts), ...emptyDangers(campaign)];
  return advice.filter(({ path, line }) => !faulty.has(`${path}:${line}`));
}
