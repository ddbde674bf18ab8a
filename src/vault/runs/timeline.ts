import { nameKey } from "../../../grammar/names";
import type { Campaign } from "../../engine/campaign";
import type { Change, Outcome, ThingRef } from "../../engine/outcome";
import type { Script } from "../../engine/script";
import { thingCard } from "../../engine/views/cards";
import { withWorld } from "../../engine/world/with-world";
import { orElse } from "../../language/problem";
import { reversedKey, withKeys } from "../edits/keys";
import { highestIn, revisionIn, revisionOf } from "../homes/revision";
import { Entry, isPlay } from "../journal/entry";
import type { Run } from "../result";
import { shifted } from "./fitted";
import { isIdle, runPlan } from "./plan";
import type { RunWriter } from "./run-writer";

/** A record that was taken out of the notes. A card edit or stocking has the script that makes it again. */
export interface Taken {
  entry: Entry;
  again?: Script;
}

const canBeMadeAgain = ({ record }: Entry): boolean => !isPlay(record) && record.script !== undefined;
const byNumber = (a: Entry, b: Entry): number => a.record.number - b.record.number;
const pathsOf = ({ run }: Entry): string[] => run.edits.map(({ path }) => path);

/**
 * Undoes and redoes play beneath the card edits that were made after it. Those edits are taken out first and made again
 * afterwards, so the journal is always a straight line of writes, each starting from what the one before it left.
 */
export class Timeline {
  constructor(private readonly writer: RunWriter, private readonly replay: (script: Script) => Promise<Outcome>) {}

  /** Takes back this record and, if it is play, all the play after it. `prepare` runs once nothing is in the way. */
  async undo(first: Entry, doing: string, prepare?: () => Promise<void>): Promise<Entry[]> {
    const taken = await this.takeOut(first, doing, false, prepare);
    for (const each of taken) if (each.again) await this.makeAgain(each, true);
    return taken.flatMap(({ entry, again }) => (again ? [] : entry));
  }

  /** As `undo`, but leaves the edits out too, for the caller to make again. Gives all that went, oldest first. */
  async takeOut(first: Entry, doing: string, toPlayAgain: boolean, prepare?: () => Promise<void>): Promise<Taken[]> {
    const { writer } = this;
    const later = writer.runIndex.standingFrom(first);
    const undone = isPlay(first.record) ? later.filter(({ record }) => isPlay(record)) : [first];
    const lifted = this.editsAbove(undone, toPlayAgain);
    const newestFirst = [...undone, ...lifted].sort(byNumber).reverse();
    const last = undone[undone.length - 1];
    // Whatever was changed in a pause was meant to be, so only changes made after a run's end are asked about.
    const asked = last.record.part?.waits ? undefined : last;
    await writer.check(newestFirst, true, doing, asked);
    await prepare?.();
    const group = undone.length > 1 ? first.record.id : undefined;
    const taken: Taken[] = [];
    let asTyped: Change[] = [];
    for (const entry of newestFirst) {
      const again = lifted.includes(entry) ? this.scriptToRepeat(entry) : undefined;
      // All the parts of a run treat a typed number alike: either each moves it or, if the GM says so, none does.
      if (entry === asked && !toPlayAgain && writer.keepEdits) asTyped = writer.typedOver(entry);
      if (again) await writer.undo(entry, true, { liftedFor: first.record.id, script: again });
      else
        await writer.undo(entry, toPlayAgain || entry !== asked || group !== undefined, { undoneWith: group }, asTyped);
      taken.unshift({ entry, again });
    }
    return taken;
  }

  async redo(entries: Entry[]): Promise<void> {
    const { writer } = this;
    const [first] = entries;
    const again = canBeMadeAgain(first) && this.isOutOfDate(first) ? first.run.script : undefined;
    const lifted = this.editsAbove(entries, false).reverse();
    const asked = entries.length === 1 && !first.record.part && !again ? first : undefined;
    await writer.check(entries, false, `Redoing “${first.record.label}”`, asked, lifted);
    const taken: Taken[] = entries.map((entry) => ({ entry, again }));
    for (const entry of lifted) {
      const script = this.scriptToRepeat(entry);
      taken.push({ entry, again: script });
      await writer.undo(entry, true, { liftedFor: "", script });
    }
    await this.putBack(taken, asked);
  }

