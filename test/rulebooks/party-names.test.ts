import { describe, expect, it } from "vitest";
import { starterNames, starterNotes } from "../../src/rulebooks";
import { openVault } from "../support/vault";

describe.each(starterNames())("splitting the party in the %s starter", (name) => {
  const opened = () => openVault(Object.fromEntries(starterNotes(name)));

  it.each(["", "  "])("refuses the name %j", async (title) => {
    const vault = await opened();
    expect(await vault.run("split-party", { answers: { title } })).toMatchObject({
      status: "refused",
      message: "A party needs a name.",
    });
  });

  it("offers the next number after a join", async () => {
    const vault = await opened();
    const count = vault.campaign.parties().length;
    expect((await vault.run("split-party")).status).toBe("done");
    expect((await vault.run("join-parties", { answers: { other: `Party ${count + 1}` } })).status).toBe("done");
    expect((await vault.run("split-party")).status).toBe("done");
    expect(vault.campaign.parties().filter((party) => party.startsWith("Party"))).toEqual([`Party ${count + 2}`]);
  });
});
