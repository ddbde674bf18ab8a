import { joined } from "../../common/wording";
import type { Campaign } from "../../engine/campaign";
import type { Outcome } from "../../engine/outcome";
import { play, PlayOptions } from "../../engine/play";
import type { Part, Script } from "../../engine/script";
import { Entry, isPlay } from "../journal/entry";
import type { PartOfRun, RunRecord } from "../journal/record";
import { FileError, VaultCache } from "../notes/vault-cache";
import type { OpenRun, Run, ResultStatus } from "../result";
import { joinParts } from "./join-parts";
import { hasBegun, OpenRuns } from "./open-runs";
import { isIdle, linesPlan, RunPlan, runPlan } from "./plan";
import { newId, RunWriter } from "./run-writer";
import { Taken, Timeline } from "./timeline";

export interface RunOptions {
  /** By default, whoever is playing. */
  party?: string;
  seed?: number;
  given?: Script["given"];
  /** Asks take their defaults, and pauses are skipped. */
  unattended?: boolean;
  /** Where the GM has since changed what is to be written, leave that and do the rest. */
  keepEdits?: boolean;
  /** For an overrule: the rules that were run in later pauses are not run again. */
  dropInner?: boolean;
  /** For undo and redo: only if this run is next. */
  id?: string;
}

const REPLAYS = 5;

export const nothing = (message: string): ResultStatus => ({ status: "nothing", message });

/** The stop that some taken records were made at. They were made after the run's end if it is absent. */
interface Interlude {
  stop?: Part;
  taken: Taken[];
}

function interludesOf(id: string, taken: Taken[]): Interlude[] {
  const interludes: Interlude[] = [];
  for (const each of taken) {
    const { runId, record } = each.entry;
    if (runId !== id) interludes[interludes.length - 1].taken.push(each);
    else interludes.push({ stop: stopOf(record), taken: [] });
  }
  return interludes.filter((interlude) => interlude.taken.length);
}

const stopOf = ({ part, script }: RunRecord): Part | undefined =>
  part?.waits ? script?.parts.slice(-1)[0] : undefined;

const isOverruled = ({ record }: Entry, { faces }: Script): boolean =>
  record.lines.some(({ roll }) => roll?.dice.some(({ key, face }) => faces[key] !== face));

/** The script with the parts of this run that are in the notes now. */
function withStandingParts({ runIndex }: RunWriter, id: string, script: Script): Script {
  const count = runIndex.partsOf(id).pop()?.record.script?.parts.length ?? 0;
  return { ...script, parts: script.parts.slice(0, count) };
}

function placeAfter({ runIndex }: RunWriter, id: string, { followsEdits }: Outcome): PartOfRun {
  const previous = runIndex.partsOf(id).pop();
  if (!previous) return { of: id };
  const between = runIndex.standingFrom(previous).slice(1);
  const headed = between.some(
    ({ path, record }) => path === previous.path && (isPlay(record) || record.lines.length > 0)
  );
  return { of: id, resumes: true, headed: headed || undefined, followsEdits: followsEdits || undefined };
}

function nameOthers(writer: RunWriter, id: string, entries: Entry[]): void {
  const others = new Map(entries.filter(({ runId }) => runId !== id).map(({ runId, record }) => [runId, record.label]));
  if (others.size)
    writer.notices.push(`Also taken back: ${joined([...others.values()].map((label) => `“${label}”`))}.`);
}

/** Plays scripts against the notes on disk, and sees each to its commit or its next pause. */
export class RunCoordinator {
  readonly open: OpenRuns;

  constructor(private readonly cache: VaultCache, private readonly realDice?: () => PlayOptions["realDice"]) {
    this.open = new OpenRuns(cache, (campaign, script) => this.replay(campaign, script));
  }

  replay(campaign: Campaign, script: Script, { unattended }: RunOptions = {}, stopAt?: string[]): Outcome {
    const runIndex = this.cache.journal.of(campaign.folder);
    return play(campaign, script, {
      unattended,
      stopAt,
      realDice: unattended ? "none" : this.realDice?.(),
      lastAnswer: (memory) => runIndex.lastAnswer(memory),
      changedLater: (hex, party, day) => runIndex.changedLater(hex, party, day),
    });
  }

  async play(writer: RunWriter, script: Script, how: RunOptions, id = newId(writer.now)): Promise<ResultStatus> {
    const last = writer.runIndex.lastStanding();
    const result = await this.advance(writer, id, script, how);
    const latest = writer.runIndex.lastStanding();
    if (latest && latest.record.id !== last?.record.id) await writer.tidy(isPlay(latest.record));
    return result;
  }

