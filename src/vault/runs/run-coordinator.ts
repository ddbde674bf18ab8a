import { nameKey } from "../../../grammar/names";
import type { Campaign } from "../../engine/campaign";
import type { Outcome } from "../../engine/outcome";
import { play, PlayOptions } from "../../engine/play";
import { continueScript, Part, Script } from "../../engine/script";
import { Entry, isPlay } from "../journal/entry";
import type { PartOfRun } from "../journal/record";
import { FileError, VaultCache } from "../notes/vault-cache";
import { withCurrentNames } from "../renamed-script";
import type { Run, ResultStatus } from "../result";
import { joinParts } from "./join-parts";
import { hasBegun, OpenRuns } from "./open-runs";
import { campaignsMadeBy } from "./homes";
import { isIdle, RunPlan, runPlan } from "./plan";
import { PlayAgain, stopOf } from "./play-again";
import { aboutInnerRuns, aboutUndoneDays, aboutWaitingRun, quotedLabels } from "./questions";
import type { RunOptions } from "./run-options";
import { newId, RunWriter } from "./run-writer";
import { Timeline } from "./timeline";

export type { RunOptions };

const REPLAYS = 5;

export const nothing = (message: string): ResultStatus => ({ status: "nothing", message });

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

/** One record of each run that was played among these, other than this one. */
function otherPlay(id: string, entries: Entry[]): Entry["record"][] {
  const others = entries.filter(({ runId, record }) => runId !== id && isPlay(record));
  return [...new Map(others.map(({ runId, record }) => [runId, record])).values()];
}

function nameOthers(writer: RunWriter, id: string, entries: Entry[]): void {
  const others = otherPlay(id, entries);
  if (others.length) writer.notices.push(`Also taken back: ${quotedLabels(others)}.`);
}

/** Plays scripts against the notes on disk, and sees each to its commit or its next pause. */
export class RunCoordinator {
  readonly open: OpenRuns;
  /** The parts that are being played again because their replay was stuck. */
  private readonly stuckParts = new Set<string>();

  constructor(private readonly cache: VaultCache, private readonly realDice?: () => PlayOptions["realDice"]) {
    this.open = new OpenRuns(cache, (campaign, script) => this.replay(campaign, script));
  }

  replay(campaign: Campaign, script: Script, { unattended, pauses }: RunOptions = {}, stopAt?: string[]): Outcome {
    const runIndex = this.cache.journal.of(campaign.folder);
    return play(campaign, withCurrentNames(script, campaign), {
      unattended,
      pauses,
      stopAt,
      realDice: unattended ? "none" : this.realDice?.(),
      lastAnswer: (memory) => runIndex.lastAnswer(memory),
      changedLater: (hex, party, day) => runIndex.changedLater(hex, party, day),
    });
  }

  async play(writer: RunWriter, script: Script, how: RunOptions, id = newId(writer.now)): Promise<ResultStatus> {
    const last = writer.runIndex.lastStanding();
    const result = await this.advance(writer, id, script, how);
    await writer.tidySince(last);
    const outcome = result.status === "done" ? result.outcome : undefined;
    return (outcome?.status === "done" && outcome.resumes && (await this.goOnAfter(writer, outcome, how))) || result;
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
    if (overruled) return this.overrule(writer, overruled, script, how);
    const passed = parts.find(({ record }) => (stopOf(record)?.stops ?? 0) > script.stops.length);
    if (passed) nameOthers(writer, id, await this.timeline(writer).undo(passed, "Going back"));
    return this.play(writer, script, how, id);
  }

  /** Takes back a waiting run, which Redo can then bring back. */
  async abandon(writer: RunWriter, id: string): Promise<ResultStatus> {
    const run = this.open.find(writer.campaign, id)?.run;
    if (run) return this.takeBack(writer, run);
    await this.open.drop(writer, id);
    return { status: "done" };
  }

  async undo(writer: RunWriter, { id, ask, confirmed }: RunOptions): Promise<ResultStatus> {
    const { runIndex } = writer;
    const [last, played] = [runIndex.undoable(), runIndex.lastPlayed()];
    if (!last) return nothing("There is nothing to undo.");
    const run = id === undefined ? last : [last, played].find((each) => each?.id === id);
    if (!run)
      return nothing(
        played?.waiting ? `“${played.label}” is waiting. Undo that first.` : "Only the last run can be undone."
      );
    if (!ask || !isPlay(run)) return this.takeBack(writer, run);
    // A run that has written nothing yet is no step of Undo, but its answers were given for the notes as they are.
    const unwritten = this.open.list(writer.campaign).filter((open) => !open.run && hasBegun(open.outcome));
    const waiting = run.waiting ? run : unwritten[0]?.outcome;
    if (waiting && !confirmed) return aboutWaitingRun(waiting);
    for (const open of unwritten) await this.open.drop(writer, open.id);
    return this.takeBack(writer, run);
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
    return this.overrule(
      writer,
      parts.find((entry) => isOverruled(entry, script)) ?? parts[parts.length - 1],
      script,
      how
    );
  }

