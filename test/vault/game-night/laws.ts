/** What must hold after every step of a game night, and at its end. */
import { expect } from "vitest";
import { parse } from "yaml";
import { nameKey } from "../../../grammar/names";
import { cached, groupBy } from "../../../src/common/collections";
import type { Change } from "../../../src/engine/outcome";
import { statView } from "../../../src/engine/views/stat-views";
import type { StatView } from "../../../src/engine/views/view-models";
import { withWorld } from "../../../src/engine/world/with-world";
import { isPlay } from "../../../src/vault/journal/entry";
import { inert } from "../../../src/vault/journal/prose";
import { outsideJournal } from "../../support/vault";
import { stateOf } from "../support";
import { dieId, Night, original, ownerOf, statId, unlinked } from "./night";

const TOP = /^---\n([^]*?)---\n/;
const parsed = new Map<string, object>();
const propertiesOf = (text = "") =>
  cached(parsed, text, () => parse(TOP.exec(text)?.[1] ?? "", { schema: "failsafe" }) ?? {});

const countOf = (part: string, text: string) => text.split(part).length - 1;
const journalOf = ({ vault }: Night) =>
  [...vault.files.texts].flatMap(([path, text]) => (path.includes("Journal/") ? text.replace(/<!--.*-->/g, "") : []));

/** What has been written and stands, oldest first. */
const partsOf = (night: Night) => night.history.runs({ inParts: true }).reverse();
const changesOf = (night: Night) =>
  groupBy(
    partsOf(night).flatMap(({ changes }) => changes),
    ({ path, key }) => statId(path, nameKey(key))
  );

/** One line of a card. Drawing whole cards after every step would be most of the test's cost. */
function statAt(campaign, path: string, key: string): StatView | undefined {
  const ref = campaign.thingHomedAt(path);
  return withWorld(campaign, undefined, (world) => {
    const thing = ref && world.thing(ref);
    const stat = thing?.kind.stats.get(nameKey(key));
    return stat && stat !== thing.kind.effects ? statView(world, thing, stat) : undefined;
  });
}

function nothingIsAmiss(night: Night) {
  const { session, campaign } = night;
  expect(session.mismatches(campaign), "The homes match the journal").toEqual([]);
  expect(session.rivals(campaign), "One device has played").toBeUndefined();
  const faults = night.waiting.flatMap(({ outcome }) => (outcome.status === "failed" ? outcome.problem.message : []));
  expect(faults, "Each waiting run can go on").toEqual([]);
}

/** Each property that play has changed is on its card, and some standing run in the journal tells of it. */
function cardsShowTheFrontmatter(night: Night) {
  const changes = changesOf(night);
  const items = (value) =>
    [value].flat().map((item) =>
      unlinked(String(item))
        .toLowerCase()
        .replace(/^none$/, "")
    );
  for (const [path, text] of Object.entries(stateOf(night.vault))) {
    if (text === night.unplayed.text(path)) continue;
    const unplayed = propertiesOf(night.unplayed.text(path));
    for (const [key, value] of Object.entries(propertiesOf(text))) {
      if (key.startsWith("wildmarch") || String(value) === String(unplayed[key])) continue;
      const id = statId(path, nameKey(key));
      expect(changes.has(id) || night.byHand.has(id), `The journal tells of ${id}`).toBe(true);
      const stat = statAt(night.campaign, path, key);
      if (stat) expect(items(stat.answer), `The card shows ${id}`).toEqual(items(value));
    }
  }
}

const isLongList = ({ afterText }: Change) => / in all$/.test(afterText);
const told = (value: unknown, text: string) => (typeof value === "number" ? value : unlinked(text));

/** Each change to a stat starts where the last one ended, and the card shows where the last of all ended. */
function journalLeadsToTheCards(night: Night) {
  for (const [id, changes] of changesOf(night)) {
    const last = changes[changes.length - 1];
    const stat = statAt(night.campaign, last.path, last.key);
    // Unless a party is lost, its `seems-at` follows its `at` with no change of its own.
    if (night.byHand.has(id) || !stat || stat.key === "seems-at" || changes.some(isLongList)) continue;
    const shown = typeof last.after === "number" && stat.number !== undefined ? Number(stat.answer) : undefined;
    const starts = changes.slice(1).map(({ before, beforeText }) => told(before, beforeText));
    const ends = changes.map(({ after, afterText }) => told(after, afterText));
    expect([...starts, shown ?? unlinked(stat.text)], `The journal leads to ${id}`).toEqual(ends);
  }
}

/** Each supply that was changed by hand: what its card shows, and what it would be with no such change. */
export function typedSupplies(night: Night) {
  const changes = changesOf(night);
  return Object.keys(stateOf(night.unplayed)).flatMap((path) => {
    const id = statId(path, night.setting.supply);
    if (!night.byHand.has(id)) return [];
    const [first, now] = [night.unplayed, night].map(({ campaign }) => statAt(campaign, path, night.setting.supply));
    const played = (changes.get(id) ?? []).reduce((sum, { before, after }) => sum + after - before, 0);
    return { id, shown: Number(now?.answer), untyped: Number(first.answer) + played };
  });
}

