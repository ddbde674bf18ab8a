import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { LIMITS } from "../../grammar/limits";
import { openVault } from "../support/vault";
import { expectDone, fenced, stateOf } from "./support";

const vaultWith = (lines: string) =>
  openVault({
    "Party.md": fenced("party Lamps\n  at: 0101\n  food: 5"),
    "Rules.md": fenced(`rule go\n  set party.food -= 1\n${lines.replace(/^/gm, "  ")}`),
  });

const PAST = {
  steps: ["while true\n  set party.food += 0", LIMITS.runSteps],
  "steps in loops within loops": ["each a in 1..100000\n  each b in 1..100000\n    let c = a", LIMITS.runSteps],
  "call depth": ["do go()", LIMITS.callDepth],
  "bracket depth": [`say {${"(".repeat(5000)}1${")".repeat(5000)}}`, LIMITS.nesting],
  "lines said": ["repeat 50000\n  say Again.", LIMITS.runEntries],
  dice: ["say {(party.food * 1000)d6}", LIMITS.diceInRoll],
  sides: ["say {d(party.food * 1000000)}", LIMITS.dieSides],
  "list items": ["let all = [1]\nwhile true\n  set all += all", LIMITS.listItems],
  "a range as a list": ["say {count(1..1000000000)}", LIMITS.listItems],
  "hexes in reach": ["say {count(within(here, 9000))}", LIMITS.listItems],
  text: ['let words = "ab"\nwhile true\n  set words = words + words', LIMITS.textLength],
  asks: ['while true\n  ask n: number "How many?" = 1', LIMITS.runSteps],
  "things changed": ['each spot in within(here, 100)\n  effect "Fog" on spot', LIMITS.thingsInRun],
  "line length": [`say ${"a".repeat(LIMITS.lineLength)}`, LIMITS.lineLength],
  "block lines": ["say a\n".repeat(LIMITS.blockLines).trim(), LIMITS.blockLines],
};

it.each(Object.keys(PAST))("refuses too much of %s, with the line and the limit, and writes nothing", async (what) => {
  const [lines, limit] = PAST[what];
  const vault = await vaultWith(lines);
  const { status, problem } = await vault.run("go");
  expect({ status, path: problem.path }).toEqual({ status: "failed", path: "Rules.md" });
  expect(problem.line).toBeGreaterThan(1);
  expect(problem.message.replaceAll(",", "")).toContain(String(limit));
  expect(vault.files.writes).toEqual([]);
});

it("commits and undoes a run far larger than any real day", async () => {
  const vault = await vaultWith(
    "repeat 2000\n  say Wolves: {d6}.\nrepeat 1500\n  move party to neighbour(here, south)"
  );
  const before = stateOf(vault);
  await expectDone(vault.run("go"));
  await vault.restart();
  await expectDone(vault.undo());
  expect(stateOf(vault)).toEqual(before);
});

it("states every limit in the manual", () => {
  const stated = readFileSync("docs/state.md", "utf8").match(/(?<=\| )[\d,]+(?= \|$)/gm);
  expect(stated).toEqual(Object.values(LIMITS).map((limit) => limit.toLocaleString("en")));
});
