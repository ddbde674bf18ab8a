import moment from "moment";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { FolderFiles } from "../../src/cli/folder/folder-files";
import { thingCard } from "../../src/engine/views/cards";
import { starterNotes } from "../../src/rulebooks";
import { Session } from "../../src/vault/session";
import { folderOf } from "../cli/support";
import { closeBrowser } from "../host/browser";
import { buildCli } from "../support/build";
import { openVault, type Notes, type TestVault } from "../support/vault";
import { expectDone, PARTY, yearsOfPlay } from "./long-campaign";
import type { Measurement } from "./report";
import { widgetTimes } from "./widget-times";

const ROUNDS = 100;
const OPENINGS = 3;
const HEX = "Hexes/0503 Dumbfound.md";

const median = (times: number[]) => [...times].sort((a, b) => a - b)[times.length >> 1];

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** What the widgets of the starter's first page ask for. */
function redraw({ session, campaign }: TestVault) {
  const party = thingCard(campaign, { kind: "party", name: "The Bellbearers" });
  const history = session.history(campaign);
  return [
    thingCard(campaign, party.party.at),
    history.runs({ limit: 10 }),
    session.paused(campaign),
    session.vault.campaigns.problemsIn("Start here.md"),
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
  const [root, paths] = [folderOf(notes), Object.keys(notes)];
  const files = new AppFiles(root, paths);
  const read = async () => {
    const texts = [];
    for (let first = 0; first < paths.length; first += 32) {
      texts.push(await Promise.all(paths.slice(first, first + 32).map((path) => files.read(path))));
    }
  };
  const open = async () => {
    const session = new Session(files, { now: () => moment() });
    await session.vault.open();
    redraw({ session, campaign: session.vault.campaigns.all()[0] } as TestVault);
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

async function inWidgets(starter: Notes, long: Notes): Promise<Measurement[]> {
  const [ours, baseline] = [await widgetTimes(long, HEX), await widgetTimes(starter, HEX)];
  await closeBrowser();
  return Object.keys(ours).map((name) => ({
    name: `${name} in the app, 10,000 hexes and 1,000 days`,
    ours: median(ours[name]),
    baseline: median(baseline[name]),
    unit: "ms",
    target: "within 1.5× of the starter",
  }));
}

/** Each command reads the vault afresh, so ten times the notes should take at most ten times as long. */
async function commandLine(bulk: Notes): Promise<Measurement[]> {
  const cli = await buildCli();
  const starter = Object.fromEntries(starterNotes("watches"));
  const all = Object.entries(bulk).filter(([path]) => /^Journal\/|^Hexes\/\d+\.\d+\.md/.test(path));
  const tenth = all.filter((_, index) => index % 10 === 0);
  const [ours, baseline] = [all, tenth].map((notes) => folderOf({ ...Object.fromEntries(notes), ...starter }));
  const time = (cwd: string, command: string) =>
    timed(async () => execFileSync(process.execPath, [cli, ...command.split(" ")], { cwd, stdio: "ignore" }));
  const rows: Measurement[] = [];
  for (const command of ["run day --seed 1 --keep-edits", "undo --keep-edits", "check"]) {
    rows.push({
      name: `wildmarch ${command}, 11,000 notes`,
      ours: await time(ours, command),
      baseline: await time(baseline, command),
      unit: "ms",
      target: "within 10× of 1,100 notes",
    });
  }
  return rows;
}

export async function benchmarks(): Promise<Measurement[]> {
  const starter = Object.fromEntries(starterNotes("six-sections"));
  const bulk = await yearsOfPlay(starter);
  const long = { ...starter, ...bulk };
  return [
    ...(await opening(long)),
    ...(await play(starter, long)),
    ...(await commandLine(bulk)),
    ...(await inWidgets(starter, long)),
  ];
}