  async commit(writer: RunWriter, plan: RunPlan): Promise<Run | undefined> {
    return isIdle(plan) ? undefined : writer.commit(plan);
  }

  /** Goes on with a waiting run. A script that has gone back a stop, or has other faces, first takes parts of it back. */
  async resume(writer: RunWriter, id: string, script: Script, how: RunOptions): Promise<ResultStatus> {
    const parts = writer.runIndex.partsOf(id);
    const run = parts.length ? writer.runIndex.find(id) : undefined;
    if (run && !run.waiting) return { status: "done", run };
    const open = this.open.find(writer.campaign, id);
    if (!open) return nothing("That run is no longer waiting.");
    // A second click on the same button brings the script from before the first.
    if (script.parts.length !== open.outcome.script.parts.length) return { status: "paused", open };
    const overruled = parts.find((entry) => isOverruled(entry, script));
    if (overruled) return this.playAgain(writer, overruled, script, how);
    const passed = parts.find(({ record }) => (stopOf(record)?.stops ?? 0) > script.stops.length);
    if (passed) nameOthers(writer, id, await this.timeline(writer).undo(passed, "Going back"));
    return this.play(writer, withStandingParts(writer, id, script), how, id);
  }

  /** Takes back a waiting run, which Redo can then bring back. */
  async abandon(writer: RunWriter, id: string): Promise<ResultStatus> {
    const run = this.open.find(writer.campaign, id)?.run;
    if (run) return this.takeBack(writer, run);
    await this.open.drop(writer, id);
    return { status: "done" };
  }

  async undo(writer: RunWriter, { id }: RunOptions): Promise<ResultStatus> {
    const { runIndex } = writer;
    const [last, played] = [runIndex.undoable(), runIndex.lastPlayed()];
    if (!last) return nothing("There is nothing to undo.");
    const run = id === undefined ? last : [last, played].find((each) => each?.id === id);
    if (run) return this.takeBack(writer, run);
    return nothing(
      played?.waiting ? `“${played.label}” is waiting. Undo that first.` : "Only the last run can be undone."
    );
  }

  async redo(writer: RunWriter, { id }: RunOptions): Promise<ResultStatus> {
    const entries = writer.runIndex.nextUndone();
    if (!entries.length) return nothing("There is nothing to redo.");
    const [{ runId }] = entries;
    if (id !== undefined && id !== runId) return nothing("Only the run undone last can be redone.");
    await this.timeline(writer).redo(entries);
    await writer.tidyPauses();
    return { status: "done", run: writer.runIndex.find(runId) };
  }

  async amend(writer: RunWriter, id: string, script: Script, how: RunOptions): Promise<ResultStatus> {
    if (writer.runIndex.lastPlayed()?.id !== id) return nothing("Only the dice of the last run can be changed.");
    const parts = writer.runIndex.partsOf(id);
    return this.playAgain(
      writer,
      parts.find((entry) => isOverruled(entry, script)) ?? parts[parts.length - 1],
      script,
      how
    );
  }

  private timeline(writer: RunWriter): Timeline {
    return new Timeline(writer, (script) => this.playFromDisk(writer, script, { unattended: true }));
  }

  private async takeBack(writer: RunWriter, { id, label }: Run): Promise<ResultStatus> {
    nameOthers(writer, id, await this.timeline(writer).undo(writer.runIndex.partsOf(id)[0], `Undoing “${label}”`));
    await writer.tidyPauses();
    this.open.forget(writer.campaign, id);
    return { status: "done", run: writer.runIndex.find(id) };
  }

  /** Plays on to the next stop or the end, and writes what was played. `stops` are stopped at even if they are settled. */
  private async advance(
    writer: RunWriter,
    id: string,
    script: Script,
    how: RunOptions,
    stops: Part[] = []
  ): Promise<ResultStatus> {
    const outcome = await this.playFromDisk(
      writer,
      script,
      how,
      stops.map(({ at }) => at)
    );
    if ("problem" in outcome)
      return { status: outcome.status, message: outcome.problem.message, problem: outcome.problem };
    const { stuckIn } = outcome;
    const parts = writer.runIndex.partsOf(id);
    const stuck =
      stuckIn === undefined ? undefined : parts.find(({ record }) => (record.script?.parts.length ?? 0) > stuckIn);
    if (stuck) return this.playAgain(writer, stuck, script, how);
    const plan = runPlan(this.cache, writer.campaign, outcome);
    if (outcome.status === "paused") {
      const { part } = outcome;
      if (part && script.action.is === "run" && hasBegun(outcome) && !isIdle(plan)) {
        const finished = { ...part, stops: (stops.find(({ at }) => at === part.at) ?? part).stops };
        const next = { ...outcome.script, parts: [...script.parts, finished] };
        await writer.write({ ...plan, script: next, part: { ...placeAfter(writer, id, outcome), waits: true } }, id);
      } else await this.open.keep(writer, id, outcome);
      return this.standing(writer, id);
    }
    if (parts.length) {
      await writer.write({ ...plan, part: placeAfter(writer, id, outcome) }, id);
      await joinParts(writer, id, outcome.script);
    } else if (isIdle(plan)) await this.open.drop(writer, id);
    else await writer.write(plan, id);
    this.open.forget(writer.campaign, id);
    const run = writer.runIndex.partsOf(id).length ? writer.runIndex.find(id) : undefined;
    return {
      status: "done",
      run,
      outcome: run && parts.length ? { ...outcome, changes: run.changes, moves: run.moves } : outcome,
    };
  }

