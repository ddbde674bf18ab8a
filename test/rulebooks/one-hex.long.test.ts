import { describe, expect, it } from "vitest";
import { play } from "../../src/engine/play";
import { continueScript, newScript } from "../../src/engine/script";
import { thingCard } from "../../src/engine/views/cards";
import { starterNames } from "../../src/rulebooks";
import { done, noteOf, starterOf } from "../support/rulebook";
import { openVault, outsideJournal } from "../support/vault";

/** A starter whose party has travelled one hex, and waits there. */
async function inFirstHex(name: string) {
  // In conquest an unknown hex ends the march, which would leave nothing to cut short.
  const known = name === "conquest" ? { "Known.md": noteOf("hex 0304\n  status: discovered") } : {};
  const notes = { ...starterOf(name), ...known };
  const vault = await openVault(notes);
  const value = (source: string) => done(play(vault.campaign, newScript({ is: "roll", source }, 1))).value;
  const goal = value("first(party.route)");
  expect(await vault.run("travel-one-hex")).toMatchObject({ status: "paused" });
  expect(value("party.seems-at")).toBe(goal);

  const goOn = () => {
    const [{ id, outcome }] = vault.session.paused(vault.campaign);
    return vault.session.resume(vault.campaign, id, continueScript(outcome.script, outcome.pause), {
      unattended: true,
    });
  };
  return { vault, notes, value, goOn, day: Number(value("party.day")) };
}

describe.each(starterNames())("after Travel one hex under %s", (name) => {
  it("the pause offers Spend time, and the day ends at dawn with no more travel", async () => {
    const { vault, value, goOn, day } = await inFirstHex(name);
    const card = thingCard(vault.campaign, { kind: "party", name: String(value("party")) });
    expect(card.pauseButtons.map(({ label }) => label)).toEqual([
      ...(name === "watches" ? ["End the watch"] : []),
      "Stop here for today",
      "Spend time",
      "Travel one hex",
    ]);
    const [here, clock] = value("[here, clock()]");
    expect(await vault.run("spend-time", { answers: { hours: "10" } })).toMatchObject({ status: "done" });
    expect(value("clock()")).toBeCloseTo(clock + 10);
    expect(await goOn()).toMatchObject({ status: "done" });
    expect(value("[here, party.day, party.time]")).toEqual([here, day + 1, 6]);
  });

  it("Stop here for today plays the rest of the day there, and one Undo takes it all back", async () => {
    const { vault, notes, value, day } = await inFirstHex(name);
    const here = value("here");
    expect(await vault.run("stop-here")).toMatchObject({ status: "done" });
    expect(value("[here, party.day, party.time]")).toEqual([here, day + 1, 6]);
    await vault.undo();
    expect(outsideJournal(vault.files.snapshot())).toEqual(notes);
  });

  it("another press goes one hex more, also after a restart", async () => {
    const { vault, value } = await inFirstHex(name);
    const goal = value("first(party.route)");
    await vault.restart();
    expect(await vault.run("one-more-hex")).toMatchObject({ status: "paused" });
    expect(value("party.seems-at")).toBe(goal);
  });

  it("a second day cannot begin", async () => {
    const { vault } = await inFirstHex(name);
    expect(await vault.run("day")).toMatchObject({ message: expect.stringContaining("in the middle of a day") });
  });

  it("those who split off can rejoin, and the day goes on with everyone", async () => {
    const { vault, value, goOn, day } = await inFirstHex(name);
    const main = value("party");
    await vault.run("split-party", { answers: { title: "Scouts" } });
    expect(value("[scouts.at is here, scouts.day-ends, scouts.marching]")).toEqual([true, null, false]);
    await vault.run("join-parties", { party: "Scouts", answers: { other: String(main) } });
    expect(await goOn()).toMatchObject({ status: "done" });
    expect(value("[party, count(party.members), party.day]")).toEqual([main, 4, day + 1]);
  });
});
