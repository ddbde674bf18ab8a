import { describe, expect, test } from "vitest";
import { completionsAt } from "../../src/features/editor-help/core/completions";
import { findFences } from "../../src/markdown/fences";
import { adviceOn } from "../editor/advice";
import { fenced, gameOf, said } from "../support/campaign";

const PARTY = fenced("party Lamp\n  at: 0101\n  food: 5");
const told = (problems) => problems.map(({ path, line, severity, message }) => [path, line, severity, message]);

describe("a comment is not there", () => {
  const OTHER = fenced("party Ghosts");
  test.each([
    `%%\n${OTHER}%%`,
    `<!--\n${OTHER}-->`,
    `Some words %% old:\n\n${OTHER}\nend %% and more`,
    `%%\n${OTHER}`,
    `> [!note]\n> %%\n${OTHER.replace(/^(?=.)/gm, "> ")}> %%`,
  ])("%j declares nothing", (text) => {
    expect(gameOf({ "A.md": `${PARTY}\n${text}` }).campaign.parties()).toEqual(["Lamp"]);
  });

  test.each([
    "%% gone %%\n",
    "<!-- gone -->\n",
    "Write `%%` or `<!--` for a comment.\n",
    "It is 100%% sure.\n",
    "```js\n%% <!--\n```\n",
    fenced("rule a\n  say %% and <!--"),
    "%%\n```\nan unclosed fence\n%%\n",
  ])("a block after %j counts", (text) => {
    expect(gameOf({ "A.md": `${text}\n${PARTY}` }).campaign.parties()).toEqual(["Lamp"]);
  });

  test.each([
    "- Grey wolf\n%%\n- Dragon\n%%\n- Bear",
    "- Grey wolf\n<!-- - Dragon -->\n- Bear",
    "- Grey wolf\n- %% Dragon %%\n- Bear",
    "- Grey %%a werewolf%% wolf\n- Bear <!-- the duke -->",
    "| Beast |\n|---|\n| Grey wolf %% a \\| b %% |\n%% | Dragon | %%\n| Bear |",
  ])("%j has two rows", (table) => {
    const game = gameOf({ "A.md": PARTY, "Beasts.md": `${table}\n\n^all\n` });
    expect(game.value("rows([[Beasts#^all]]).text")).toEqual(["Grey wolf", "Bear"]);
  });
});

describe("a template declares nothing", () => {
  test.each([
    fenced("party <% tp.file.title %>\n  at: <% tp.system.prompt() %>"),
    `---\nwildmarch: party\n---\n${fenced("party {{title}}\n  food: 1")}`,
    "---\nwildmarch: party {{title}}\n---\n",
    fenced("region {{title}}\n  hexes: 0101\ntable {{title}} beasts\n  - Wolf\nshow hex {{hex}}"),
  ])("%j", (template) => {
    const game = gameOf({ "A.md": PARTY, "Templates/New.md": template });
    expect([game.campaign.parties(), game.value("all(region)"), game.problems()]).toEqual([["Lamp"], [], []]);
  });

  test("but the rest of its block counts", () => {
    const game = gameOf("region {{title}}\n  hexes: 0101\nparty Lamp // made from {{title}}\n  at: 0101");
    expect(game.campaign.parties()).toEqual(["Lamp"]);
  });
});

describe("times and dates", () => {
  test.each([
    ["18.30", "18:30"],
    ["6.05", "06:05"],
    ["6.45 pm", "18:45"],
    ["18h30", "18:30"],
    ["6.5", "06:30"],
    ["6.75", "06:45"],
  ])("time: %s is %s", (written, time) => {
    expect(gameOf(`party Lamp\n  time: ${written}`).roll("now.time").text).toBe(time);
  });

  test.each(["18.3", "6.25"])("time: %s could mean two things", (written) => {
    expect(gameOf(`party Lamp\n  time: ${written}`).problems()[0].message).toContain("minutes or a fraction");
  });

  test.each(["if now.time > 18.30\n    say Late", "set party.time = 18.30"])("%j is told how to write it", (code) => {
    const [problem] = gameOf(`party Lamp\nrule a\n  ${code}`).problems();
    expect(problem.message).toBe("Here a time is a number of hours, so for 18:30 write 18.5.");
  });

  const CALENDAR = `campaign A\n  starts: 4 Grimvold 1089\n  feast: 4th of Grimvold
scale month\n  | name | days |\n  | Grimvold | 28 |\n  | Lymewald | 28 |\nparty Lamp`;
  test.each([
    ['now.date is "4 Grimvold"', true],
    ['"Grimvold 4" is now.date', true],
    ['now.date is "4 Grimvold 1089"', true],
    ['now.date is "1089-01-04"', true],
    ['now.date is "4 Grimvold 1090"', false],
    ['now.date is not "4 Lymewald"', true],
    ['now.date in ["1 Lymewald", "4 Grimvold"]', true],
    ['now.date not in ["1 Lymewald", "4 Grimvold"]', false],
    ["now.date is campaign.feast", true],
  ])("%s is %s", (code, value) => expect(gameOf(CALENDAR).value(code)).toBe(value));

  test("a date that the calendar lacks is an error", () => {
    const [problem] = gameOf(`${CALENDAR}\nrule feast-day = now.date is "4 Grimvald"`).problems();
    expect(problem.message).toContain('"4 Grimvald" is not a date in this calendar');
  });
});

