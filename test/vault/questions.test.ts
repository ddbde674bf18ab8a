import { describe, expect, it } from "vitest";
import { withFaces } from "../../src/engine/script";
import { openVault } from "../support/vault";
import { expectDone, fenced, goOn, stateOf } from "./support";

const NOTES = {
  "Lamps.md": fenced("party Lamps\n  at: 0303\n  food: 20"),
  "Rules.md": fenced(`
stats of party
  food: number = 0
stats of hex
  visits: number = 0
rule day
  ask way: direction "Which way?" = south
  move party to neighbour(here, way)
  set here.visits += 1
  set party.food -= d6
  pause Camp.
  pass 1 day
rule rest "Rest"
  set party.food -= 1
rule halt
  set party.food += 5
  resume`),
};
const ASK = { ask: true };
const food = (vault) => Number(/^food: (\d+)/m.exec(vault.text("Lamps.md"))[1]);

async function played(days) {
  const vault = await openVault(NOTES);
  for (let day = 0; day < days; day++) await expectDone(vault.run("day", { dice: [1] }));
  return vault;
}

describe("a new roll after Undo", () => {
  it("says once that it replaces the undone days", async () => {
    const vault = await played(3);
    for (let day = 0; day < 3; day++) await vault.undo();
    const before = vault.files.snapshot();
    const asked = await vault.run("day", ASK);
    expect(asked.message).toBe("Days 1 to 3 are undone. After this, Redo can no longer bring them back.");
    expect(vault.files.snapshot()).toEqual(before);
    await expectDone(vault.run("day", { ...ASK, ...asked.choices[0].decisions }));
    await expectDone(vault.run("day", ASK));
  });

  it("asks nothing when it rolls the one undone day again", async () => {
    const vault = await played(2);
    await vault.undo();
    expect((await vault.run("rest", ASK)).status).toBe("question");
    await expectDone(vault.run("day", ASK));
  });
});

it("Undo offers to drop the day that waits", async () => {
  const vault = await played(1);
  await vault.run("day", { pauses: true });
  expect(await vault.undo(ASK)).toMatchObject({ status: "question", title: "Day 2 is not finished" });
  expect((await expectDone(vault.undo({ ...ASK, confirmed: true }))).run.day).toBe(2);
  expect((await expectDone(vault.undo(ASK))).run.day).toBe(1);
});

it.each([
  [0, 14],
  [1, 15],
])("an overrule asks whether to keep what was done in a later pause (choice %i)", async (choice, left) => {
  const vault = await openVault(NOTES);
  await vault.run("day", { pauses: true, dice: [1] });
  await vault.run("rest");
  const { run } = await goOn(vault);
  const script = withFaces(run.script, { [run.lines[0].roll.dice[0].key]: 5 });
  const overrule = (how) => vault.session.amend(vault.campaign, run.id, script, { ...ASK, ...how });
  const asked = await overrule({});
  expect(asked.message).toBe("This die was rolled before “Rest”.");
  await expectDone(overrule(asked.choices[choice].decisions));
  expect(food(vault)).toBe(left);
});

it("a rule that says resume lets the waiting day go on", async () => {
  const vault = await openVault(NOTES);
  const { open } = await vault.run("day", { pauses: true, dice: [1] });
  expect((await expectDone(vault.run("halt"))).run.id).toBe(open.id);
  expect([food(vault), vault.session.paused(vault.campaign)]).toEqual([24, []]);
});

it("a copy of a home from before an overrule is noticed", async () => {
  const vault = await played(1);
  const copy = vault.text("Lamps.md");
  const run = vault.session.undoable(vault.campaign);
  const script = withFaces(run.script, { [run.lines[0].roll.dice[0].key]: 5 });
  await expectDone(vault.session.amend(vault.campaign, run.id, script));
  await vault.write("Lamps.md", copy);
  expect((await vault.run("day")).status).toBe("mismatch");
  await expectDone(vault.session.restoreHomes(vault.campaign));
  expect(food(vault)).toBe(15);
});

describe("when two devices have played the same day", () => {
  const DAY_2 = "Journal/Lamps/Day 002.md";
  const properties = (text) => text.split("---\n")[1];
  const body = (text) => text.split("---\n")[2];
  const MERGES = {
    "the first device's": (a) => a,
    "the second device's": (_, b) => b,
    "every key twice": (a, b) => `---\n${properties(a)}${properties(b)}---\n${body(a)}`,
    "conflict markers": (a, b) =>
      `---\n<<<<<<< HEAD\n${properties(a)}=======\n${properties(b)}>>>>>>> b\n---\n${body(a)}`,
    "digits of both": (a) => a.replace("food: 17", "food: 1712"),
  };
  const cases = Object.keys(MERGES).flatMap((merge) => [0, 1].map((winner) => [merge, winner]));

  it.each(cases)("and the home has %s, the homes follow the run of device %i", async (merge, winner) => {
    const shared = (await played(1)).files.snapshot();
    const devices = [await openVault(shared), await openVault(shared)];
    const runs = [
      (await devices[0].run("day", { dice: [2] })).run,
      (await devices[1].run("day", { dice: [3], answers: { way: "north" } })).run,
    ];
    await devices[1].run("day", { dice: [4], answers: { way: "north" } });
    const [a, b] = devices.map(({ files }) => files.snapshot());
    const merged = { [DAY_2]: `${a[DAY_2]}\n${b[DAY_2]}`, "Lamps.md": MERGES[merge](a["Lamps.md"], b["Lamps.md"]) };
    const vault = await openVault({ ...a, ...b, ...merged });

    const asked = await vault.run("rest");
    expect(asked.choices.map(({ label }) => label.replace(/.*?, /, "")).sort()).toEqual([
      "ending in 0302, and on to day 3",
      "ending in 0305",
    ]);
    await expectDone(vault.session.letStand(vault.campaign, runs[winner].id));
    const sorted = (text) => text.split("\n").sort();
    expect(sorted(vault.text("Lamps.md"))).toEqual(sorted([a, b][winner]["Lamps.md"]));
    expect(vault.text(winner ? "Hexes/0305.md" : "Hexes/0302.md")).not.toContain("visits");
    expect(vault.session.vault.problems()).toEqual([]);
    for (let day = 0; day < 2 + winner; day++) await expectDone(vault.undo());
    expect(stateOf(vault)["Lamps.md"]).toBe(NOTES["Lamps.md"]);
  });
});

it("an import is not undone from under a campaign that has been played", async () => {
  const vault = await played(1);
  const outer = vault.campaign;
  const text = `${fenced("campaign Isles\nparty Oars\n  at: 0101\nrule day\n  pass 1 day")}`;
  await expectDone(vault.session.commitEdits(outer, "Import", [{ path: "Isles/Isles.md", change: () => text }]));
  const inner = vault.session.vault.campaigns.of("Isles/Isles.md");
  await expectDone(vault.session.start(inner, { is: "run", source: "day" }));
  expect((await vault.session.undo(outer)).message).toBe(
    "Isles has been played or changed since “Import” made it. Undo that first."
  );
  await expectDone(vault.session.undo(inner));
  await expectDone(vault.session.undo(outer));
  expect(Object.keys(vault.files.snapshot()).filter((path) => path.startsWith("Isles/"))).toEqual([]);
});