  /**
   * Finishes what was cut short: the record that was being written, the rest of an undo that spans several, and the
   * edits that were out of its way. Gives the run that was finished, in the state that it was found in.
   */
  async finishInterrupted(beforeUndo: boolean): Promise<Run | undefined> {
    const { writer } = this;
    const isLifted = ({ record }: Entry): boolean => record.liftedFor !== undefined;
    const [cut] = writer.runIndex.interrupted();
    const mark = [...(cut ? [cut] : []), ...writer.runIndex.inState("undone")].find(isLifted)?.record.liftedFor;
    const first = writer.runIndex.entry(mark ?? cut?.record.undoneWith ?? "");
    const finished = await writer.finishInterrupted(beforeUndo);
    if ((mark === undefined && !first) || writer.runIndex.interrupted().length) return finished;
    if (first && writer.entry(first.record.id).stands) {
      await this.takeOut(writer.entry(first.record.id), `Finishing the undo of “${first.record.label}”`, false);
    }
    const lastPlay = writer.runIndex.lastStandingPlay()?.record.number ?? 0;
    for (const entry of writer.runIndex.inState("undone").filter(isLifted)) {
      await this.makeAgain({ entry, again: entry.run.script }, entry.record.number > lastPlay);
    }
    if (!finished) writer.notices.push("Finished an undo or redo that had been interrupted.");
    if (first && first.record.number > lastPlay) return { ...first.run, id: first.runId, state: "undoing" };
    return cut && isLifted(cut) ? undefined : finished;
  }

  async putBack(taken: Taken[], asked?: Entry): Promise<void> {
    for (const each of [...taken].sort((a, b) => byNumber(a.entry, b.entry))) {
      if (each.again) await this.makeAgain(each, true);
      else await this.writer.redo(this.writer.entry(each.entry.record.id), each.entry !== asked);
    }
  }

  /** Makes an edit again on the notes as they are now, either at its old place in the order or as the latest. */
  async makeAgain({ entry, again }: Taken, inPlace: boolean): Promise<void> {
    const { writer } = this;
    if (!again) return;
    const { id, label, party, day, date } = entry.record;
    const { path, record } = writer.runIndex.entry(id) ?? entry;
    const { liftedFor } = record;
    const outcome = await this.replay(this.withNumbersShifted(again, entry));
    if (outcome.status !== "done") {
      if (liftedFor !== undefined) await writer.file(path, { ...record, liftedFor: undefined });
      const reason = "problem" in outcome ? ` ${outcome.problem.message}` : "";
      return void writer.notices.push(`“${label}” was taken back too.${reason}`);
    }
    const revision = (inPlace && highestIn(entry)) || undefined;
    const plan = { ...runPlan(writer.cache, writer.campaign, outcome, revision), label, party, day, date, liftedFor };
    if (isIdle(plan)) await writer.discard(entry.path, id);
    else await writer.rewrite(entry, plan, inPlace);
  }

  /** The standing edits that were made after these records and to the same notes, oldest first. */
  private editsAbove(entries: Entry[], everyEdit: boolean): Entry[] {
    const paths = new Set(entries.flatMap(pathsOf));
    return this.writer.runIndex.standingFrom(entries[0]).filter((entry) => {
      if (!canBeMadeAgain(entry) || entries.includes(entry)) return false;
      const isAbove = (everyEdit && entry.record.kind === "edit") || pathsOf(entry).some((path) => paths.has(path));
      if (isAbove) for (const path of pathsOf(entry)) paths.add(path);
      return isAbove;
    });
  }

  private isOutOfDate({ run }: Entry): boolean {
    const { notes } = this.writer.cache.lookup;
    return run.edits.some((edit) => revisionOf(notes.get(edit.path)) !== revisionIn(edit, "before"));
  }

  /** An edit's script with the names that its things have now, and without what has been typed over it since. */
  private scriptToRepeat({ run }: Entry): Script | undefined {
    const { campaign, cache } = this.writer;
    const { script } = run;
    if (script?.action.is !== "edit") return script;
    const edits = script.action.edits.flatMap((edit) => {
      const written = run.edits.find(({ thing }) => thing?.kind === edit.thing.kind && thing.name === edit.thing.name);
      if (!written) return edit;
      const keys = written.keys.filter(({ key }) => nameKey(key) === edit.stat).map(reversedKey);
      const isNumber = run.changes.some(({ key, after }) => key === edit.stat && typeof after === "number");
      if (!isNumber && withKeys(written.path, cache.text(written.path) ?? "", keys).conflicts.length) return [];
      return { ...edit, thing: campaign.thingHomedAt(written.path) ?? edit.thing };
    });
    return { ...script, action: { is: "edit", edits } };
  }

  /** An edit of a number is made again as the same gain or loss, so that a day's food is counted just once. */
  private withNumbersShifted(script: Script, { run }: Entry): Script {
    const { campaign } = this.writer;
    if (script.action.is !== "edit") return script;
    const edits = script.action.edits.map((edit) => {
      const card = thingCard(campaign, edit.thing);
      const change = run.changes.find(({ key, path }) => key === edit.stat && path === card?.home.path);
      const now = storedValue(campaign, edit.thing, edit.stat);
      const moved = change && edit.answer !== null ? shifted(campaign, change, now, 1) : undefined;
      return moved === undefined ? edit : { ...edit, answer: String(moved) };
    });
    return { ...script, action: { is: "edit", edits } };
  }
}

/** A stat's own value, without what effects add to it. */
function storedValue(campaign: Campaign, ref: ThingRef, key: string): unknown {
  return withWorld(campaign, undefined, (world) => {
    const thing = world.thing(ref);
    const stat = thing?.kind.stats.get(key);
    return thing && stat && orElse(() => world.read(thing, stat), undefined);
  });
}