function handEditsAreCountedOnce(night: Night) {
  for (const { id, shown, untyped } of typedSupplies(night))
    expect(shown, `${id} adds up`).toBeCloseTo(untyped + night.byHand.get(id));
}

/** The clocks are stats, so a missing day breaks `journalLeadsToTheCards`. This is about the stories. */
function eachDayIsToldOnce(night: Night) {
  const days = night.history.runs().filter(({ script }) => script?.action.source === "day");
  const names = days.map(({ party, day }) => `${original(party)}, day ${day}`);
  expect(names, "No day is played twice").toEqual([...new Set(names)]);
  const journal = unlinked(journalOf(night).join("\n"));
  const lines = journal.split("\n");
  expect(lines.filter((line) => line === "## Roll day").length, "Each day has one heading").toBe(
    night.history.runs().filter(({ label }) => label === "Roll day").length
  );
  const said = partsOf(night).flatMap((part) => part.lines.filter(({ tone, text }) => tone === "say" && text.trim()));
  for (const [text, each] of groupBy(said, ({ text }) => unlinked(inert(text))))
    expect(countOf(text, journal), `The journal says “${text}”`).toBeGreaterThanOrEqual(each.length);
  const meals = Object.values(stateOf(night.vault)).map((text) => Number(/^meals: (.*)/m.exec(text)?.[1] ?? 0));
  expect(countOf("A meal.", journal), "Each meal is told").toBe(meals.reduce((sum, each) => sum + each));
}

function facesKeepTheirOwners(night: Night) {
  const runs = [...night.history.runs(), ...night.waiting.map(({ outcome }) => outcome)];
  for (const { script, lines } of runs.filter(({ script }) => script))
    for (const roll of lines.flatMap(({ roll }) => roll ?? []))
      for (const { key, face } of roll.dice) {
        const typed = night.faces.get(dieId(script, key));
        if (typed) expect({ owner: ownerOf(roll), face }, "A typed face stays with its roll").toEqual(typed);
      }
}

function proseIsKept(night: Night) {
  const all = [...night.vault.files.texts.values()].join("\n").replace(/<!--.*-->/g, "");
  for (const words of night.prose) expect(countOf(words, all), `“${words}” is there once`).toBe(1);
}

export function checkLaws(night: Night) {
  nothingIsAmiss(night);
  cardsShowTheFrontmatter(night);
  journalLeadsToTheCards(night);
  handEditsAreCountedOnce(night);
  eachDayIsToldOnce(night);
  facesKeepTheirOwners(night);
  proseIsKept(night);
}

/** The runs that have been played, and what card edits have added to the supply of the parties that the GM wrote. */
export function tally(night: Night) {
  const runs = night.history.runs();
  const gains = runs
    .flatMap(({ kind, changes }) => (kind === "edit" ? changes : []))
    .filter(({ key, path }) => key === night.setting.supply && night.unplayed.text(path) !== undefined);
  return {
    played: runs.filter(isPlay).map(({ id }) => id),
    gained: gains.reduce((sum, { before, after }) => sum + after - before, 0),
  };
}

export type Loss = "nothing" | "play" | "anything";

/** Compares the tallies from before and after a step, for what that step has no business losing. */
export function checkKept(before: ReturnType<typeof tally>, night: Night, mayLose: Loss) {
  const after = tally(night);
  if (mayLose === "nothing")
    expect(
      before.played.filter((id) => !after.played.includes(id)),
      "No run is lost"
    ).toEqual([]);
  if (mayLose !== "anything") expect(after.gained, "No card edit is lost").toBeGreaterThan(before.gained - 0.001);
}

/** The cards, the runs, and where each run that has written something waits. */
export const inSight = (night: Night) => ({
  parties: night.parties(),
  runs: night.history.runs(),
  redoable: night.history.redoable(),
  waiting: night.waiting.flatMap(({ id, run, outcome }) => (run ? [[id, outcome.status, outcome.pause?.key]] : [])),
});

/** Once all is undone, the notes are those of the vault where nothing was played, but for what the GM typed. */
export function checkRestored(night: Night) {
  const [left, expected] = [night.vault, night.unplayed].map(({ files }) => outsideJournal(files.snapshot()));
  for (const [path, text] of Object.entries(left)) {
    // A note that play made is kept for the GM's words, and `cardsShowTheFrontmatter` sees that it has no stats.
    if (!(path in expected) && night.prose.some((words) => text.includes(words))) delete left[path];
    const typed = [night.setting.supply, "route"].filter((key) => night.byHand.has(statId(path, key)));
    if (!typed.length) continue;
    // The stamp stays with typed values, since it is what makes them count.
    const lines = new RegExp(`^(?:${[...typed, "wildmarch"].join("|")}):.*\\n`, "gm");
    for (const notes of [left, expected])
      notes[path] = notes[path].replace(TOP, (top) => top.replace(lines, "")).replace(/^---\n---\n/, "");
  }
  expect(left, "Undoing everything restores every byte").toEqual(expected);
  const isStory = (line: string) => line && !line.startsWith(">") && !night.prose.includes(line);
  expect(journalOf(night).join("\n").split("\n").filter(isStory), "No story is left").toEqual([]);
}
