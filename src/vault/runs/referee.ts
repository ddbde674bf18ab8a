import type { Campaign } from "../../engine/campaign";
import type { Outcome } from "../../engine/outcome";
import { play, PlayOptions } from "../../engine/play";
import { Script, withEdit } from "../../engine/script";
import { FileTrouble, Mirror } from "../notes/mirror";
import type { Run, Verdict } from "../result";
import { OpenRuns } from "./open-runs";
import { Plan, runPlan } from "./plan";
import { newId, Scribe } from "./scribe";

export interface How {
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

export const nothing = (message: string): Verdict => ({ status: "nothing", message });

const isIdle = ({ lines, edits }: Plan): boolean =>
  !lines.length && edits.every((edit) => !edit.keys.length && !edit.text && edit.made === undefined);

/** Plays scripts against the notes on disk, and sees each to its commit or its next pause. */
export class Referee {
  readonly open: OpenRuns;

  constructor(private readonly mirror: Mirror, private readonly realDice?: () => PlayOptions["realDice"]) {
    this.open = new OpenRuns(mirror, (campaign, script) => this.replay(campaign, script));
  }

  replay(campaign: Campaign, script: Script, { unattended }: How = {}): Outcome {
    const ledger = this.mirror.journal.of(campaign.folder);
    return play(campaign, script, {
      unattended,
      realDice: unattended ? "none" : this.realDice?.(),
      lastAnswer: (memory) => ledger.lastAnswer(memory),
      changedLater: (hex, party, day) => ledger.changedLater(hex, party, day),
    });
  }

  async play(scribe: Scribe, script: Script, how: How, id = newId(scribe.now)): Promise<Verdict> {
    const outcome = await this.playFromDisk(scribe, script, how);
    if (outcome.status === "paused") return { status: "paused", open: await this.open.keep(scribe, id, outcome) };
    if (outcome.status !== "done")
      return { status: outcome.status, message: outcome.problem.message, problem: outcome.problem };
    const run = await this.commit(scribe, runPlan(this.mirror, scribe.campaign, outcome), id);
    if (run) this.open.forget(scribe.campaign, id);
    else await this.open.drop(scribe, id);
    const { action } = script;
    if (action.is === "edit") {
      await this.open.revise(scribe, (paused) =>
        action.edits.reduce((sofar, { thing, stat }) => withEdit(sofar, thing, stat), paused)
      );
    }
    return { status: "done", run, outcome };
  }

  async commit(scribe: Scribe, plan: Plan, id?: string): Promise<Run | undefined> {
    return isIdle(plan) ? undefined : scribe.commit(plan, id);
  }

  async resume(scribe: Scribe, id: string, script: Script, how: How): Promise<Verdict> {
    const finished = scribe.ledger.find(id);
    if (finished && finished.state !== "undone") return { status: "done", run: finished };
    if (!this.open.find(scribe.campaign, id)) return nothing("That run is no longer waiting.");
    return this.play(scribe, script, how, id);
  }

  async undo(scribe: Scribe, { id }: How): Promise<Verdict> {
    const entry = scribe.ledger.lastStanding();
    if (!entry) return nothing("There is nothing to undo.");
    if (id !== undefined && id !== entry.record.id) return nothing("Only the last run can be undone.");
    return { status: "done", run: await scribe.undo(entry) };
  }

  async redo(scribe: Scribe, { id }: How): Promise<Verdict> {
    const entry = scribe.ledger.nextUndone();
    if (!entry) return nothing("There is nothing to redo.");
    if (id !== undefined && id !== entry.record.id) return nothing("Only the run undone last can be redone.");
    return { status: "done", run: await scribe.redo(entry) };
  }

  async amend(scribe: Scribe, id: string, script: Script, how: How): Promise<Verdict> {
    if (scribe.ledger.undoable()?.id !== id) return nothing("Only the dice of the last run can be changed.");
    await this.undo(scribe, { id });
    const verdict = await this.play(scribe, script, how);
    if ("problem" in verdict) await this.redo(scribe, { id });
    return verdict;
  }

  /** Plays again whenever a note to be written turns out to differ from the text that was played from. */
  private async playFromDisk(scribe: Scribe, script: Script, how: How): Promise<Outcome> {
    for (let tries = 0; tries < REPLAYS; tries++) {
      const { version } = this.mirror;
      const outcome = this.replay(scribe.campaign, script, how);
      const paths = "problem" in outcome ? [outcome.problem.path] : outcome.homes.map(({ path }) => path);
      const notes = "problem" in outcome ? paths.filter((path) => this.mirror.text(path) !== undefined) : paths;
      await this.mirror.freshen(notes.map((path) => this.mirror.shelf.index.asSpelled(path)));
      if (this.mirror.version === version) return outcome;
    }
    throw new FileTrouble("The notes kept changing while the run was played.");
  }
}
