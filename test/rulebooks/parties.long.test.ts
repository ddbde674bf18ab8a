import { describe, expect, it } from "vitest";
import { play } from "../../src/engine/play";
import { newScript } from "../../src/engine/script";
import { starterNames } from "../../src/rulebooks";
import { done, noteOf, starterOf } from "../support/rulebook";
import { openVault } from "../support/vault";
import type { RunOptions } from "../support/vault";

const LAIRS = `
  stats of hex
    emptied: flag = false

  rule linger
    pass 20 days

  rule empty-lairs
    each spot in within(here, 3)
      set spot.emptied = true`;

/** A starter whose playing party has just split, with the Scouts leaving it. */
async function splitParty(name: string) {
  const vault = await openVault({ ...starterOf(name), "Lairs.md": noteOf(LAIRS) });
  const value = (source: string) => done(play(vault.campaign, newScript({ is: "roll", source }, 1))).value;

  async function run(source: string, options?: RunOptions) {
    const result = await vault.run(source, options);
    if (result.status !== "done" || !result.outcome) throw new Error(`${source}: ${JSON.stringify(result)}`);
    return result.outcome;
  }

  /** The notices of the playing party's days, until it has left its hex. */
  async function noticesOnLeaving() {
    const start = value("here");
    const notices = [];
    for (let days = 0; days < 5 && value("here") === start; days++)
      notices.push(...(await run("day")).lines.filter(({ tone }) => tone === "notice"));
    expect(value("here")).not.toBe(start);
    return notices;
  }

  await run("split-party", { answers: { title: "Scouts" } });
  return { run, value, noticesOnLeaving };
}

describe.each(starterNames())("two parties under %s", (name) => {
  it("each keep their own clock and members, and take turns to play", async () => {
    const { run, value } = await splitParty(name);
    const first = value("party");
    await run("day");
    await run("play-as(scouts)");
    expect(value("[party, party.day, count(party.members)]")).toEqual(["Scouts", 1, 2]);
    await run("day");
    await run("day");
    expect(value(`[scouts.day, first(all(party) where it.name is "${first}").day, campaign.day]`)).toEqual([3, 2, 3]);
  });

  it("tell the GM alone of a hex that the other changed at a later date", async () => {
    const { run, noticesOnLeaving } = await splitParty(name);
    await run("linger", { party: "Scouts" });
    await run("empty-lairs", { party: "Scouts" });
    const [notice] = await noticesOnLeaving();
    expect(notice).toMatchObject({ text: expect.stringMatching(/^Scouts changed .* on day 21/), secret: true });
  });

  it("say nothing of a hex that the other changed no later", async () => {
    const { run, noticesOnLeaving } = await splitParty(name);
    await run("empty-lairs", { party: "Scouts" });
    expect(await noticesOnLeaving()).toEqual([]);
  });
});
