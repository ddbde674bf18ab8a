import { describe, expect, test } from "vitest";
import { exampleNotes } from "../support/vault";
import { DAY_ONE } from "../vault/support";
import { atNote, block, EXAMPLE, FRONT, PARTY } from "../widgets/gm";

const preferring = (preferences) => ({ ".obsidian/app.json": JSON.stringify(preferences) });

async function afterADay(options) {
  const gm = await atNote(FRONT, { dir: EXAMPLE, ...options });
  await gm.click("Roll day");
  await gm.press("Enter");
  return gm;
}

describe.each(["0.15", "1.x"] as const)("on %s", (profile) => {
  test("nothing is written under the app's question about links, however long it stays open", async () => {
    const band = (name) =>
      `${block(`party Band\n  members: [[${name}]]\n  food: 5`)}\nThey owe their lives to [[${name}]], twice.\n`;
    const files = {
      ...preferring({ alwaysUpdateLinks: false }),
      "Band.md": band("Brena"),
      "Brena.md": "",
      "Play.md": block('rule eat "Eat"\n  set party.food -= 1\nbutton eat'),
    };
    const gm = await atNote("Play.md", { files, profile });
    await gm.host.beginRename("Brena.md", "Brena the Tall.md");
    await gm.sees(".modal", "Update links");
    await gm.page.waitForTimeout(800);
    // As from a second window, which the dialog does not cover.
    await gm.button("Eat").dispatchEvent("click");
    await gm.page.waitForTimeout(400);
    expect(gm.host.read("Band.md")).toBe(band("Brena"));
    await gm.page.click("text=Just once");
    await gm.host.until(() => gm.stored("Band.md", "food") === "4");
    expect(gm.host.read("Band.md").split("---\n")[2]).toBe(band("Brena the Tall"));
  });

  test("a note that Undo removes goes where the GM keeps deleted files", async () => {
    const files = {
      ...preferring({ trashOption: "local" }),
      "Play.md": block('stats of hex\n  visits: number = 0\nrule visit "Visit"\n  set here.visits += 1\nbutton visit'),
      "Band.md": block("party Band\n  at: 0101"),
    };
    const gm = await atNote("Play.md", { files, profile });
    await gm.click("Visit");
    await gm.click("Undo", ".wm-run-area");
    expect(gm.host.read(".trash/0101.md")).toContain("visits: 1");
  });
});

test("a home keeps its one byte-order mark where the app hides it from reads alone", async () => {
  const gm = await afterADay({ profile: "1.x", files: { [PARTY]: `\uFEFF${exampleNotes()[PARTY]}` } });
  expect(gm.host.read(PARTY)).toMatch(/^\uFEFF---\n/);
  expect(gm.host.read(PARTY)).toContain("\nday: 2\n");
});

describe("when Sync keeps only one of two new notes with one name", () => {
  const COPY = DAY_ONE.replace(".md", " (conflicted copy).md");

  test("the day that was replaced is kept beside it, and the check names it", async () => {
    const gm = await afterADay({});
    const played = gm.host.read(DAY_ONE);
    await gm.host.write(DAY_ONE, "# Day 1\n\nPlans, typed on the train.\n");
    await gm.host.until(async () => (await gm.host.notices()).length);
    expect(gm.host.read(COPY)).toBe(played);
    expect(await gm.host.notices()).toEqual([expect.stringContaining(COPY)]);
    await gm.command("Check campaign");
    await gm.sees(".wm-checkup", `sync conflict copy of ${DAY_ONE}`);
  });

  test("the GM's words are kept when a note of the plugin's replaces them", async () => {
    const gm = await atNote(FRONT, { dir: EXAMPLE });
    await gm.host.write("0303.md", "");
    await gm.open("0303.md", "source");
    await gm.host.setCursor(0);
    await gm.page.keyboard.type("The ferryman lies.");
    await gm.press("Control+s");
    await gm.host.write("0303.md", "---\nwildmarch: hex 0303\n---\n");
    await gm.host.until(async () => (await gm.host.notices()).length);
    expect(gm.host.read("0303 (conflicted copy).md")).toBe("The ferryman lies.");
  });

  test("an edit from elsewhere, an undo and the GM's own retyping make no copy", async () => {
    const gm = await afterADay({});
    await gm.host.write(DAY_ONE, `${gm.host.read(DAY_ONE)}\nA line from the phone.\n`);
    await gm.click("Undo", ".wm-run-area");
    await gm.open(DAY_ONE, "source");
    await gm.host.setCursor(0);
    await gm.press("Control+a", "x", "Control+s");
    expect(gm.host.read(DAY_ONE)).toBe("x");
    expect(gm.host.files().filter((path) => path.includes("conflicted"))).toEqual([]);
  });
});

test("notes open from a folder with a # in its name", async () => {
  const files = {
    "Game #2/Front.md": block(
      'campaign Two\nrule hail "Hail"\n  say Hail.\n  set party.food = 1\nbutton hail\nshow party.fod'
    ),
    "Game #2/Band.md": block("party Band\n  food: 5"),
  };
  const gm = await atNote("Game #2/Front.md", { files });
  const active = () => gm.page.evaluate(() => app.workspace.getActiveFile()?.path);
  await gm.click("Hail");
  const written = gm.host.files();
  await gm.page.click('.wm-run-area a:text-is("Day 1")');
  await gm.idle();
  expect(await active()).toBe("Game #2/Journal/Band/Day 001.md");
  await gm.command("Check campaign");
  await gm.page.click(".wm-checkup a >> text=Front, line 7");
  await gm.idle();
  expect(await active()).toBe("Game #2/Front.md");
  expect(gm.host.files()).toEqual(written);
});
