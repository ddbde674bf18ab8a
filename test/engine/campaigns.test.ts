import { describe, expect, test } from "vitest";
import { thingCard } from "../../src/engine/views/cards";
import { inline } from "../../src/engine/views/evaluate-card-line";
import { playersCard } from "../../src/engine/views/players";
import { played } from "../language/world";
import { fenced, gameOf, said } from "../support/campaign";

const notes = (code: Record<string, string>, plain: Record<string, string> = {}) =>
  gameOf({ ...Object.fromEntries(Object.entries(code).map(([path, text]) => [path, fenced(text)])), ...plain });

const messages = (game) => game.problems().map(({ message }) => message);

describe("a stat's value", () => {
  test("comes from frontmatter, block, smallest region, terrain, then default", () => {
    const game = notes(
      {
        "World.md":
          "stats of hex\n  n: number = 1\nmap\n  legend: f forest, . plains\n  | f f f f f .\nterrain forest\n  n: 2\nregion Big\n  hexes: 0101..0401\n  n: 3\nregion Small\n  hexes: 0101..0301\n  n: 4\nhex 0101\n  n: 5\nhex 0201\n  n: 5",
      },
      { "Hexes/0101 Mill.md": "---\nN: 6\n---\n" }
    );
    expect(game.value("all(hex).n")).toEqual([6, 5, 4, 3, 2, 1]);
    const origins = ["0101", "0201", "0301", "0501", "0601"].map((name) =>
      thingCard(game.campaign, { kind: "hex", name }).stats.find(({ key }) => key === "n")
    );
    expect(origins).toMatchObject([
      { origin: "play", overridden: "5" },
      { origin: "block" },
      { inheritedFrom: "Small" },
      { origin: "terrain" },
      { origin: "default" },
    ]);
  });

  test("can be reset to its block's, or mended where it cannot be read", () => {
    const game = notes({}, { "Us.md": `---\nfood: lots\n---\n${fenced("party Us\n  food: 5")}` });
    const edit = (answer) =>
      game.run({ is: "edit", edits: [{ thing: { kind: "party", name: "Us" }, stat: "food", answer }] });
    expect(game.roll("party.food")).toMatchObject({ status: "failed", problem: { path: "Us.md", line: 2 } });
    edit("7");
    expect(game.value("party.food")).toBe(7);
    edit(null);
    expect([game.value("party.food"), game.text("Us.md").includes("food: 7")]).toEqual([5, false]);
  });

  test("follows an edit of a linked table at once", () => {
    const game = notes(
      { "A.md": "hex 0101\n  finds: [[Loot#^t]]\nstats of hex\n  finds: table" },
      { "Loot.md": "- gold\n^t\n" }
    );
    expect(game.value("roll (hex 0101).finds")).toBe("gold");
    game.put("Loot.md", "- lead\n^t\n");
    expect(game.value("roll (hex 0101).finds")).toBe("lead");
    game.remove("Loot.md");
    expect(messages(game)).toEqual([expect.stringContaining("no note")]);
  });
});

describe("homes", () => {
  const RULE = "stats of party\n  food: number = 0\nrule eat\n  set party.food += 1";

  test("a note that declares two things is home to neither", () => {
    const game = notes(
      { "All.md": `party First\nparty Second\ncampaign C\n  playing: Second\n${RULE}` },
      { "Parties/Second.md": "Taken." }
    );
    expect(game.run("eat").homes).toMatchObject([{ path: "Parties/Second 2.md", stamp: "party Second" }]);
    expect(game.value("[first.food, second.food]")).toEqual([0, 1]);
  });

  test("a stamp is declaration enough", () => {
    expect(
      notes({ "R.md": RULE }, { "Band.md": "---\nwildmarch: party\nfood: 3\n---\n" }).value("[party, party.food]")
    ).toEqual(["Band", 3]);
  });

  test("two homes are an error that names both", () => {
    const home = "---\nwildmarch: party Us\n---\n";
    const game = notes({ "R.md": RULE }, { "A.md": home, "B.md": home });
    expect(game.run("eat")).toMatchObject({
      status: "failed",
      problem: { message: expect.stringMatching(/A\.md.*B\.md/) },
    });
  });

  test("with several parties and none chosen, a run says so", () => {
    const game = notes({ "R.md": `party A\nparty B\n${RULE}` });
    expect(game.run("eat").problem.message).toContain("several parties");
    expect([game.run("eat", { party: "b" }).status, game.run("eat", { party: "C" }).status]).toEqual([
      "done",
      "wrong-input",
    ]);
  });
});

