import { expect, test } from "vitest";
import { atNote, block, EXAMPLE, PARTY, PROFILES } from "./gm";

const CALLOUT = `Text\n\n> [!note]\n${block("show party").replace(/^(?=.)/gm, "> ")}`;

test.each(PROFILES)("on %s, a stat is edited on its card, undone and reset", async (profile) => {
  const gm = await atNote("Side.md", { dir: EXAMPLE, files: { "Side.md": CALLOUT }, profile, mode: "live" });
  const before = gm.host.read(PARTY);
  await gm.click("Edit food");
  await gm.enter("lots");
  await gm.sees(".wm-stat-editor", "lots");
  await gm.press("Escape");
  expect(gm.host.read(PARTY)).toBe(before);
  expect(await gm.focused()).toBe("Edit food: 5");
  await gm.press("Enter");
  await gm.enter(9);
  expect(gm.stored(PARTY, "food")).toBe("9");
  await gm.sees(".wm-last-edit", "food 5 → 9");
  await gm.click("Undo");
  expect(gm.host.read(PARTY)).toBe(before);

  await gm.open("The Sinks.md");
  await gm.click("Edit danger");
  await gm.enter(5);
  await gm.sees('[data-kind="region"]', "was 2");
  await gm.open("Hexes/0102 Reed Flats.md");
  await gm.sees('[data-kind="hex"]', "FROM THE SINKS danger 5");
  await gm.open("The Sinks.md");
  await gm.click("Edit danger");
  await gm.click("Reset to 2");
  await gm.sees('[data-stat="danger"]', "2");
  expect(gm.stored("The Sinks.md", "danger")).toBeUndefined();
});

test("a table shows its chances, and a roll stays put until it is written down", async () => {
  const gm = await atNote("Tables.md", {
    files: { "Tables.md": `Top\n\n${block("table Beasts: 2d6\n  2-3: heron\n  4-12: eels")}` },
    mode: "live",
  });
  expect(await gm.text(".wm-table tbody")).toBe("2–3 heron 8.3% 4–12 eels 91.7%");
  await gm.click("Roll");
  const result = await gm.text('[data-state="loose"] .wm-story');
  expect(result).toMatch(/heron|eels/);
  await gm.host.setCursor(3);
  await gm.host.setCursor(0);
  await gm.page.keyboard.type("The ");
  await gm.sees('[data-state="loose"] .wm-story', result);
  expect(gm.host.files()).toEqual(["Tables.md"]);
  await gm.click("Add to journal");
  expect(gm.host.read(gm.host.files()[0])).toMatch(new RegExp(/heron|eels/.exec(result)[0]));
});

test.each([true, false])("odds are charted with their mean, with BigInt %s", async (bigInt) => {
  const gm = await atNote("Odds.md", { files: { "Odds.md": block("show odds 2d6") }, bigInt });
  await gm.sees(".wm-odds", "At least 7: 58.3% · exactly: 16.7%");
  await gm.sees(".wm-odds", "Mean 7");
  await gm.tabTo("Result to reach");
  await gm.press("End");
  await gm.sees(".wm-odds", "At least 12: 2.8%");
  await gm.click("Every result");
  await gm.sees(".wm-odds-rows", bigInt ? "7 1/6 16.7% 58.3%" : "16.7% 58.3%");
});

test("odds in a form follow its answers", async () => {
  const code =
    'rule share "Share"\n  ask dice: number 1..3 "Dice?" = 1\n    show odds (dice)d2 "Total"\n  say {dice}\n\nbutton share';
  const gm = await atNote("Form.md", { files: { "Form.md": block(code) } });
  await gm.click("Share");
  await gm.sees(".wm-question", "Mean 1.5");
  await gm.click("More");
  await gm.sees(".wm-question", "Mean 3");
});

test("a mistake is shown in place and fixed with a click, and other blocks go on working", async () => {
  const rule = (stat: string) => block(`rule eat\n  set party.${stat} -= 1`);
  const note = (stat: string) => `${block("party Band\n  food: 3")}\n${rule(stat)}`.replace(/\n/g, "\r\n");
  const gm = await atNote("Band.md", { files: { "Band.md": note("fodo") } });
  await gm.sees(".wm-problem mark", "fodo");
  await gm.sees('[data-stat="food"]', "3");
  await gm.page.click(".wm-problem button");
  await gm.host.until(() => gm.host.read("Band.md") === note("food"));
  expect(await gm.count(".wm-problem")).toBe(0);
});

test.each(["reading", "live"] as const)(
  "in %s, widgets follow their note when it or its folder is renamed",
  async (mode) => {
    const world = block('campaign Fen\n\nparty Band\n\nrule day "Roll day"\n  pass 1 day');
    const files = { "A/World.md": world, "A/Untitled.md": `Top\n\n${block("table Beasts\n  - heron\n\nbutton day")}` };
    const gm = await atNote("A/Untitled.md", { files, mode });
    await gm.host.rename("A/Untitled.md", "A/Beasts.md");
    await gm.host.rename("A", "B");
    await gm.idle();
    await gm.click("Roll day");
    await gm.sees(".wm-table", "heron");
    expect(gm.host.files().filter((path) => path.includes("Journal"))).toEqual(["B/Journal/Band/Day 001.md"]);
  }
);

