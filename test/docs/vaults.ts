/** What a page can start from with `<!-- vault: NAME -->`. */
import { readFileSync } from "node:fs";
import { campaignNotes } from "../../src/features/setup/core/new-campaign";
import { starterNames, starterNotes } from "../../src/rulebooks";
import { folderOf } from "../cli/support";
import { noteForEachHex } from "../map/hexmaker-fixture";
import { exampleNotes, Notes, openVault } from "../support/vault";

/** What "New campaign" makes when its form is given only a name. */
async function newCampaign() {
  const wish = { name: "The Salt Marches", rulebook: "six-sections", columns: 12, rows: 8 };
  const { campaigns, lookup } = (await openVault({})).session.vault;
  return Object.fromEntries(campaignNotes(wish, campaigns.of(lookup.rulebook(wish.rulebook)[0].path).program));
}

const oldMaps = () => ({
  "MyVault/Welcome.md": "",
  "maps/owl-wood.txt": readFileSync("test/fixtures/imports/owl-wood.txt", "utf8"),
  ...Object.fromEntries(Object.entries(noteForEachHex()).map(([path, text]) => [`OldVault/${path}`, text])),
});

const VAULTS: Record<string, () => Notes | Promise<Notes>> = {
  empty: () => ({}),
  marches: exampleNotes,
  "new-campaign": newCampaign,
  "old-maps": oldMaps,
  ...Object.fromEntries(starterNames().map((name) => [name, () => Object.fromEntries(starterNotes(name))])),
};

export async function folderFor(vault: string) {
  if (!VAULTS[vault]) throw new Error(`There is no vault ${vault}. There are ${Object.keys(VAULTS).join(", ")}.`);
  return folderOf(await VAULTS[vault]());
}
