/** What a GM can do next. Each step makes its choices from one number, and does nothing if it does not apply. */
import { expect } from "vitest";
import type { Line, Question, Roll } from "../../../src/engine/outcome";
import { continueScript, Script, skippingPauses, stepBack, withDrafts, withFaces } from "../../../src/engine/script";
import { isPlay } from "../../../src/vault/journal/entry";
import type { Result } from "../../../src/vault/result";
import type { RunOptions } from "../../../src/vault/session";
import { stateOf } from "../support";
import { inSight, Loss, typedSupplies } from "./laws";
import { dieId, Night, ownerOf, RENAMED, statId } from "./night";

type Step = (night: Night, pick: number) => Promise<unknown>;

const oneOf = <T>(items: T[], pick: number): T | undefined => items[pick % items.length];
/** A second choice from the same number. */
const next = (pick: number) => Math.floor(pick / 7);
const newest = (night: Night, pick: number) => oneOf([...night.waiting].reverse(), pick % 4 === 3 ? next(pick) : 0);

const diceIn = (rolls: Roll[]) =>
  rolls.flatMap((roll) => roll.dice.flatMap((die) => (die.sides === "F" ? [] : { ...die, owner: ownerOf(roll) })));
const rollsIn = (lines: Line[]) => lines.flatMap(({ roll }) => roll ?? []);

function start(night: Night, action, party: string | undefined) {
  const what = `${action.source}${action.it ? ` on ${action.it.name}` : ""} for ${party}`;
  return night.attempt(what, (how) => night.session.start(night.campaign, action, { ...how, party }));
}

const resume = (night: Night, what: string, id: string, script: Script, pick = 0) =>
  night.attempt(what, (how) => night.session.resume(night.campaign, id, script, how), pick);

function otherAnswer({ input, answer }: Question, pick: number) {
  if (input.is === "flag") return String(answer !== "true");
  if (input.is === "choice") return oneOf(input.choices, pick)?.value ?? "";
  if (input.is === "choices") return input.choices.filter((_, at) => (pick >> at) & 1).map(({ value }) => value);
  return input.is === "number" ? String(Math.max(input.min ?? 1, Math.min(input.max ?? 2, 2))) : answer ?? "Scouts";
}

/** The form with its blanks filled in and, half the time, one answer changed. */
function filledIn(night: Night, { id, outcome }, pick: number) {
  const { questions } = outcome.pause;
  const changed = questions.filter(
    (it) => it.answer === undefined || (pick % 2 && it === oneOf(questions, next(pick)))
  );
  if (!changed.length) return outcome;
  const drafts = changed.map((question) => [question.key, otherAnswer(question, next(next(pick)))]);
  night.log.push(`answer ${changed.map(({ name }, at) => `${name} = ${drafts[at][1]}`).join("; ")}`);
  return night.session.draft(night.campaign, id, withDrafts(outcome.script, Object.fromEntries(drafts))).outcome;
}

async function goOn(night: Night, pick: number, open = newest(night, pick)) {
  if (open?.outcome.status !== "paused") return;
  const outcome = open.outcome.pause.is === "form" ? filledIn(night, open, pick) : open.outcome;
  const { pause, label } = outcome;
  if (!pause || pause.objection || pause.questions?.some(({ answer, fault }) => answer === undefined || fault)) return;
  let script = continueScript(outcome.script, pause);
  for (const [at, { key, sides, owner }] of diceIn(pause.rolls ?? []).entries()) {
    const face = 1 + ((pick + at * 7) % sides);
    night.faces.set(dieId(script, key), { owner, face });
    script = withFaces(script, { [key]: face });
  }
  if (pause.is === "wait" && pick % 10 === 9) script = skippingPauses(script);
  return resume(night, `${script.skipPauses ? "skip" : "go on"} at the ${pause.is} of ${label}`, open.id, script);
}

const roll: Step = (night, pick) =>
  start(night, { is: "run", source: "day" }, oneOf(night.campaign.parties(), pick % 3 === 2 ? next(pick) : 0));

/** Goes on, and mostly also through the real dice that are then asked for, or few nights would get far. */
const goOnAndRoll: Step = async (night, pick) => {
  let result = await goOn(night, pick);
  for (let left = 50; pick % 3 && result?.open?.outcome.pause?.is === "dice"; left--) {
    expect(left, "Real dice come to an end").toBeGreaterThan(0);
    result = await goOn(night, pick, result.open);
  }
};

/** Rolls a day, and plays it up to a `pause` line or, if that is not wanted, to its end. */
async function playDay(night: Night, pick: number, toPause: boolean) {
  let result = await roll(night, pick);
  for (let stops = 0; result?.status === "paused" && stops < 30; stops++) {
    result = await goOn(night, pick * 2, result.open);
    if (toPause && result?.open?.outcome.pause?.is === "wait") return;
  }
}

