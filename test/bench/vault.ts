import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { FolderFiles } from "../../src/cli/folder/folder-files";
import { thingCard } from "../../src/engine/cards";
import { starterNotes } from "../../src/rulebooks";
import { Session } from "../../src/vault/session";
import { type Notes, openVault, type TestVault } from "../support/vault";
import type { Measurement } from "./report";

const ROUNDS = 100;
const OPENINGS = 3;
const PARTY = "The Bellbearers.md";
const HEX = "Hexes/0503 Dumbfound.md";

const median = (times: number[]) => [...times].sort((a, b) => a - b)[times.length >> 1];

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function expectDone(pending) {
  const result = await pending;
  if (result.status !== "done") throw new Error(result.message);
}

/** Every hex note has state, and every other one a block too. */
function hexNotes(): Notes {
  const notes: Notes = {};
  for (let index = 0; index < 10_000; index++) {
    const id = `${20 + Math.floor(index / 100)}.${20 + (index % 100)}`;
    const block = index % 2 ? `\n\`\`\`wildmarch\nhex ${id} Place ${index}\n  terrain: forest\n\`\`\`\n` : "";
    const prose = `A mile of thorn and chalk, south of [[Rumours|the ${index}th stone]]. `.repeat(4);
    notes[`Hexes/${id}.md`] = `---\nwildmarch: hex ${id}\ntags: [hex]\n---\n${prose}\n${block}`;
  }
  return notes;
}

/** The starter, with a journal of 1,000 days that another party really played. */
async function longCampaign(starter: Notes): Promise<Notes> {
  const party = starter[PARTY].replaceAll("The Bellbearers", "Elders");
  const vault = await openVault({ ...starter, "Elders.md": party });
  const fresh = vault.files.snapshot();
  for (let day = 1; day <= 1000; day++) {
    if (day % 5 === 0) {
      for (const [path, text] of Object.entries(fresh)) await vault.write(path, text);
      await vault.write(
        "Elders.md",
        party.replace(/^(---\n)?/, (opening) => `---\nday: ${day}\n${opening ? "" : "---\n"}`)
      );
    }
    await expectDone(vault.run("day", { party: "Elders" }));
  }
  return { ...vault.files.snapshot(), ...starter, "Elders.md": "```wildmarch\nparty Elders\n```\n", ...hexNotes() };
}

/** What the widgets of the starter's first page ask for. */
function redraw({ session, campaign }: TestVault) {
  const party = thingCard(campaign, { kind: "party", name: "The Bellbearers" });
  const history = session.history(campaign);
  return [
    thingCard(campaign, party.party.at),
    history.runs({ limit: 10 }),
    session.paused(campaign),
    session.campaigns.problemsIn("Start here.md"),
  ];
}

async function click(vault: TestVault, seed: number) {
  const time = await timed(async () => {
    await expectDone(vault.run("day", { seed, party: "The Bellbearers" }));
    redraw(vault);
  });
  await expectDone(vault.undo());
  redraw(vault);
  return time;
}

const editing = (path: string, change: (text: string, round: number) => string) => (vault: TestVault, round: number) =>
  timed(async () => {
    await vault.write(path, change(vault.text(path), round));
    redraw(vault);
  });

const EDITS = {
  "Click to result": click,
  "Redraw after typing in a hex note": editing(HEX, (text) => `${text}x`),
  "Redraw after an edit of the party's block": editing(PARTY, (text, round) =>
    text.replace(/^(party .*\n)(?: {2}luck: .*\n)?/m, `$1  luck: ${round}\n`)
  ),
};

async function play(starter: Notes, long: Notes): Promise<Measurement[]> {
  const vaults = [await openVault(long), await openVault(starter)];
  const rows: Measurement[] = [];
  for (const [name, work] of Object.entries(EDITS)) {
    const times: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, vault] of vaults.entries()) times[index].push(await work(vault, round));
    }
    const [ours, baseline] = times.map(median);
    rows.push({
      name: `${name}, 10,000 hexes and 1,000 days`,
      ours,
      baseline,
      unit: "ms",
      target: "within 1.5× of the starter",
    });
  }
  return rows;
}

/** The longest that the work kept everything else waiting. */
async function longestTask(work: () => Promise<unknown>) {
  let [longest, last] = [0, performance.now()];
  const note = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const watch = setInterval(note);
  await work();
  note();
  clearInterval(watch);
  return longest;
}

/** Reads as the desktop app does, through Node's asynchronous calls. */
class AppFiles extends FolderFiles {
  constructor(private readonly folder: string, private readonly paths: string[]) {
    super(folder);
  }

  override async list() {
    return this.paths;
  }

  override read(path: string) {
    return readFile(join(this.folder, path), "utf8");
  }
}

async function opening(notes: Notes): Promise<Measurement[]> {
  const root = mkdtempSync(join(tmpdir(), "vault-"));
  const paths = Object.keys(notes);
  for (const path of paths) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), notes[path]);
  }
  const files = new AppFiles(root, paths);
  const read = async () => {
    const texts = [];
    for (let first = 0; first < paths.length; first += 32) {
      texts.push(await Promise.all(paths.slice(first, first + 32).map((path) => files.read(path))));
    }
  };
  const open = async () => {
    const session = new Session(files);
    await session.open();
    redraw({ session, campaign: session.campaigns.all()[0] } as TestVault);
  };
  const [reads, opens, tasks] = [[], [], []];
  for (let round = 0; round < OPENINGS; round++) {
    reads.push(await timed(read));
    opens.push(await timed(async () => tasks.push(await longestTask(open))));
  }
  return [
    {
      name: "Open that vault and draw",
      ours: median(opens),
      baseline: median(reads),
      unit: "ms",
      target: "within 2× of reading it",
    },
    { name: "Longest task while opening", ours: median(tasks), baseline: 50, unit: "ms", target: "under 50 ms" },
  ];
}

export async function benchmarks(): Promise<Measurement[]> {
  const starter = Object.fromEntries(starterNotes("six-sections"));
  const long = await longCampaign(starter);
  return [...(await opening(long)), ...(await play(starter, long))];
}
