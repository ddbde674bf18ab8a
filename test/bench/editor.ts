import { starterNotes } from "../../src/rulebooks";
import { closeBrowser } from "../host/browser";
import { openHost } from "../host/host";
import type { Measurement } from "./report";

const FRAME_MS = 1000 / 60;
const UNNOTICED_MS = 100;
const TYPED = "set party.food += floor(2d6 / count(party.members)) + hours";

const ruleOf = (n: number) => [
  `rule errand_${n}(who: character, hours: number = 4)`,
  "  let total = check(who, survival)",
  "  if total >= 15 and party.food < 20",
  "    set party.food += 1d4",
  "    say {who} comes back with a full bag.",
  "  else",
  "    each other in party.members where it.hp > 0",
  "      say {other} waits for {hours} hours.",
  "  pass hours hours",
  "  ",
];

const CODE = `\`\`\`wildmarch\n${Array.from({ length: 50 }, (_, n) => ruleOf(n).join("\n")).join("\n")}\n\`\`\`\n`;
const PROSE = `${"A line of notes about the road ahead.\n".repeat(500)}`;

/** A fifth of them are keyed hexes and a tenth hold a table. */
function filler(count: number) {
  const noteOf = (n: number) => {
    if (n % 5 === 0)
      return `\`\`\`wildmarch\nhex ${100 + (n % 90)}.${Math.floor(n / 90) + 1} Place ${n}\n  danger: guarded\n\`\`\``;
    return n % 10 === 1
      ? `\`\`\`wildmarch\ntable Finds ${n}\n  - a coin\n  - a key\n\`\`\``
      : `Lore about [[Note ${n + 1}]].`;
  };
  return Object.fromEntries(Array.from({ length: count }, (_, n) => [`Notes/Note ${n}.md`, noteOf(n)]));
}

/** The page's processor time for each real key up to the painted frame, completion list included. The best of five. */
async function keyTimes(host, path: string): Promise<number[]> {
  const { page } = host;
  await host.open(path, "live");
  await host.setCursor(250, 2);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => {
    await page.evaluate(() => new Promise((next) => requestAnimationFrame(() => setTimeout(next))));
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  };
  const times = [...TYPED].map(() => Infinity);
  for (let round = 0; round < 5; round++) {
    let before = await spent();
    for (const [index, key] of [...TYPED].entries()) {
      await page.keyboard.type(key);
      const after = await spent();
      times[index] = Math.min(times[index], after - before);
      before = after;
    }
    await page.evaluate((length) => {
      const { cm } = app.workspace.activeLeaf.view.editor;
      const { head } = cm.state.selection.main;
      cm.dispatch({ changes: { from: head - length, to: head } });
    }, TYPED.length);
  }
  await devtools.detach();
  return times.sort((a, b) => a - b);
}

/** The longest that the page is held up after a key, while the note is checked, saved and checked again. */
function stallInPause(host): Promise<number> {
  return host.page.evaluate(async () => {
    const { cm } = app.workspace.activeLeaf.view.editor;
    const stalls = [];
    for (const key of "///") {
      cm.dispatch(cm.state.replaceSelection(key), { userEvent: "input.type" });
      let longest = 0;
      for (let last = performance.now(), end = last + 3500; last < end; last = performance.now()) {
        await new Promise((next) => setTimeout(next));
        longest = Math.max(longest, performance.now() - last);
      }
      stalls.push(longest);
    }
    return Math.min(...stalls);
  });
}

const at = (times: number[], share: number) => times[Math.floor(times.length * share)];

async function inVault(notes: number) {
  const files = {
    ...Object.fromEntries(starterNotes("six-sections")),
    ...filler(notes),
    "Code.md": CODE,
    "Prose.md": PROSE,
  };
  const host = await openHost({ files });
  await host.open("Start here.md");
  await host.page.waitForSelector("text=Roll day >> xpath=ancestor-or-self::button", { timeout: 300_000 });
  const code = await keyTimes(host, "Code.md");
  const stall = await stallInPause(host);
  const prose = notes > 0 ? await keyTimes(host, "Prose.md") : [];
  await host.disablePlugin();
  const bare = notes > 0 ? await keyTimes(host, "Prose.md") : [];
  await host.close();
  return { code, stall, prose, bare };
}

export async function benchmarks(): Promise<Measurement[]> {
  const [small, large] = [await inVault(0), await inVault(10_000)];
  await closeBrowser();
  const row = (name: string, ours: number, baseline: number, target: string) => ({
    name,
    ours,
    baseline,
    unit: "ms",
    target,
  });
  return [
    row("A key in a 500-line block, median, against a frame", at(small.code, 0.5), FRAME_MS, "under a frame"),
    row("The same, 95th percentile", at(small.code, 0.95), FRAME_MS, "under a frame"),
    row(
      "The same among 10,000 notes, median, against a small vault",
      at(large.code, 0.5),
      at(small.code, 0.5),
      "no worse"
    ),
    row(
      "The same among 10,000 notes, 95th percentile, against a frame",
      at(large.code, 0.95),
      FRAME_MS,
      "under a frame"
    ),
    row("Checking that block in a pause, longest hold-up", small.stall, UNNOTICED_MS, "under 100 ms"),
    row("The same among 10,000 notes", large.stall, UNNOTICED_MS, "under 100 ms"),
    row("A key in a note with no block, against the plugin off", at(large.prose, 0.5), at(large.bare, 0.5), "no worse"),
  ];
}
