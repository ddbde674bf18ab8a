import { setImmediate } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { geographyOf } from "../../src/engine/views/geography";
import { rulebookNotes, starterNames } from "../../src/rulebooks";
import { playersScene } from "../../src/features/map/core/players-scene";
import { fenced } from "../support/campaign";
import { handoutFor } from "../support/handout";
import { starterOf } from "../support/rulebook";
import { soakSize } from "../support/soak";
import { openVault, TestVault } from "../support/vault";

const PATIENCE = 1_800_000;
const MARKER = /xyzzy/i;

/** What each rulebook needs for a busy land where parties get lost, and the stats that hold its secret tables. */
const LANDS = {
  "six-sections": {
    tables: ["encounters", "fights", "discoveries"],
    lines: ["danger: hostile", "discovery: uncharted"],
  },
  "travel-dice": { tables: ["encounters"], lines: ["danger: 6"] },
  frontier: { tables: ["encounters", "night-encounters", "sights"], lines: ["danger: 3", "guide-dc: 30"] },
  watches: { tables: ["encounters", "plants"], lines: ["wandering: 5", "navigation: 24"] },
  conquest: { tables: [], lines: [] },
};

/** A starter with a marker in the name of each hex, region and path, in each secret row and in the prose of each note. */
function markedStarter(name: string) {
  const { tables, lines } = LANDS[name];
  const starter = starterOf(name);
  const notes = Object.fromEntries(
    Object.entries(starter).map(([path, text]) => [
      path,
      `${text.replace(/^(hex \d{4}|region|path) (.*)$/gm, "$1 $2 Xyzzy")}\nA Xyzzy remark.\n`,
    ])
  );
  const stats = [...lines, ...tables.map((stat) => `${stat}: Marked`)].map((line) => `\n  ${line}`).join("");
  const keyed = Object.values(starter).join("\n");
  const hexes = Array.from({ length: 11 * 6 }, (_, at) =>
    [1 + Math.floor(at / 6), 1 + (at % 6)].map((part) => String(part).padStart(2, "0")).join("")
  );
  const unkeyed = hexes.filter((id) => !keyed.includes(`\nhex ${id}`)).map((id) => `hex ${id} Xyzzy ${id}b${stats}`);
  const table = "table Marked\n  - {1d4} xyzzy robbers\n  - A xyzzy motive\n    say A xyzzy aside.\n  - Xyzzy";
  return { ...notes, "Marked.md": fenced([...unkeyed, table].join("\n")) };
}

/** Plays with every default, and heads somewhere new whenever the route ends. Gives the number of days that ended lost. */
async function playDays(vault: TestVault, days: number, seed: number) {
  const thing = { kind: "party", name: vault.campaign.playing() };
  const party = () => geographyOf(vault.campaign).parties.find((each) => each.thing.name === thing.name);
  let lost = 0;
  for (let day = 0; day < days; day++) {
    await setImmediate();
    const goal = ["0303", "0804", "0502", "0705"][(day + seed) % 4];
    if (!party().route.length) await vault.session.edit(vault.campaign, [{ thing, stat: "route", answer: goal }]);
    const { status } = await vault.run("day", { seed: seed * 1000 + day });
    expect(["done", "refused"]).toContain(status);
    if (party().at === party().seemsAt) continue;
    lost++;
    const { terrain, parties } = playersScene(
      geographyOf(vault.campaign),
      thing.name,
      vault.session.history(vault.campaign)
    );
    expect(terrain.at(parties[0].at), `Seed ${seed}, day ${day}`).toBeDefined();
  }
  return lost;
}

const gmLines = ({ session, campaign }: TestVault) =>
  session
    .history(campaign)
    .runs()
    .flatMap(({ lines }) => lines.map(({ text }) => text))
    .join("\n");

describe.each(starterNames())("the handout under %s", (name) => {
  const hasSecretRows = LANDS[name].tables.length > 0;

  it(
    "has no name, row or note of the GM's, and still tells the days",
    async () => {
      let lost = 0;
      for (let seed = 1; seed <= soakSize(1, 4); seed++) {
        const vault = await openVault(markedStarter(name));
        expect(vault.campaign.problems().filter(({ severity }) => severity === "error")).toEqual([]);
        lost += await playDays(vault, soakSize(8, 90), seed);
        expect(gmLines(vault)).toMatch(hasSecretRows ? /xyzzy (?:robbers|motive)/ : MARKER);
        const { recap, map } = await handoutFor(vault);
        expect(`${recap}${map}`.split("\n").filter((line) => MARKER.test(line))).toEqual([]);
        expect(recap).toContain("## Day 2,");
        if (!hasSecretRows) expect(recap).toContain("Signs of what lives here");
      }
      if (["frontier", "watches"].includes(name)) expect(lost).toBeGreaterThan(0);
    },
    PATIENCE
  );

  if (!hasSecretRows) return;

  it.each([
    ["as it was", (text) => text],
    ["and reworded since", (text) => text.replace(/^( +say )\*\*.*:\*\*(?= \{(?:in-full|met))/gm, "$1Behold:")],
  ])(
    "has no row from a copy of the rulebook that says its rows aloud, %s",
    async (_, edited) => {
      const copy = rulebookNotes(name).map(([path, text]) => [
        `Rulebooks/${name}/${path}`,
        edited(text.replace(/^ +edition:.*\n/m, "").replace(/secret (?=say \*\*)/g, "")),
      ]);
      const vault = await openVault({ ...markedStarter(name), ...Object.fromEntries(copy) });
      await playDays(vault, soakSize(8, 60), 1);
      const lines = vault.session
        .history(vault.campaign)
        .runs()
        .flatMap((run) => run.lines);
      expect(lines.some(({ text, secret }) => !secret && /xyzzy (?:robbers|motive)/.test(text))).toBe(true);
      expect((await handoutFor(vault)).recap.split("\n").filter((line) => MARKER.test(line))).toEqual([]);
    },
    PATIENCE
  );
});

it("tells the players a row that the GM's own rule says aloud", async () => {
  const own = fenced("rule gossip\n  say **Encounter:** {roll talk}\ntable Talk\n  - A pedlar\n  - A pedlar");
  const vault = await openVault({ ...starterOf("frontier"), "Own.md": own });
  await vault.session.copyRulebook("frontier", vault.campaign);
  await vault.run("gossip");
  expect((await handoutFor(vault)).recap).toContain("**Encounter:** A pedlar");
});
