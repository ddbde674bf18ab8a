import { expect } from "vitest";
import { geographyOf } from "../../src/engine/views/geography";
import { hexId, parseHex } from "../../src/hex/coordinates";
import { MapEdits } from "../../src/features/map/core/edits";
import type { TestVault } from "../support/vault";

export const block = (code: string) => `\`\`\`wildmarch\n${code.trim()}\n\`\`\`\n`;
export const hex = (id: string) => parseHex(id) as number;
export const hexes = (ids: string) => ids.split(" ").map(hex);
export const ids = (all: number[]) => all.map(hexId).join(" ");

export const terrainOf = (vault: TestVault, id: string, campaign = vault.campaign) =>
  geographyOf(campaign).terrainAt(hex(id))?.name;

export const errorsIn = (vault: TestVault) =>
  vault.session.vault
    .problems()
    .flatMap(({ severity, path, message }) => (severity === "error" ? `${path}: ${message}` : []));

/** Does what one of the map's tools would, and gives what it tells the GM. */
export async function edit(vault: TestVault, edits) {
  const { session, campaign } = vault;
  const editor = new MapEdits(session, campaign);
  expect(await session.commitEdits(campaign, "Edit", edits(editor))).toMatchObject({
    status: "done",
  });
  expect(errorsIn(vault)).toEqual([]);
  return editor.notices;
}
