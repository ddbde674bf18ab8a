import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { writeHandout } from "../../src/features/handout/core/write";
import { buildCli } from "../support/build";
import { MemoryFiles, openVault } from "../support/vault";
import { atNote } from "../widgets/gm";
import { AtMap, colorsOn } from "./at-map";
import { block, errorsIn } from "./support";

/** Every kind of secret holds the marker. `far` is land that the party never sees. */
const campaignWith = (marker: string, far = "x x") => ({
  [`${marker} land.md`]: block(`
campaign ${marker} land
  playing: Ramblers
  on new-day
    say The ${marker} army marches.
map
  image: [[${marker}.svg]]
  legend: . plains, f forest, x ${marker} waste
  | . f ${far}
  | . f ${far}
  | . x ${far}
terrain ${marker} waste
  color: #ff00ff
terrain forest
  lore: ${marker} terrain stat
region ${marker} region
  hexes: 0101..0303
  lore: ${marker} region stat
path ${marker} road
  hexes: 0101, 0201, 0301
path ${marker} river
  kind: river
  color: #ff00ff
  hexes: 0302, 0303
stats of hex
  open sight: text
  lore: text
stats of party
  open food: number = 5
  open goal: hex
  curse: text = ${marker} curse
stats of character
  open hp: number = 7
  fate: text = ${marker} fate
hex 0101 ${marker} home
  sight: A [[${marker} folder/${marker} note|tall stone]]
  lore: ${marker} hex stat
hex 0301 ${marker} lair
  sight: ${marker} unseen open stat
hex 0102 ${marker} believed
  sight: ${marker} of a hex that it only seems to be in
hex 0202 ${marker} truth
  sight: ${marker} of the hex it is lost in
party Ramblers
  at: 0101
  goal: 0301
  members: [[Brena]]
  route: 0201, 0301
party ${marker} rivals
  at: 0201
table Omens
  - ${marker} row
rule whisper
  say ${marker} in a called rule
rule scheme
  say ${marker} in another party's play
rule day "${marker} day"
  ask pace: number "${marker} question?" = 1
  phase Morning
  say They meet [[${marker} note#${marker} heading|a pedlar]]. %%${marker} comment%% <!-- ${marker} --> ![[${marker}.svg]] [A map](${marker}.md)
  secret say ${marker} line
  secret do whisper()
  secret phase ${marker} phase
  secret roll omens
  secret let sly = roll d20 by first(party.members) "${marker} secret roll"
  let mine = roll d20 "${marker} GM's roll"
  let theirs = roll d20 by first(party.members) "Foraging"
  remind ${marker} reminder
  secret effect "${marker} effect" on party for 1 hour
  move party to hex 0201
  move party to hex 0202 seeming hex 0102
  set party.food -= 1
  pass 1 day`),
  [`${marker}.svg`]:
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="#f0f"/></svg>',
  [`${marker} folder/Brena.md`]: `Brena serves ${marker}.`,
  "Hexes/0201.md": `The ${marker} prose of a seen hex.`,
});

async function played(marker: string, far?: string) {
  const vault = await openVault(campaignWith(marker, far));
  const { session, campaign } = vault;
  expect(errorsIn(vault)).toEqual([]);
  const results = [
    await vault.run("day"),
    await vault.run("scheme", { party: `${marker} rivals` }),
    await session.start(campaign, { is: "stock", source: "omens", hexes: ["0101"] }),
    await session.addToJournal(campaign, session.roll(campaign, { is: "roll", source: "omens" })),
    await session.edit(campaign, [
      { thing: { kind: "party", name: "Ramblers" }, stat: "curse", answer: `${marker} edit` },
    ]),
  ];
  expect(results.map(({ status }) => status)).toEqual(results.map(() => "done"));
  const [day] = session.vault.paths().filter((path) => path.startsWith("Journal/Ramblers"));
  await vault.write(day, `${vault.text(day)}\nMy own ${marker} remark.\n`);
  return vault;
}

async function handoutOf(vault, files = new MemoryFiles({})) {
  await writeHandout(files, "", vault.session.history(vault.campaign), vault.campaign, "Ramblers");
  return files.snapshot();
}

