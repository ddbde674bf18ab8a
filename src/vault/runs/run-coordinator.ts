import type { Campaign } from "../../engine/campaign";
import type { Outcome } from "../../engine/outcome";
import { play, PlayOptions } from "../../engine/play";
import { Script, withEdit } from "../../engine/script";
import { FileError, VaultCache } from "../notes/vault-cache";
import type { Run, ResultStatus } from "../result";
import { OpenRuns } from "./open-runs";
import { RunPlan, runPlan } from "./plan";
import { newId, RunWriter } from "./run-writer";

export interface RunOptions {
  /** By default, whoever is playing. */
  party?: string;
  seed?: number;
  given?: Script["given"];
  /** Asks take their defaults, and pauses are skipped. */
  unattended?: boolean;
  /** Where the GM has since changed what is to be written, leave that and do the rest. */
  keepEdits?: boolean;
  /** For undo and redo: only if this run is next. */
  id?: string;
}

const REPLAYS = 5;

export const nothing = (message: string): ResultStatus => ({ status: "nothing", message });

const isIdle = ({ lines, edits }: RunPlan): boolean =>
  !lines.length && edits.every((edit) => !edit.keys.length && !edit.text && edit.made === undefined);

/** Plays scripts against the notes on disk, and sees each to its commit or its next pause. */
export class RunCoordinator {
  readonly open: OpenRuns;

  constructor(private readonly cache: VaultCache, private readonly realDice?: () => PlayOptions["realDice"]) {
    this.open = new OpenRuns(cache, (campaign, script) => this.replay(campaign, script));
  }

  replay(campaign: Campaign, script: Script, { unattended }: RunOptions = {}): Outcome {
    const runIndex = this.cache.journal.of(campaign.folder);
    return play(campaign, script, {
      unattended,
      realDice: unattended ? "none" : this.realDice?.(),
      lastAnswer: (memory) => runIndex.lastAnswer(memory),
      changedLater: (hex, party, day) => runIndex.changedLater(hex, party, day),
    });
  }

  async play(writer: RunWriter, script: Script, how: RunOptions, id = newId(writer.now)): Promise<ResultStatus> {
    const outcome = await this.playFromDisk(writer, script, how);
    if (outcome.status === "paused") return { status: "paused", open: await this.open.keep(writer, id, outcome) };
    if (outcome.status !== "done")
      return { status: outcome.status, message: outcome.problem.message, problem: outcome.problem };
    const run = await this.commit(writer, runPlan(this.cache, writer.campaign, outcome), id);
    if (run) this.open.forget(writer.campaign, id);
    else await this.open.drop(writer, id);
    const { action } = script;
    if (action.is === "edit") {
      await this.open.revise(writer, (paused) =>
        action.edits.reduce((sofar, { thing, stat }) => withEdit(sofar, thing, stat), paused)
      );
    }
    return { status: "done", run, outcome };
  }

  async commit(writer: RunWriter, plan: RunPlan, id?: string): Promise<Run | undefined> {
    return isIdle(plan) ? undefined : writer.commit(plan, id);
  }

  async resume(writer: RunWriter, id: string, script: Script, how: RunOptions): Promise<ResultStatus> {
    const finished = writer.runIndex.find(id);
    if (finished && finished.state !== "undone") return { status: "done", run: finished };
    if (!this.open.find(writer.campaign, id)) return nothing("That run is no longer waiting.");
    return this.play(writer, script, how, id);
  }

  async undo(writer: RunWriter, { id }: RunOptions): Promise<ResultStatus> {
    const entry = writer.runIndex.lastStanding();
    if (!entry) return nothing("There is nothing to undo.");
    if (id !== undefined && id !== entry.record.id) return nothing("Only the last run can be undone.");
    return { status: "done", run: await writer.undo(entry) };
  }

  async redo(writer: RunWriter, { id }: RunOptions): Promise<ResultStatus> {
    const entry = writer.runIndex.nextUndone();
    if (!entry) return nothing("There is nothing to redo.");
    if (id !== undefined && id !== entry.record.id) return nothing("Only the run undone last can be redone.");
    return { status: "done", run: await writer.redo(entry) };
  }

  async amend(writer: RunWriter, id: string, script: Script, how: RunOptions): Promise<ResultStatus> {
    if (writer.runIndex.undoable()?.id !== id) return nothing("Only the dice of the last run can be changed.");
    await this.undo(writer, { id });
    const verdict = await this.play(writer, script, how);
    if ("problem" in verdict) await this.redo(writer, { id });
    return verdict;
  }

  /** Plays again whenever a note to be written turns out to differ from the text that was played from. */
  private async playFromDisk(writer: RunWriter, script: Script, how: RunOptions): Promise<Outcome> {
    for (let tries = 0; tries < REPLAYS; tries++) {
      const { version } = this.cache;
      const outcome = this.replay(writer.campaign, script, how);
      const paths = "problem" in outcome ? [outcome.problem.path] : outcome.homes.map(({ path }) => path);
      const notes = "problem" in outcome ? paths.filter((path) => this.cache.text(path) !== undefined) : paths;
      await this.cache.freshen(notes.map((path) => this.cache.lookup.index.asSpelled(path)));
      if (this.cache.version === version) return outcome;
    }
    throw new FileError("The notes kept changing while the run was played.");
  }
}
