import fc from "fast-check";
import { expect, it } from "vitest";
import { addChances, chanceOf, chanceText } from "../../src/dice/chance";
import { oddsFor } from "../../src/engine/odds/odds";
import { openVault } from "../support/vault";
import { generatedCampaign } from "./generated-rules";
import { expectDone, fenced, goOn, stateOf } from "./support";
import { soakSize } from "../support/soak";

const runs = (full) => ({ seed: 4, numRuns: soakSize(full / 5, full) });
const one = fc.constantFrom;

/** Each stop writes, so the revisions differ, and the keys may come in another order. */
const linesOf = (vault) =>
  Object.entries(stateOf(vault))
    .map(([path, text]) => [
      path,
      text
        .replace(/revision: \d+/, "")
        .split("\n")
        .sort(),
    ])
    .sort();

it("pausing anywhere, restarting and resuming equals running straight through", async () => {
  let pauses = 0;
  const law = fc.asyncProperty(generatedCampaign, fc.nat(), one("none", "players", "all"), async (notes, seed, who) => {
    const straight = await openVault(notes);
    const expected = await expectDone(straight.run("day", { seed }));

    const stopping = await openVault(notes, { realDice: () => who });
    let result = await stopping.run("day", { seed, unattended: false });
    while (result.status === "paused") {
      if (result.open.run) expect(result.open.outcome.changes).toEqual([]);
      if (++pauses % 2) {
        await stopping.restart();
        await stopping.run("day", { seed, unattended: false });
      }
      result = await goOn(stopping);
    }
    await expectDone(result);
    expect(result.outcome.lines).toEqual(expected.outcome.lines);
    expect(linesOf(stopping)).toEqual(linesOf(straight));
    expect(stopping.session.paused(stopping.campaign)).toEqual([]);
    expect(result.run?.lines).toEqual(expected.run?.lines);
    await stopping.undo();
    expect(stateOf(stopping)).toEqual(notes);
  });
  await fc.assert(law, runs(60));
  expect(pauses).toBeGreaterThan(runs(60).numRuns);
}, 1_000_000);

it("commit then undo restores every byte outside the journal, and redo every byte of the commit", async () => {
  const law = fc.asyncProperty(
    generatedCampaign,
    fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
    async (notes, seeds) => {
      const played = await openVault(notes);
      const states = [notes];
      for (const seed of seeds) {
        const { run } = await expectDone(played.run("day", { seed }));
        if (run) states.push(stateOf(played));
      }
      const copy = await openVault(played.files.snapshot());
      for (const state of states.slice(0, -1).reverse()) {
        await expectDone(copy.undo());
        expect(stateOf(copy)).toEqual(state);
      }
      expect((await copy.undo()).status).toBe("nothing");
      for (const state of states.slice(1)) {
        await expectDone(copy.redo());
        expect(stateOf(copy)).toEqual(state);
      }
      expect(copy.files.snapshot()).toEqual(played.files.snapshot());
    }
  );
  await fc.assert(law, runs(60));
}, 1_000_000);

const term = one(
  "d4",
  "2d3",
  "3d2kh2",
  "2d3kl1",
  "d4ro1",
  "2d3cs>=2",
  "dF",
  "2",
  "(d2)d2",
  "pick([1, 1, 5])",
  "twice()",
  "(roll sites).level"
);
const expression = fc.oneof(
  term,
  fc.tuple(term, one("+", "-", "*"), term).map((parts) => parts.join(" ")),
  fc.tuple(one("min", "max"), term, term).map(([name, a, b]) => `${name}(${a}, ${b})`),
  fc.tuple(term, term, term).map(([test, a, b]) => `if ${test} > 2 then ${a} else ${b}`)
);

const ODDS_RULES = `
rule twice
  let n = d3
  return n + n
table Sites
  | d3  | level |
  | 1-2 | 1     |
  | 3   | 4     |`;

/** Plays every sequence of faces, and adds up the chance of each result. */
function bruteForce(vault, source) {
  const odds = new Map();
  const follow = (faces, ways) => {
    const { lines, value } = vault.session.roll(
      vault.campaign,
      { is: "roll", source },
      { given: { faces, answers: [] } }
    );
    const next = lines.flatMap((line) => line.roll?.dice ?? [])[faces.length];
    if (!next) return odds.set(String(value), addChances(odds.get(String(value)) ?? chanceOf(0), chanceOf(1, ways)));
    const all = next.sides === "F" ? [-1, 0, 1] : Array.from({ length: next.sides }, (_, index) => index + 1);
    for (const face of all) follow([...faces, face], ways * all.length);
  };
  follow([], 1);
  return [...odds];
}

it("exact odds equal brute force", async () => {
  const vault = await openVault({ "Rules.md": fenced(ODDS_RULES) });
  const inWords = (odds) => Object.fromEntries(odds.map(([text, chance]) => [text, chanceText(chance)]));
  const law = fc.property(expression, (source) => {
    const exact = oddsFor(vault.campaign, source).outcomes.map(({ text, chance }) => [text, chance]);
    expect(inWords(exact)).toEqual(inWords(bruteForce(vault, source)));
  });
  fc.assert(law, runs(80));
}, 1_000_000);