test("text stays text, and cards are in a printed note", async () => {
  const html = '<img src=x onerror="alert(1)">';
  const gm = await atNote("Band.md", {
    files: { "Band.md": block(`party Band\n  motto: ${html} **now** [x](javascript:alert(1))`) },
  });
  await gm.sees('[data-stat="motto"]', `${html} now`);
  expect(await gm.count('.wm img, .wm a[href^="javascript"]')).toBe(0);
  expect(await gm.host.print("Band.md")).toContain("<strong>now</strong>");
});

test("the roster tells where and when each party is, and switches who is playing", async () => {
  const files = {
    "World.md": block('campaign World\n  playing: First\n\nrule day "Roll day"\n  pass 1 day\n  say {party} rests.'),
    "First.md": block("party First\n  at: 0101"),
    "Second.md": block("party Second\n  at: 0507"),
    "Play.md": block("button day\nshow parties"),
  };
  const gm = await atNote("Play.md", { files });
  await gm.click("Roll day");
  await gm.sees('[data-kind="parties"]', "First Day 2, 06:00 · 0101 Playing Second Day 1, 06:00 · 0507 Play");
  await gm.click("Play as Second");
  expect(await gm.count('[data-state="done"]')).toBe(0);
  await gm.click("Roll day");
  await gm.sees('[data-state="done"]', "Second rests.");
  await gm.command("Switch party");
  await gm.press("Enter");
  await gm.sees('[data-state="done"]', "First rests.");
  expect([gm.stored("First.md", "day"), gm.stored("Second.md", "day")]).toEqual(["2", "2"]);
});

test("bookkeeping is a step beyond the other stats, and a search finds it", async () => {
  const quiet = Array.from({ length: 12 }, (_, at) => `  quiet tally_${at}: number = 0`).join("\n");
  const stats = `stats of party\n  banner: text // What it marches under\n  quiet veer: number = 0 // Faces off course\n${quiet}`;
  const gm = await atNote("Band.md", { files: { "Band.md": block("party Band"), "Rules.md": block(stats) } });
  await gm.click("More stats");
  await gm.sees(".wm-more-stats", "banner What it marches under");
  expect(await gm.count('[data-stat="veer"]')).toBe(0);
  await gm.page.fill('[aria-label="Find a stat"]', "off course");
  await gm.click("Edit veer");
  await gm.enter(2);
  expect(gm.stored("Band.md", "veer")).toBe("2");
});

test("a party's card shows the end of a long route, and a member's stat beside its most", async () => {
  const files = {
    "Band.md": block("party Band\n  at: 0101\n  members: [[Ann]]\n  route: 0102, 0103, 0104, 0105, 0106, 0107, 0108"),
    "Ann.md": block("character Ann\n  grit: 4\n  max-grit: 9"),
  };
  const gm = await atNote("Band.md", { files });
  await gm.sees(".wm-route", "0102 → 0103 → 0104 → 3 more → 0108");
  expect(await gm.text(".wm-members")).toBe("members grit Ann 4 / 9");
  await gm.click("Edit max grit");
  await gm.enter(11);
  expect(gm.stored("Ann.md", "max-grit")).toBe("11");
});

test("a hex's card rolls its tables, and tells what happened in that hex", async () => {
  const rules = `
stats of region
  encounters: table

region Fen
  hexes: 0101..0103
  encounters: Fen beasts

table Fen beasts
  - a heron

rule day "Roll day"
  say Rain.
  move party to hex 0102
  say In {here}, eels.
  say They bite.
  move party to hex 0103
  say In {here}, a mill.`;
  const files = {
    "Rules.md": block(rules),
    "Band.md": block("party Band\n  at: 0101"),
    "Look.md": block("show hex 0102"),
  };
  const gm = await atNote("Look.md", { files });
  await gm.click("Roll encounters");
  await gm.sees('[data-kind="hex"] [data-state="loose"]', "a heron");
  expect(gm.host.snapshot()).toEqual(files);
  await gm.command("Roll day");
  expect(await gm.text(".wm-entry-gist")).toBe("In 0102, eels. · They bite.");
});

test("a block tells of a mistake once, with its code as code, and has one button for a rule", async () => {
  const files = {
    "World.md": block("campaign World\n  rules: six-sections"),
    "Fen.md": block('region Fen\n  danger: dangerous\n\nrule fish "Go fishing"\n  say Eels.\n\nbutton fish'),
    "Slip.md": block("rule rest\n  if 1 = 1\n    say Yes."),
  };
  const gm = await atNote("Fen.md", { files });
  expect([await gm.count(".wm-problem"), await gm.count('button:has-text("Go fishing")')]).toEqual([1, 1]);
  await gm.open("Slip.md");
  await gm.sees(".wm-problem-message code", "is");
  expect(await gm.text(".wm-problem")).not.toContain("`");
});
