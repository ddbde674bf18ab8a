import { describe, expect, it } from "vitest";
import { oddsFor } from "../../src/engine/odds/odds";
import { checkup } from "../../src/features/editor-help/core/checkup";
import { listBareLists, listTables } from "../../src/vault/table-list";
import { fenced } from "../support/campaign";
import { openVault } from "../support/vault";

const LIST = "- Wolf (70%)\n- Bear (20%)\n";
const WARNED = [{ path: "Foes.md", severity: "warning", message: expect.stringContaining("add up to 90%, not 100%") }];

describe.each([
  ["a list", { "Foes.md": LIST }, "[[Foes]]"],
  ["a list that a rule rolls", { "Foes.md": LIST, "Rules.md": fenced("rule meet\n  roll [[Foes]]") }, "[[Foes]]"],
  [
    "a list among prose",
    { "Foes.md": `Foes.\n\nMany.\n\n${LIST}`, "Rules.md": fenced("rule meet\n  roll [[Foes]]") },
    "[[Foes]]",
  ],
  ["a grid", { "Foes.md": "| Foe |\n|---|\n| Wolf 70% |\n| Bear 20% |\n" }, "[[Foes]]"],
  ["a block", { "Foes.md": fenced("table Foes\n  - Wolf (70%)\n  - Bear (20%)") }, "foes"],
])("%s with shares of 70 and 20 percent", (name, notes, source) => {
  it("is warned of once in the check, the odds and a roll", async () => {
    const { session, campaign } = await openVault(notes);
    expect(checkup(session.vault)).toMatchObject(WARNED);
    expect(oddsFor(campaign, source).warnings).toMatchObject(WARNED);
    expect(session.roll(campaign, { is: "roll", source }, { unattended: true }).warnings).toMatchObject(WARNED);
  });

  if (name !== "a grid")
    it("has the warning on its card", async () => {
      const { vault } = (await openVault(notes)).session;
      const [card] = [...listTables(vault, () => true), ...listBareLists(vault, "Foes.md")];
      expect(card.warnings).toMatchObject(WARNED);
    });
});
