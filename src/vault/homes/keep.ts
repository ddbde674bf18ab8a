import type { Campaign } from "../../engine/campaign";
import { withPropertiesOnTop } from "../frontmatter/displaced";
import type { VaultCache } from "../notes/vault-cache";
import { mismatchesIn } from "./check";
import { recordKept } from "./decisions";
import type { Mismatch } from "./mismatch";

/**
 * Accepts the values that these homes show, and returns a sentence about each. Properties that are out of place go back
 * to the top first. Left where they are they cannot be read, and play would start again from day 1.
 */
export async function keepHomes(cache: VaultCache, { folder }: Campaign, mismatches: Mismatch[]): Promise<string[]> {
  const displaced = mismatches.filter(({ cause }) => cause === "displaced").map(({ path }) => path);
  await cache.freshen(displaced);
  for (const path of displaced) await cache.update(path, (text) => withPropertiesOnTop(text ?? ""));
  const paths = new Set(mismatches.map(({ path }) => path));
  const remaining = mismatchesIn(cache, cache.campaigns.of(folder)).filter(({ path }) => paths.has(path));
  return [
    ...displaced.map((path) => `Moved the properties of ${path} back to its top.`),
    ...(remaining.length ? await recordKept(cache, folder, remaining) : []),
  ];
}