const otherRule: Step = async (night, pick) => {
  const party = oneOf(night.parties(), pick % 3 === 2 ? next(pick) : 0);
  if (!party) return;
  const member = oneOf(party.party.members, pick);
  const buttons = [...party.pauseButtons, ...party.extras, ...(member ? night.card(member)?.extras ?? [] : [])];
  const actions = [
    ...night.setting.rules.map((source) => ({ is: "run", source })),
    ...buttons.flatMap((button) => (button.is === "button" ? button.action : [])),
  ];
  const { open } = await start(night, oneOf(actions, pick), party.thing.name);
  if (open?.outcome.pause?.is === "form") await goOn(night, pick * 2, open);
};

async function editCard(night: Night, pick: number, stat: string, answerFor: (card) => unknown) {
  const card = oneOf(night.parties(), pick % 3 === 2 ? next(pick) : 0);
  if (!card) return;
  const { thing } = card;
  const answer = answerFor(card);
  const undoneDays = () => night.session.vault.cache.journal.of(night.campaign.folder).undonePlay().length;
  const before = undoneDays();
  await night.attempt(`card of ${thing.name}: ${stat} = ${answer}`, (how) =>
    night.session.edit(night.campaign, [{ thing, stat, answer }], how)
  );
  expect(undoneDays(), "A card edit costs no Redo").toBe(before);
}

const supplyOn = (night: Night, { stats }) => Number(stats.find(({ key }) => key === night.setting.supply).answer);

const editSupply: Step = (night, pick) =>
  editCard(night, pick, night.setting.supply, (card) => String(supplyOn(night, card) + 1 + (pick % 5)));

const drawRoute: Step = (night, pick) =>
  editCard(night, pick, "route", ({ party: { at } }) =>
    pick % 2 && at ? [oneOf(night.card(at).hex.neighbours, next(pick)).thing.name] : []
  );

function withProperty(text: string, key: string, value: unknown) {
  const [, top = "", body] = /^(?:---\n([^]*?)---\n)?([^]*)$/.exec(text);
  const line = new RegExp(`^${key}:.*\\n(?: +- .*\\n)*`, "m");
  return `---\n${line.test(top) ? top.replace(line, `${key}: ${value}\n`) : `${top}${key}: ${value}\n`}---\n${body}`;
}

const editByHand: Step = async (night, pick) => {
  const homes = night.parties().filter(({ home }) => night.unplayed.text(home.path) !== undefined);
  const card = oneOf(homes, next(pick));
  if (!card) return;
  const { path } = card.home;
  const [key, gain] = pick % 4 === 3 ? ["route", null] : [night.setting.supply, 1 + (pick % 4)];
  const value = gain ? supplyOn(night, card) + gain : "[]";
  night.log.push(`type ${key}: ${value} in ${path}`);
  night.byHand.set(statId(path, key), gain && gain + (night.byHand.get(statId(path, key)) ?? 0));
  night.typings.push({ id: statId(path, key), during: night.waiting.flatMap(({ run }) => run?.script.seed ?? []) });
  await night.vault.write(path, withProperty(night.vault.text(path), key, value));
};

