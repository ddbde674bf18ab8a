import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { findFences } from "../../src/markdown/fences";
import { yamlOf } from "../../src/vault/frontmatter/read";
import { openVault } from "../support/vault";
import { AWKWARD_TEXTS } from "./generated-notes";
import { expectDone, fenced, stateOf } from "./support";

const NOTES = {
  "Game/Campaign.md": fenced(`
campaign Game
stats of party
  motto: text
  cries: list of text
rule found
  ask title: text "Name?"
  say {title}
  set party.motto = title
  set party.cries += title
  let hand = new character "{title}"
  set party.members += hand
  let band = new party "{title}"
  set campaign.playing = band
rule speak
  say {party} and {first(all(character))}`),
  "Game/Lamps.md": fenced("party Lamps\n  at: 0101"),
};

const TITLES = [
  ...AWKWARD_TEXTS.map((text) => `A${text}B`),
  ...[
    "constructor",
    "__proto__",
    "toString",
    "../../Out",
    "/etc/x",
    "CON",
    "none",
    "0507",
    "[[Lamps]]",
    "- a: b # c",
    ".hidden",
  ],
  "x\n```wildmarch\nrule found\n```",
  "x\n<!-- wildmarch record 3 {} -->",
  "<img src=x onerror=alert(1)>",
];

it.each(TITLES)("%j stays text in YAML, file names and the journal", async (title) => {
  const vault = await openVault(NOTES);
  await expectDone(vault.run("found", { answers: { title } }));
  await vault.restart();
  await expectDone(vault.run("speak"));
  expect(vault.session.vault.problems()).toEqual([]);

  expect(parse(yamlOf(vault.text("Game/Lamps.md")))).toMatchObject({ motto: title, cries: [title] });
  const value = (source) => vault.session.roll(vault.campaign, { is: "roll", source }, { party: "Lamps" }).value;
  expect(value("party.motto")).toBe(title);
  expect(value("party.cries")).toEqual([title]);
  expect(value("count(party.members)")).toBe(1);

  for (const [path, text] of vault.files.texts) {
    expect(path).toMatch(/^Game(\/[^./\\:*"<>|?#^[\]\n][^/\\:*"<>|?#^[\]\n]*)+$/);
    if (!path.includes("/Journal/")) continue;
    expect(findFences(text)).toEqual([]);
    expect(text).not.toContain("%%");
    const html = new MarkdownIt({ html: true }).render(text);
    expect(html).not.toMatch(/<(script|img|hr|pre)/);
    expect(html.replace(/<!-- wildmarch record 2 [^>]*-->/g, "")).not.toContain('"notes"');
  }
  await expectDone(vault.undo());
  await expectDone(vault.undo());
  expect(stateOf(vault)).toEqual(NOTES);
});

it("never makes a note that would capture the links to another", async () => {
  const rules = fenced('party Lamps\n  members: [[Tomas]]\nrule split\n  let band = new party "Tomas"');
  const vault = await openVault({ "Rules.md": rules, "World/People/Tomas.md": "A debtor." });
  await expectDone(vault.run("split"));
  expect(vault.text("Parties/Tomas (party).md")).toContain("show [[Tomas (party)]]");
  expect(vault.session.vault.lookup.resolve("Tomas", "Rules.md")).toBe("World/People/Tomas.md");
  expect(vault.session.vault.problems()).toEqual([]);
});

it("writes nothing outside the campaign's folder, but for a home that is already there", async () => {
  const notes = {
    ...NOTES,
    "Brena.md": "A ranger.",
    "Game/Lamps.md": fenced("party Lamps\n  members: [[Brena]]\nstats of character\n  hp: number = 0"),
  };
  const vault = await openVault(notes);
  for (const path of ["Brena.md", "Game/../Out.md", "Game/.obsidian/x.md", "Game/x.js"]) {
    const result = await vault.session.commitEdits(vault.campaign, "Edit", [{ path, change: () => "x" }]);
    expect(result.message).toMatch(/campaign's own folder/);
  }
  expect(vault.files.writes).toEqual([]);
  const thing = { kind: "character", name: "Brena" };
  await expectDone(vault.session.edit(vault.campaign, [{ thing, stat: "hp", answer: "3" }]));
  expect(vault.text("Brena.md")).toContain("hp: 3");
});

it("does not follow a record whose paths lead out of the campaign", async () => {
  const vault = await openVault(NOTES);
  const { run } = await vault.run("found", { answers: { title: "Ann" } });
  await vault.undo();
  const record = vault.text(run.path);
  for (const folder of ["../", "/", "/Elsewhere/"]) {
    await vault.write(run.path, record.replaceAll('"path":"Characters/', `"path":"${folder}`));
    expect((await vault.redo()).status).not.toBe("done");
    expect(stateOf(vault)).toEqual(NOTES);
  }
});
