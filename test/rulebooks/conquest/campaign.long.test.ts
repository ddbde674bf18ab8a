import { describe, expect, it } from "vitest";
import { play } from "../../../src/engine/play";
import { newScript } from "../../../src/engine/script";
import { done, noteOf, starterGame, told } from "../../support/rulebook";
import { openVault, outsideJournal } from "../../support/vault";
import { alike, block, worldCode } from "./world";

/** Two parties by the base in 0101, with every run going through the notes. */
async function sharedWorld() {
  const code = worldCode({
    party: { gold: 900 },
    hexes: {
      "0101": { status: "settled" },
      ...alike("0202 0301", { resource: "construction" }),
      ...alike("0302 0303", { resource: "defense" }),
    },
    code: [
      block("campaign Test", { rules: "conquest", playing: "Us" }),
      block("settlement Gate", { at: "0101", lands: "0101" }),
      block("party Them", { at: "0101", members: "Cy", gold: 900 }),
      block("character Cy", { hp: 40, "max-hp": 40 }),
      'rule go(spot: hex) "Set a route"\n  set party.route = [spot]',
    ],
  });
  const notes = Object.fromEntries(code.map((text, at) => [`Note ${at + 1}.md`, noteOf(text)]));
  const vault = await openVault(notes);
  let runs = 0;

  const value = (source: string) => done(play(vault.campaign, newScript({ is: "roll", source }, 1))).value;

  async function run(party: string, source: string, answers: Record<string, string> = {}, dice: number[] = []) {
    const result = await vault.run(source, { party, answers, dice });
    if (result.status !== "done" || !result.outcome) throw new Error(`${source}: ${JSON.stringify(result)}`);
    runs += 1;
    return result.outcome;
  }

  async function conquer(party: string, hex: string) {
    await run(party, `go(hex ${hex})`);
    for (let days = 0; days < 30 && value(`(hex ${hex}).status`) !== "conquered"; days++) await run(party, "day");
    expect(value(`(hex ${hex}).status`)).toBe("conquered");
  }

  return { vault, notes, value, run, conquer, runs: () => runs };
}

describe("a shared campaign", () => {
  it("builds a town, loses it, takes it back, and undoes it all", async () => {
    const { vault, notes, value, run, conquer, runs } = await sharedWorld();
    const claimAll = async () => {
      for (const hex of ["0201", "0301", "0302"]) await conquer("Us", hex);
      for (const hex of ["0102", "0202", "0303"]) await conquer("Them", hex);
    };

    await claimAll();
    await run("Us", "settle(hex 0202)", { name: "Ford" });
    expect(value("[ford.size.name, count(ford.lands), (hex 0202).status.name]")).toEqual(["town", 6, "settled"]);
    expect(vault.text("Settlements/Ford.md")).toContain("size: town");

    await run("Us", "besiege(ford)", { foe: "Ogres", size: "large", hp: "59", number: "12" });
    const leader = value("highest(all(party), it.day)") as string;
    const retreat = { plan: "rest", post: "stays out" };
    expect(told(await run(leader, "day", retreat))).toContain("Ford holds");
    expect(told(await run(leader, "day", retreat))).toContain("Ford is pillaged");
    expect(vault.text("Sieges/Ogres at Ford.md")).toContain("days-fought: 2");
    expect(value("[(hex 0202).status.name, hp-cost(hex 0202), hp-cost(hex 0301)]")).toEqual(["pillaged", 25, 15]);

    await claimAll();
    await run("Them", "settle(hex 0202)");
    expect(value("[all(settlement), ford.size, stock-text(ford)]")).toEqual([
      ["Gate", "Ford"],
      "town",
      "2 food, 2 construction and 2 defense",
    ]);

    for (let left = runs(); left > 0; left--) expect((await vault.undo()).status).toBe("done");
    expect(outsideJournal(vault.files.snapshot())).toEqual(notes);
  }, 120_000);

  it("gives notice of a hex that another party changed at a later date, and keeps its lair cleared", async () => {
    const { run, value } = await sharedWorld();
    const notices = ({ lines }: Awaited<ReturnType<typeof run>>) => lines.filter(({ tone }) => tone === "notice");
    const south = { plan: "travel", way: "south", hexes: "1" };

    expect(notices(await run("Us", "day", south, [1]))).toEqual([]);
    await run("Us", "day", {}, [1]);
    await run("Us", "day", { visit: "Den of 0102" }, [7, 1]);
    expect(value("(hex 0102).cleared")).toEqual(["Den of 0102"]);

    const [notice] = notices(await run("Them", "day", south));
    expect(notice.text).toMatch(/Us.*day 3/);
    expect(value("open-sites(hex 0102)")).toEqual([]);
  });
});

describe("the starter", () => {
  const game = starterGame("conquest");

  it("has two parties, one of them playing", () => {
    expect(game.value("[count(all(party)), campaign.playing]")).toEqual([2, "The First Notice"]);
  });

  it("has discovered just what its base can see", () => {
    const seen = game.value("all(hex) where it.status.held or in-view(quitrent.at, it)") as string[];
    expect(game.value("all(hex) where it.status is not unknown")).toEqual(seen);
    expect(game.value("campaign.chart")).toEqual([...seen].sort());
  });

  it("doubles its base with the three hexes that its first page names", () => {
    expect(game.value("[hex 0304, hex 0305, hex 0404].resource")).toEqual(game.value("quitrent.lands.resource"));
  });
});