/** Types a paragraph at the end of a note that play has written to, or above any heading of a journal. */
const typeProse: Step = async (night, pick) => {
  const path = oneOf([...new Set(night.vault.files.writes)].filter(night.vault.text, night.vault).reverse(), pick);
  if (!path) return;
  const words = `The GM's note number ${night.prose.length + 1}.`;
  const text = night.vault.text(path);
  const heading = path.includes("Journal/") ? oneOf([undefined, ...text.matchAll(/^#+ .*/gm)], next(pick)) : undefined;
  night.log.push(`type prose in ${path}, ${heading ? `above ${heading[0]}` : "at its end"}`);
  night.prose.push(words);
  for (const vault of [night.vault, night.unplayed]) {
    const old = vault.text(path);
    if (old === undefined) continue;
    const typed = heading
      ? `${old.slice(0, heading.index)}${words}\n\n${old.slice(heading.index)}`
      : `${old}\n${words}\n`;
    await vault.write(path, typed);
  }
};

const back: Step = async (night, pick) => {
  const open = newest(night, pick);
  if (open?.outcome.script.stops.length)
    await resume(night, `Back in ${open.outcome.label}`, open.id, stepBack(open.outcome.script));
};

const overrule: Step = async (night, pick) => {
  const open = newest(night, pick);
  const { script, lines = [], label } = open?.outcome ?? night.history.lastPlayed() ?? {};
  const die = oneOf(diceIn(rollsIn(lines)), pick);
  if (!script || !die) return;
  const face = 1 + ((die.face + (next(pick) % Math.max(1, die.sides - 1))) % die.sides);
  const what = `overrule the d${die.sides} (${die.owner}) of ${label}: ${die.face} to ${face}`;
  const changed = withFaces(script, { [die.key]: face });
  const id = open?.id ?? night.history.lastPlayed().id;
  const { status } = open
    ? await resume(night, what, id, changed, next(pick))
    : await night.attempt(what, (how) => night.session.amend(night.campaign, id, changed, how), next(pick));
  const runs = [...night.history.runs(), ...night.waiting.map(({ outcome }) => outcome)];
  const retold = runs.filter((run) => run.script?.seed === script.seed);
  if (status !== "refused") expect(retold.length, "The overruled run is still there").toBeGreaterThan(0);
  if (status === "done" || status === "paused") night.faces.set(dieId(script, die.key), { owner: die.owner, face });
};

/** A number that was typed outside the run's pauses may be left just as it is, and the model then counts on from there. */
async function undoOrRedo(night: Night, what: string, work: (how: RunOptions) => Promise<Result>) {
  const before = typedSupplies(night);
  const result = await night.attempt(what, work);
  const isTypedOutside = (id: string) =>
    night.typings.some((each) => each.id === id && !each.during.includes(result.run?.script?.seed));
  for (const [at, { id, shown, untyped }] of typedSupplies(night).entries())
    if (isTypedOutside(id) && shown === before[at].shown) night.byHand.set(id, shown - untyped);
  return result;
}

/** The Undo of the command palette takes what was done last, and that of a day's story takes the day. */
const undo: Step = (night, pick) => {
  const run = (pick % 2 && night.history.lastPlayed()) || night.history.undoable();
  return undoOrRedo(night, `undo ${run?.label}`, (how) => night.vault.undo({ ...how, id: run?.id }));
};

const redo: Step = (night) =>
  undoOrRedo(night, `redo ${night.history.redoable()?.label}`, (how) => night.vault.redo(how));

const undoAndRedo: Step = async (night, pick) => {
  const [state, runs] = [stateOf(night.vault), night.history.runs().filter(isPlay)];
  const { status } = await undo(night, pick);
  if (status !== "done") return;
  await redo(night, pick);
  expect(
    night.history
      .runs()
      .filter(isPlay)
      .map(({ id }) => id),
    "Redo brings back what Undo took"
  ).toEqual(runs.map(({ id }) => id));
  if (!night.byHand.size) expect(stateOf(night.vault), "Redo writes what Undo took").toEqual(state);
};

const abandon: Step = async (night, pick) => {
  const open = newest(night, pick);
  if (open)
    await night.attempt(`abandon ${open.outcome.label}`, (how) => night.session.abandon(night.campaign, open.id, how));
};

const rename: Step = async (night, pick) => {
  const cards = night.parties().flatMap((card) => [card, ...card.party.members.map((member) => night.card(member))]);
  const paths = cards.map(({ home }) => home.path).filter((path) => night.unplayed.text(path) !== undefined);
  const from = oneOf(paths, pick);
  if (!from) return;
  const to = from.replace(/\.md$/, `${RENAMED}.md`);
  await night.attempt(`rename ${from}`, () => night.vault.rename(from, to));
  await night.unplayed.rename(from, to);
};

const restart: Step = async (night) => {
  night.log.push("restart");
  const before = inSight(night);
  await night.vault.restart();
  expect(inSight(night), "A restart changes nothing in sight").toEqual(before);
};

/** Each step, how often it is taken, and what it may take back. */
export const STEPS: Record<string, [weight: number, step: Step, mayLose?: Loss]> = {
  wholeDay: [3, (night, pick) => playDay(night, pick, false)],
  toPause: [5, (night, pick) => playDay(night, pick, true)],
  roll: [1, roll],
  goOn: [6, goOnAndRoll],
  otherRule: [5, otherRule],
  editSupply: [2, editSupply],
  drawRoute: [2, drawRoute],
  editByHand: [1, editByHand],
  typeProse: [2, typeProse],
  back: [3, back, "play"],
  overrule: [4, overrule, "play"],
  undo: [2, (night) => undo(night, 0), "anything"],
  undoDay: [2, async (night) => night.history.lastPlayed() && undo(night, 1), "play"],
  redo: [3, redo],
  undoAndRedo: [1, undoAndRedo],
  abandon: [1, abandon, "play"],
  rename: [1, rename],
  restart: [2, restart],
};

export async function undoEverything(night: Night, afterEach: () => void) {
  for (let left = 200; night.waiting.length || night.history.undoable(); left--) {
    expect(left, "Undo comes to an end").toBeGreaterThan(0);
    await (night.history.undoable() ? undo(night, 0) : abandon(night, 0));
    afterEach();
  }
}
