import { describe, expect, it } from "vitest";
import { play } from "../../src/engine/play";
import { newScript } from "../../src/engine/script";
import { done, noteOf, starterGame, starterOf } from "../support/rulebook";
import { openVault } from "../support/vault";
import { expectDone, goOn } from "../vault/support";

const RULES = `
  rule turn-back
    set party.route = []
  rule lose-one
    set last(party.members).dead = true`;

/** For each starter: what gives it a day of more than one hex, where the first is entered and when, and its store. */
const STARTERS = {
  "travel-dice": {
    code: "rule pace-with(share: number, dc: number) = pace.fast\nrule prepare\n  set party.progress = 12.5",
    first: ["0202", 8],
    full: "0303",
    store: "water",
  },
  frontier: {
    code: "rule role-check(role: role, edge: edge) = 30\nrule prepare\n  set party.usual-pace = fast",
    first: ["0203", 10],
    full: "0304",
    store: "water",
  },
  conquest: {
    code: "rule prepare\n  set (hex 0304).status = conquered",
    first: ["0304", 8],
    full: "0503",
    store: "gold",
  },
};

describe.each(Object.keys(STARTERS))("under %s", (name) => {
  const { code, first, full, store } = STARTERS[name];

  /** Presses Travel one hex, does something at the pause in that hex, and plays the day out. */
  async function dayWith(source?: string, answers = {}) {
    const vault = await openVault({ ...starterOf(name), "A.md": noteOf(RULES), "B.md": noteOf(code) });
    const value = (text: string) => done(play(vault.campaign, newScript({ is: "roll", source: text }, 1))).value;
    const waiting = () => vault.session.paused(vault.campaign)[0];
    await expectDone(vault.run("prepare"));
    await vault.run("travel-one-hex", { unattended: false });
    while (value("here.id") !== first[0] || value("party.hex-by-hex")) await goOn(vault);
    expect(value("[here.id, party.time + 0]")).toEqual(first);
    if (source) await expectDone(vault.run(source, { answers }));
    while (waiting()) await goOn(vault);
    expect(value("[party.day, party.time + 0]")).toEqual([2, 6]);
    return value("here.id");
  }

  it("a day goes on from its first hex", async () => expect(await dayWith()).toBe(full));

  it("a death there does not stop it", async () => expect(await dayWith("lose-one")).toBe(full));

  it.each([
    ["stop-here", {}],
    ["spend-time", { hours: "5" }],
    ["turn-back", {}],
  ])("%s there keeps the party in that hex", async (source, answers) =>
    expect(await dayWith(source, answers)).toBe(first[0])
  );

  it("a party that waits to be joined lives those days, whichever card is pressed", () => {
    const left = (pressed?: string) => {
      const game = starterGame(name, "rule linger\n  pass 2 days\nrule go-out\n  set party.at = hex 0305");
      done(game.run("go-out"));
      done(game.run("split-party", { answers: { title: "Scouts" } }));
      const main = String(game.value("party"));
      done(game.run("linger"));
      done(game.run("join-parties", { party: pressed, seed: 1, answers: { other: pressed ? main : "Scouts" } }));
      return game.value(`party.${store}`);
    };
    expect(left()).toBeLessThan(Number(starterGame(name).value(`party.${store}`)));
    expect(left("Scouts")).toBe(left());
  });
});