describe("campaigns and rulebooks", () => {
  test("each campaign covers its own folder", () => {
    const game = notes({
      "A/A.md": "campaign A",
      "A/Deep/T.md": "table T\n  - a",
      "B/T.md": "table T\n  - b",
      "B/B.md": "campaign B",
    });
    expect(game.campaigns.all().map((campaign) => [campaign.name, campaign.tableNames()])).toEqual([
      ["A", ["T"]],
      ["B", ["T"]],
    ]);
    expect(game.problems()).toEqual([]);
    game.remove("A/A.md");
    game.remove("B/B.md");
    expect(messages(game)[0]).toContain("declared twice");
  });

  test("the includer wins, then the later rulebook; stats merge and hooks add up", () => {
    const book = (name: string) =>
      `rulebook ${name}\nstats of party\n  n: number = 1\n  ${name}: flag\nrule a = "${name}"\nrule b = "${name}"\nbefore go\n  say ${name}`;
    const game = notes({
      "C.md":
        'campaign C\n  rules: one, two\nparty Us\nstats of party\n  n: number = 9\nrule a = "ours"\nrule go\n  say {a()} {b()} {party.n} {party.one} {party.two}',
      "One/One.md": book("one"),
      "Two/Two.md": book("two"),
    });
    expect(said(game.run("go"))).toEqual(["one", "two", "ours two 9 none none"]);
    game.put("Two/Two.md", fenced("rulebook two"));
    expect(game.value("b()")).toBe("one");
  });

  test("a missing rulebook stops every run", () => {
    expect(notes({ "C.md": "campaign C\n  rules: six-section\nrule go\n  say x" }).run("go").problem.message).toContain(
      '"six-sections"'
    );
  });

  test("the campaign's new-day runs once a day, in secret, however many parties there are", () => {
    const game = notes({
      "C.md": "campaign C\n  on new-day\n    say {campaign.day}\nparty A\nparty B\nrule wait(n: number)\n  pass n days",
    });
    const days = [game.run("wait(2)", { party: "A" }), game.run("wait(3)", { party: "B" })].map(({ lines }) =>
      lines.map(({ text, secret }) => secret && text)
    );
    expect(days).toEqual([["2", "3"], ["4"]]);
  });
});

describe("the calendar", () => {
  const MONTHS = "scale month\n  | name | days | season |\n  | Deep Winter | 3 | cold |\n  | Thaw | 2 | wet |";
  test.each([
    ["1492-02-28", "", 2, "29 February 1492", "winter"],
    ["1900-02-28", "", 2, "1 March 1900", "spring"],
    ["31 December 1999", "", 146_099, "1 January 2400", "winter"],
    ["", "", 366, "1 January", "winter"],
    ["12-02-02", MONTHS, 2, "1 Deep Winter 13", "cold"],
    ["3 Deep Winter 7", MONTHS, 52, "1 Thaw 17", "wet"],
  ])("from %j", (starts, months, day, date, season) => {
    const game = gameOf(`campaign C\n  starts: ${starts}\nparty Us\n  day: ${day}\n${months}`);
    expect(game.value("[now.date, now.season]")).toEqual([date, season]);
  });

  test("an impossible date is a problem", () => {
    expect(messages(gameOf("campaign C\n  starts: 1492-02-30"))).toEqual([expect.stringContaining("not a date")]);
  });
});

describe("looking", () => {
  const { game } = played(
    'set party.motto = "hidden"\nsecret effect "Thief" on party\n  food: -3\nmove party to hex 0102'
  );

  test.each(["2d6", "beasts", "pick([1, 2])", "go()"])("%s waits for a click", (code) => {
    const before = game.notes();
    expect(inline(game.campaign, code)).toMatchObject({ shown: { is: "click" } });
    expect([game.notes(), game.value("here")]).toEqual([before, "0102"]);
  });

  test("a value shows at once, and a button has its rule's label", () => {
    expect([inline(game.campaign, "party.food"), inline(game.campaign, "button go")]).toMatchObject([
      { shown: { text: "2" } },
      { label: "Go" },
    ]);
  });

  test("players see open stats of what they know, without secret effects", () => {
    const seen = (kind: string, name: string) => playersCard(game.campaign, { kind, name }, "Lamp");
    expect(seen("party", "Lamp").stats).toContainEqual(expect.objectContaining({ key: "food", text: "5" }));
    expect(JSON.stringify(seen("party", "Lamp"))).not.toContain("hidden");
    expect([seen("hex", "0102").stats.map(({ key }) => key), seen("hex", "0202"), seen("region", "Sinks")]).toEqual([
      ["terrain"],
      undefined,
      undefined,
    ]);
  });
});