  finishInterrupted(writer: RunWriter, beforeUndo: boolean): Promise<Run | undefined> {
    return this.timeline(writer).finishInterrupted(beforeUndo);
  }

  private timeline(writer: RunWriter): Timeline {
    return new Timeline(writer, (script) => this.playFromDisk(writer, script, { unattended: true }));
  }

  /** Goes on from the pause at which the party of this run waits, if it waits at one. */
  private async goOnAfter(
    writer: RunWriter,
    { party, script }: Outcome,
    how: RunOptions
  ): Promise<ResultStatus | undefined> {
    const own = this.open
      .list(writer.campaign)
      .filter(({ outcome }) => nameKey(outcome.party ?? "") === nameKey(party ?? ""));
    for (const { id, outcome } of own.reverse()) {
      if (outcome.status === "paused" && outcome.pause.is === "wait")
        return this.play(writer, { ...continueScript(outcome.script, outcome.pause), given: script.given }, how, id);
    }
    return undefined;
  }

  private async takeBack(writer: RunWriter, { id, label }: Run): Promise<ResultStatus> {
    const [first] = writer.runIndex.partsOf(id);
    // Once a campaign is gone, the journal in its folder would count as part of the campaign around it.
    const inner = campaignsMadeBy(first.run.edits)
      .filter((folder) => folder !== writer.campaign.folder)
      .map((folder) => new RunWriter(this.cache, folder, writer.now));
    const played = inner.find(({ runIndex }) => runIndex.lastStanding());
    if (played)
      return nothing(`${played.campaign.name} has been played or changed since “${label}” made it. Undo that first.`);
    nameOthers(
      writer,
      id,
      await this.timeline(writer).undo(first, `Undoing “${label}”`, async () => {
        for (const each of inner) await each.tidy(true);
      })
    );
    await writer.tidyPauses();
    this.open.forget(writer.campaign, id);
    return { status: "done", run: writer.runIndex.find(id) };
  }

  /** Plays on to the next stop or the end, and writes what was played. `stops` are stopped at even if they are settled. */
  private async advance(
    writer: RunWriter,
    id: string,
    given: Script,
    how: RunOptions,
    stops: Part[] = []
  ): Promise<ResultStatus> {
    const script = withStandingParts(writer, id, given);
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
    if (stuck) return this.playStuckPart(writer, stuck, script, how);
    const plan = runPlan(this.cache, writer.campaign, outcome);
    const writes = !isIdle(plan) && (outcome.status === "done" || (script.action.is === "run" && hasBegun(outcome)));
    const question = writes && how.ask && !how.confirmed && isPlay(plan) && aboutUndoneDays(writer.runIndex, outcome);
    if (question) return question;
    if (outcome.status === "paused") {
      const { part } = outcome;
      if (part && writes) {
        const finished = { ...part, stops: (stops.find(({ at }) => at === part.at) ?? part).stops };
        const next = { ...outcome.script, parts: [...script.parts, finished] };
        await writer.write({ ...plan, script: next, part: { ...placeAfter(writer, id, outcome), waits: true } }, id);
        // A pause that was filed in another note would otherwise pass for the run's latest script.
        await this.open.drop(writer, id);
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

  private async overrule(writer: RunWriter, from: Entry, script: Script, how: RunOptions): Promise<ResultStatus> {
    const later = writer.runIndex.standingFrom(from);
    const inner = otherPlay(from.runId, later);
    if (inner.length && how.ask && how.dropInner === undefined) return aboutInnerRuns(inner);
    const question = how.ask && !how.confirmed && aboutUndoneDays(writer.runIndex, from.record);
    if (question) return question;
    const result = await this.playAgain(writer, from, script, how);
    if (how.dropInner && !("problem" in result)) nameOthers(writer, from.runId, later);
    return result;
  }

  /** A part that has just been played again must replay. If it does not, trying once more would go on for ever. */
  private async playStuckPart(writer: RunWriter, part: Entry, script: Script, how: RunOptions): Promise<ResultStatus> {
    const key = `${part.runId} ${writer.runIndex.partsOf(part.runId).indexOf(part)}`;
    if (this.stuckParts.has(key)) throw new Error(`“${part.record.label}” does not replay as it was played.`);
    this.stuckParts.add(key);
    return this.playAgain(writer, part, script, how).finally(() => this.stuckParts.delete(key));
  }

  private async playAgain(writer: RunWriter, from: Entry, script: Script, how: RunOptions): Promise<ResultStatus> {
    const again = new PlayAgain(writer, this.timeline(writer), this.advance.bind(this, writer), { ...how, ask: false });
    const result = await again.from(from, script);
    return result.status === "paused" ? this.standing(writer, result.open.id) : result;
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