  private standing(writer: RunWriter, id: string): ResultStatus {
    const open = this.open.find(writer.campaign, id);
    return open ? { status: "paused", open } : { status: "done", run: writer.runIndex.find(id) };
  }

  /**
   * Takes a run back as far as this part and plays the script from there. What was done at each stop is done again when
   * the run comes to that stop, or else when it can go no further. If the script fails at once, all is put back.
   */
  private async playAgain(writer: RunWriter, from: Entry, changed: Script, how: RunOptions): Promise<ResultStatus> {
    const timeline = this.timeline(writer);
    const taken = await timeline.takeOut(from, `Undoing “${from.record.label}”`, true);
    // A whole run's record has the run's own id, which stays in use until it is cleared out.
    const id = from.record.part ? from.runId : newId(writer.now);
    const left = interludesOf(from.runId, taken);
    const goOn = (script: Script): Promise<ResultStatus> =>
      this.advance(
        writer,
        id,
        withStandingParts(writer, id, script),
        how,
        left.flatMap(({ stop }) => stop ?? [])
      );
    const last = writer.runIndex.lastStanding();
    let result = await goOn(changed);
    if ("problem" in result) {
      await timeline.putBack(taken);
      return result;
    }
    while (left.length) {
      const open: OpenRun | undefined = result.status === "paused" ? result.open : undefined;
      const at = open && this.stoppedAt(writer, open);
      const reached = left.findIndex(({ stop }) => stop !== undefined && stop.at === at);
      for (const { taken } of left.splice(0, reached + 1 || left.length)) await this.repeat(writer, taken, how);
      if (open && reached >= 0) result = await goOn(open.outcome.script);
    }
    await (writer.runIndex.lastStanding()?.record.id === last?.record.id ? writer.tidyPauses() : writer.tidy(true));
    return result.status === "paused" ? this.standing(writer, id) : result;
  }

  private stoppedAt({ runIndex }: RunWriter, { id }: OpenRun): string | undefined {
    const filed = runIndex.filedPauses().find(({ record }) => record.id === id && !runIndex.isSpent(record));
    return (filed ?? runIndex.partsOf(id).pop())?.record.script?.paused?.at;
  }

  /** Makes card edits again, and runs rules again with the dice and answers that they had. */
  private async repeat(writer: RunWriter, taken: Taken[], { dropInner }: RunOptions): Promise<void> {
    for (const each of taken) {
      const { runId, run } = each.entry;
      const { script, part, label } = run;
      if (each.again) await this.timeline(writer).makeAgain(each, false);
      else if (dropInner) writer.notices.push(`Also taken back: “${label}”.`);
      else if (!script) await writer.rewrite(each.entry, linesPlan(run, run.kind), false);
      else {
        const id = part ? runId : newId(writer.now);
        const result = await this.advance(writer, id, withStandingParts(writer, id, script), {
          unattended: !part?.waits,
        });
        if ("message" in result) writer.notices.push(`“${label}” could not be run again. ${result.message}`);
      }
    }
  }

  /** Plays again whenever a note to be written turns out to differ from the text that was played from. */
  private async playFromDisk(writer: RunWriter, script: Script, how: RunOptions, stopAt?: string[]): Promise<Outcome> {
    for (let tries = 0; tries < REPLAYS; tries++) {
      const { version } = this.cache;
      const outcome = this.replay(writer.campaign, script, how, stopAt);
      const paths = "problem" in outcome ? [outcome.problem.path] : outcome.homes.map(({ path }) => path);
      const notes = "problem" in outcome ? paths.filter((path) => this.cache.text(path) !== undefined) : paths;
      await this.cache.freshen(notes.map((path) => this.cache.lookup.index.asSpelled(path)));
      if (this.cache.version === version) return outcome;
    }
    throw new FileError("The notes kept changing while the run was played.");
  }
}