describe("the handout", () => {
  it("has what the players know, and no secret", async () => {
    const handout = await handoutOf(await played("Xyzzy"));
    expect(JSON.stringify(handout)).not.toMatch(/xyzzy|#ff00ff|0202|>0301/i);
    for (const known of [
      "## Day 1",
      "### Morning",
      "They meet a pedlar.",
      "Foraging",
      "food: 4",
      "**Brena** hp: 7",
      "- **0101** sight: A tall stone",
    ]) {
      expect(handout["recap.md"]).toContain(known);
    }
    for (const known of [">forest<", ">0101<", ">0201<", ">0102<"]) expect(handout["map.svg"]).toContain(known);
  });

  it("is the same to the byte, whatever the secrets and the size of the unknown map", async () => {
    expect(await handoutOf(await played("Plugh", "f . x x x x"))).toEqual(await handoutOf(await played("Xyzzy")));
  });

  it("replaces an earlier one, and leaves one that has been written in", async () => {
    const [vault, files] = [await played("Xyzzy"), new MemoryFiles({})];
    const first = await handoutOf(vault, files);
    expect(await handoutOf(vault, files)).toEqual(first);
    files.texts.set("recap.md", `Mine. ${first["recap.md"]}`);
    expect(await handoutOf(vault, files)).toEqual({
      ...first,
      "recap.md": `Mine. ${first["recap.md"]}`,
      "recap-2.md": first["recap.md"],
    });
  });

  it("is written by the command line too, of an imported map", async () => {
    const [cli, folder] = [await buildCli(), mkdtempSync(join(tmpdir(), "handout-"))];
    const run = (...words) =>
      execFileSync("node", [cli, ...words, "--vault", folder], { encoding: "utf8", stdio: "pipe" });
    expect(run("import", "test/fixtures/imports/owl-wood.txt")).toContain("Brought owl-wood (8 hexes) into Map.md.");
    expect(() => run("handout", join(folder, "Out"))).toThrow("This campaign has no party");
    writeFileSync(join(folder, "Party.md"), block("party Salt & <Pepper>\n  at: 0103"));
    const { map } = JSON.parse(run("handout", join(folder, "Out"), "--json"));
    expect(readFileSync(map, "utf8")).toMatch(/<title>Salt &#38; &#60;Pepper&#62;<\/title>[^]*fill="#8a9"[^]*>0103</);
  });
});

it("shows the players no secret, in a window of their own that follows play", async () => {
  const gm = await atNote("Hexes/0201.md", { files: (await played("Xyzzy")).files.snapshot() });
  const choose = async (command) => {
    await gm.host.command(command);
    await gm.page.keyboard.type("Ramblers");
    await gm.page.keyboard.press("Enter");
  };
  await choose("Open players' view");
  const map = new AtMap(gm);
  await map.shows("127,174,108");
  expect(await colorsOn(map.canvas)).not.toContain("255,0,255");
  expect(await map.hover("0101")).toContain("sight: A tall stone");
  for (const id of ["0101", "0201", "0102"]) {
    await map.click(id);
    expect(await gm.page.innerHTML('[data-type="wildmarch-players"]')).not.toMatch(/xyzzy/i);
  }

  const [window] = await Promise.all([gm.page.waitForEvent("popup"), choose("Open players' view in a new window")]);
  await window.waitForSelector('dt:text-is("food") + dd:text-is("4")');
  const note = gm.host.files().find((path) => path.endsWith("Parties/Ramblers.md"));
  await gm.host.write(
    note,
    gm.host
      .read(note)
      .replace("food: 4", "food: 2")
      .replace(/^seen: \[/m, '$&"0103", ')
  );
  await window.waitForSelector('dt:text-is("food") + dd:text-is("2")');
  await gm.host.until(async () => (await colorsOn(window.locator("canvas"))).includes("201,217,143"));
  expect(`${await window.title()} ${await window.innerHTML("body")}`).not.toMatch(/xyzzy/i);

  await choose("Write players' handout");
  await gm.host.until(() => gm.host.read("Handouts/Ramblers/recap.md").includes("food: 2"));
  const svg = gm.host.read("Handouts/Ramblers/map.svg");
  expect(
    await gm.page.evaluate(
      (text) => new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("parsererror").length,
      svg
    )
  ).toBe(0);
});
