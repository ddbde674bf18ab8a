import { starterNotes } from "../../src/rulebooks";
import { closeBrowser } from "../host/browser";
import { openHost } from "../host/host";
import type { Measurement } from "./report";

const FRAME_MS = 1000 / 60;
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

/** The time of each key, from the change to the finished layout, with completion open as it would be. */
async function keyTimes(host, path: string): Promise<number[]> {
  await host.open(path, "live");
  await host.setCursor(250, 2);
  return host.page.evaluate(async (typed) => {
    const { cm } = app.workspace.activeLeaf.view.editor;
    const times = [];
    for (let round = 0; round < 5; round++) {
      const from = cm.state.selection.main.head;
      for (const key of typed) {
        await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
        const start = performance.now();
        cm.dispatch(cm.state.replaceSelection(key), { userEvent: "input.type" });
        await Promise.resolve();
        cm.measure();
        document.body.getBoundingClientRect();
        if (round > 0) times.push(performance.now() - start);
      }
      cm.dispatch({ changes: { from, to: from + typed.length } });
    }
    return times.sort((a, b) => a - b);
  }, TYPED);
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
  const [code, prose] = [await keyTimes(host, "Code.md"), await keyTimes(host, "Prose.md")];
  await host.disablePlugin();
  const bare = await keyTimes(host, "Prose.md");
  await host.close();
  return { code, prose, bare };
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
    row("A key in a note with no block, against the plugin off", at(small.prose, 0.5), at(small.bare, 0.5), "no worse"),
  ];
}
