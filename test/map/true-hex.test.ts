import { describe, expect, it } from "vitest";
import { fenced } from "../support/campaign";
import { handoutFor } from "../support/handout";
import { openVault } from "../support/vault";
import { goOn } from "../vault/support";

const WORLD = `
campaign Marches
stats of party
  open camp: hex
  open note: text
hex 0202 Winterhold
hex 0505 Maud's Ferry
hex 0606 Giant’s Stair
rule stray
  let real = neighbour(here, southeast)
  move party to real seeming neighbour(party.seems-at, south)
`;

async function played(day, days = 1) {
  const notes = { "Rules.md": fenced(`${WORLD}rule day\n${day}`), "Us.md": fenced("party Us\n  at: 0102") };
  const vault = await openVault(notes);
  for (let count = 0; count < days; count++) expect((await vault.run("day")).status).toBe("done");
  return vault;
}
const recapAfter = async (day, days?) => (await handoutFor(await played(day, days))).recap;

describe("a lost party's true hex", () => {
  it("is not told in a line said before the move", async () => {
    const recap = await recapAfter(`
  let real = hex 0202
  say From {here} they make for {real}, number {real.id}.
  move party to real seeming hex 0103`);
    expect(recap).toContain("From 0102 they make for 0103, number 0103.");
  });

  it("leaves the hex that it sets out from alone, when it walks in a circle", async () => {
    const recap = await recapAfter("  say They leave {here}.\n  move party to here seeming hex 0103");
    expect(recap).toContain("They leave 0102.");
  });

  it("leaves a hex that it once believed it was in alone, when it then strays there", async () => {
    const recap = await recapAfter(`
  move party to hex 0203 seeming hex 0303
  move party to hex 0203
  say They are at 0203, not 0303.
  move party to hex 0303 seeming hex 0204`);
    expect(recap).toContain("They are at 0203, not 0303.");
  });

  it("is not told from a variable, even after the next move", async () => {
    const recap = await recapAfter(
      "  let from = here\n  do stray()\n  let now-in = here\n  say From {from} to {now-in}.",
      2
    );
    expect(recap).toContain("From 0102 to 0103.");
    expect(recap).toContain("From 0103 to 0104.");
  });

  it("is not told by number from a variable, however many moves later", async () => {
    const recap = await recapAfter(`
  do stray()
  let spot = here
  say Now {spot.id}.
  do stray()
  do stray()
  say Back at {spot.id}, or {spot}.`);
    expect(recap).toContain("Now 0103.\n\nBack at 0103, or 0103.");
  });

  it("is told as the hex that the party believes it enters next", async () => {
    const recap = await recapAfter(`
  move party to hex 0104 seeming hex 0103
  let goal = hex 0104
  say On to {goal.id}.
  move party to hex 0205 seeming goal`);
    expect(recap).toContain("On to 0104.");
  });

  it.each(["do stray()", "move party to hex 0303"])("stays out of an open stat after a later `%s`", async (onward) => {
    const vault = await played(`  do stray()\n  set party.camp = here\nrule onward\n  ${onward}`);
    await vault.run("onward");
    expect((await handoutFor(vault)).recap).toContain("- camp: 0103\n");
  });

  it.each([false, true])(
    "is not told in a line saved at a pause before the move (a run between: %s)",
    async (between) => {
      const vault = await played(
        `
  let real = hex 0202
  say They make for {real}, number {real.id}.
  pause Ready?
  move party to real seeming hex 0103
  pause Camp.
  say Night.
rule chat
  say Talk.`,
        0
      );
      await vault.run("day", { unattended: false });
      if (between) await vault.run("chat");
      for (let pause = 0; pause < 2; pause++) {
        await goOn(vault);
        await vault.restart();
        expect((await handoutFor(vault)).recap).toContain("They make for 0103, number 0103.");
      }
    }
  );

  it("is not told from an open stat", async () => {
    const recap = await recapAfter('  do stray()\n  set party.camp = here\n  set party.note = "at {here}"');
    expect(recap).toContain("- camp: 0103\n- note: at 0103");
  });
});

describe("the recap", () => {
  it("masks a name with either kind of apostrophe", async () => {
    expect(await recapAfter("  say Past Maud’s Ferry and Giant's Stair.")).toContain(
      "Past an unknown place and an unknown place."
    );
  });

  it("keeps the days that a party played under its former title", async () => {
    const vault = await played("  say It is day {party.day}.\n  pass 1 day");
    await vault.write("Us.md", vault.text("Us.md").replace("party Us", "party Heroes"));
    await vault.run("day");
    expect((await handoutFor(vault)).recap).toMatch(/## Day 1[^]*It is day 1\.[^]*## Day 2[^]*It is day 2\./);
  });
});