describe("faces", () => {
  test("of a roll are its faces, and the roll keeps its label and roller", () => {
    const game = gameOf('character Ann\nrule a\n  let all = faces(roll 3d6 by ann "Pool")\n  say {all}');
    expect(game.value("faces(roll 3d6)", { dice: [6, 2, 4] })).toEqual([6, 2, 4]);
    const outcome = game.run("a", { dice: [6, 2, 4] });
    expect(said(outcome)).toEqual(["6, 2 and 4"]);
    expect(outcome.lines[0].roll).toMatchObject({ label: "Pool", total: 12, by: expect.stringContaining("Ann") });
  });

  test("of a number are an error", () => {
    const [problem] = gameOf("rule a\n  let total = roll 3d6\n  say {faces(total)}").problems();
    expect([problem.line, problem.message]).toEqual([4, expect.stringContaining("has no faces")]);
  });
});

describe("a block that falls out of its callout or list", () => {
  test.each([
    ["> [!note]\n> ```wildmarch\n> rule day\n>   say One\n\n>   say Two\n> ```\n", 4, "Line 5 lacks the `>`"],
    ["- Rules\n  ```wildmarch\n  rule day\n    say One\nsay Two\n  ```\n", 4, "Line 5 is not indented"],
  ])("%j does not run in part", (text, line, words) => {
    const game = gameOf({ "A.md": text });
    expect(told(game.problems())).toEqual([["A.md", line, "error", expect.stringContaining(words)]]);
    expect(game.run("day").status).toBe("failed");
  });

  test("is whole when the callout's end closes it", () => {
    const game = gameOf({ "A.md": `> \`\`\`wildmarch\n> rule day\n>   say One\n\n${PARTY}` });
    expect([game.problems(), said(game.run("day"))]).toEqual([[], ["One"]]);
  });
});

test("a check lists faulty inline code, but not in fences, comments or templates", () => {
  const text = [
    "`wm: party.fod` and `wm: party.food`",
    "`wm: 2d6 +`",
    "| `wm: [[Nowhere#^x]]` | `wm: 2d6` |",
    "%% `wm: gone +` %% `wm: hex {{hex}}`",
    "```\n`wm: example +`\n```",
  ].join("\n\n");
  expect(told(adviceOn({ "A.md": PARTY, "Prose.md": text }))).toEqual([
    ["Prose.md", 1, "error", expect.stringContaining('Did you mean "food"?')],
    ["Prose.md", 3, "error", expect.stringContaining("+")],
    ["Prose.md", 5, "error", expect.stringContaining("Nowhere")],
  ]);
});

describe("replacing a rulebook's rule", () => {
  const BOOK =
    "rulebook Camps\nrule safety-dc(danger: number, extra: number = (0)) = danger * 5\nrule day\n  say {safety-dc(2)}";
  const houseRules = (code) =>
    gameOf({ "Book/Camps.md": fenced(BOOK), "Mine.md": fenced(`campaign Mine\n  rules: Camps\n${code}`) });

  test.each(["rule safety-dc = 8", "rule safety-dc(who: character) = 8", "rule safety-dc(a: number, b: number) = 8"])(
    "%s is an error on its own line",
    (code) => {
      const game = houseRules(code);
      const expected = [
        ["Mine.md", 4, "error", expect.stringContaining("safety-dc(danger: number, extra: number = (0))")],
      ];
      expect(told(game.campaigns.problemsIn("Mine.md"))).toEqual(expected);
      expect(told(game.problems())).toEqual(expected);
      expect(told([game.run("day").problem])).toEqual(expected);
    }
  );

  test("the fix adds the parameters", () => {
    const [{ fixes }] = houseRules("rule safety-dc = 8").problems();
    expect(fixes).toMatchObject([
      { span: { line: 4, column: 6, end: 15 }, text: "safety-dc(danger: number, extra: number = (0))" },
    ]);
  });

  test("other parameters are allowed when the callers are replaced too", () => {
    const game = houseRules("rule safety-dc = 8\nrule day\n  say {safety-dc()}");
    expect([game.problems(), said(game.run("day"))]).toEqual([[], ["8"]]);
  });

  test("a misspelt name that nothing calls gets a warning", () => {
    expect(told(houseRules("rule safty-dc(danger: number) = 8").problems())).toEqual([
      ["Mine.md", 4, "warning", 'Nothing calls "safty-dc", and it replaces no rule. Did you mean "safety-dc"?'],
    ]);
    expect(houseRules("rule safety-dcs = 8\nshow safety-dcs()").problems()).toEqual([]);
  });

  test.each(["rule ", "rule saf"])("completion after %j offers it with its parameters", (typed) => {
    const { program } = houseRules("").campaign;
    const site = {
      program,
      path: "Mine.md",
      lines: findFences(`\`\`\`wildmarch\n${typed}\n\`\`\``)[0].lines,
      paths: () => [],
    };
    const [first] = completionsAt(site, { line: 2, column: typed.length + 1 }).items;
    expect(first.text).toBe("safety-dc(danger: number, extra: number = (0))");
  });
});
