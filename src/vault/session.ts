import type { Moment } from "moment";
import { newSeed } from "../dice/random";
import type { Campaign } from "../engine/campaign";
import type { Outcome, ThingRef } from "../engine/outcome";
import type { PlayOptions } from "../engine/play";
import { Action, newScript, Script } from "../engine/script";
import { thingCard } from "../engine/views/cards";
import { Failure, Problem } from "../language/problem";
import { copyRulebook, createAll, createStarter } from "./built-ins";
import type { VaultFiles } from "./files";
import { campaignToUndoIn } from "./runs/undo-origin";
import { mismatchesIn } from "./homes/check";
import { keepHomes } from "./homes/keep";
import { Mismatch, refusalFor } from "./homes/mismatch";
import { restorationFor, restoreHomes } from "./homes/restore";
import { aboutRivals, letStand } from "./homes/two-devices";
import type { History } from "./journal/run-index";
import { LiveVault } from "./live-vault";
import { fileProblems } from "./problems";
import type { CampaignRef, OpenRun, RunQuestion, Result, Run, TextEdit, ResultStatus } from "./result";
import { homeEdit } from "./runs/homes";
import { actionKey } from "./runs/open-runs";
import { editsPlan, linesPlan, textEdits } from "./runs/plan";
import { nothing, RunCoordinator, RunOptions } from "./runs/run-coordinator";
import { RunWriter } from "./runs/run-writer";
import type { VaultCache } from "./notes/vault-cache";

export type { History, RunOptions };

export interface SessionOptions {
  realDice?(): PlayOptions["realDice"];
  /** The real time, in the GM's time zone. The core has no `moment` of its own, so the plugin can use the app's. */
  now(): Moment;
  seed?(): number;
}

/** Plays campaigns in a live vault. Whatever writes is queued, and answers with a `Result` in place of throwing. */
export class Session {
  readonly vault: LiveVault;
  private readonly cache: VaultCache;
  private readonly coordinator: RunCoordinator;
  private readonly starting = new Map<string, Promise<Result>>();

  constructor(files: VaultFiles, private readonly options: SessionOptions) {
    this.vault = new LiveVault(
      files,
      () => options.now(),
      () => options.realDice?.()
    );
    this.cache = this.vault.cache;
    this.coordinator = this.vault.coordinator;
  }

  history(campaign: CampaignRef): History {
    return this.cache.journal.of(campaign.folder);
  }

  scriptFor(action: Action, { seed, party, given }: RunOptions): Script {
    return newScript(action, seed ?? this.options.seed?.() ?? newSeed(), { party, given });
  }

  /** Plays without writing. */
  roll(campaign: Campaign, action: Action, how: RunOptions = {}): Outcome {
    return this.replay(campaign, this.scriptFor(action, how), how);
  }

  replay(campaign: Campaign, script: Script, how: RunOptions = {}): Outcome {
    return this.coordinator.replay(campaign, script, how);
  }

  /** Asking again while the same run is under way or paused gives that run, so a double click is one day. */
  start(campaign: CampaignRef, action: Action, how: RunOptions = {}): Promise<Result> {
    const key = JSON.stringify([campaign.folder, actionKey(action), how.party]);
    const result =
      this.starting.get(key) ??
      this.inCampaign(campaign, how, async (writer) => {
        const open = this.waiting(writer.campaign, action, how.party);
        return open ? { status: "paused", open } : this.coordinator.play(writer, this.scriptFor(action, how), how);
      }).finally(() => this.starting.delete(key));
    this.starting.set(key, result);
    return result;
  }

  /** Keeps an outcome of `roll`, by playing it again from the notes on disk. */
  commit(campaign: CampaignRef, outcome: Pick<Outcome, "script">, how: RunOptions = {}): Promise<Result> {
    return this.inCampaign(campaign, how, (writer) => this.coordinator.play(writer, outcome.script, how));
  }

  /** Keeps only what an outcome said and rolled. */
  addToJournal(campaign: CampaignRef, outcome: Outcome): Promise<Result> {
    return this.inCampaign(campaign, {}, async (writer) => ({
      status: "done",
      run: await this.coordinator.commit(writer, linesPlan(outcome, outcome.script.action.is)),
    }));
  }

  edit(campaign: CampaignRef, edits: Extract<Action, { is: "edit" }>["edits"], how: RunOptions = {}): Promise<Result> {
    return this.commit(campaign, { script: this.scriptFor({ is: "edit", edits }, how) }, how);
  }

  switchParty(campaign: CampaignRef, party: string): Promise<Result> {
    const thing = { kind: "campaign", name: this.vault.campaigns.of(campaign.folder).name };
    return this.edit(campaign, [{ thing, stat: "playing", answer: party }]);
  }

  commitEdits(campaign: CampaignRef, label: string, edits: TextEdit[], how: RunOptions = {}): Promise<Result> {
    return this.inCampaign(campaign, how, async (writer) => {
      const planned = await textEdits(this.cache, writer.campaign, edits);
      return {
        status: "done",
        run: await this.coordinator.commit(writer, editsPlan(this.cache, writer.campaign, label, planned)),
      };
    });
  }

  /** Changes a note as the GM's own typing would, outside the journal and its undo. */
  editNote(path: string, change: (text: string) => string): Promise<Result> {
    return this.vault.writing(undefined, async () => {
      await this.cache.update(path, (text) => (text === undefined ? text : change(text)));
      return this.vault.note(path) ? { status: "done" } : nothing(`There is no note called ${path}.`);
    });
  }

  /** `named` is a title for a hex that no block declares. */
  makeHome(campaign: CampaignRef, thing: ThingRef, named?: string): Promise<Result> {
    return this.inCampaign(campaign, {}, async (writer) => {
      const card = thingCard(writer.campaign, thing);
      const name = `${thing.kind} ${card?.thing.name ?? thing.name}`;
      if (!card) return nothing(`There is no ${name}.`);
      if (card.home.exists) return { status: "done" };
      const edit = homeEdit(this.cache, writer.campaign, {
        thing: card.thing,
        path: card.home.path,
        stamp: name,
        named,
      });
      return {
        status: "done",
        run: await writer.commit(editsPlan(this.cache, writer.campaign, `A note for ${name}`, [edit])),
      };
    });
  }

  /** Oldest first. There can be several, since a GM may run another rule during a pause. */
  paused(campaign: Campaign): OpenRun[] {
    return this.coordinator.open.list(campaign);
  }

  /** The paused run that starting this action would take up. */
  waiting(campaign: Campaign, action: Action, party?: string): OpenRun | undefined {
    return this.coordinator.open.doing(campaign, action, party);
  }

  /** Changes an open run in memory only, as its form is filled in. */
  draft(campaign: Campaign, id: string, script: Script): OpenRun | undefined {
    const open = this.coordinator.open.draft(campaign, id, script);
    this.vault.announce();
    return open;
  }

  resume(campaign: CampaignRef, id: string, script: Script, how: RunOptions = {}): Promise<Result> {
    return this.inCampaign(campaign, how, (writer) => this.coordinator.resume(writer, id, script, how));
  }

  abandon(campaign: CampaignRef, id: string, how: RunOptions = {}): Promise<Result> {
    return this.inCampaign(campaign, how, (writer) => this.coordinator.abandon(writer, id));
  }

  /** The run that `undo` would take back. */
  undoable(campaign: CampaignRef): Run | undefined {
    return this.history(campaignToUndoIn(this.cache, campaign)).undoable();
  }

  /** When the last undo was interrupted, finishing it is all that is done. */
  undo(campaign: CampaignRef, how: RunOptions = {}): Promise<Result> {
    return this.inCampaign(
      campaignToUndoIn(this.cache, campaign),
      { ...how, beforeUndo: true },
      async (writer, finished) =>
        finished?.state === "undoing"
          ? { status: "done", run: writer.runIndex.find(finished.id) }
          : this.coordinator.undo(writer, how)
    );
  }

  redo(campaign: CampaignRef, how: RunOptions = {}): Promise<Result> {
    return this.inCampaign(campaign, how, async (writer, finished) =>
      finished?.state === "writing"
        ? { status: "done", run: writer.runIndex.find(finished.id) }
        : this.coordinator.redo(writer, how)
    );
  }

  /** Undoes the last run and plays this script in its place. If that fails, the run is put back. */
  amend(campaign: CampaignRef, id: string, script: Script, how: RunOptions = {}): Promise<Result> {
    return this.inCampaign(campaign, how, (writer) => this.coordinator.amend(writer, id, script, how));
  }

  /** The homes that do not match the journal. While there are any, nothing in the campaign is played. */
  mismatches(campaign: Campaign): Mismatch[] {
    return mismatchesIn(this.cache, campaign);
  }

  /** Asks which stands, if two devices have played the same day. Until that is settled, nothing is played. */
  rivals(campaign: CampaignRef): RunQuestion | undefined {
    return aboutRivals(this.cache.journal.of(campaign.folder));
  }

  letStand(campaign: CampaignRef, id: string): Promise<Result> {
    return this.withWriter(campaign, false, async (writer) => {
      await letStand(writer, id);
      return { status: "done" };
    });
  }

  /** Restores the homes that do not match the journal, or those of them at these paths. */
  restoreHomes(campaign: CampaignRef, paths?: string[]): Promise<Result> {
    return this.settling(campaign, paths, (current, mismatches) => {
      const homes = mismatches.map((mismatch) => restorationFor(this.cache, current, mismatch));
      return restoreHomes(this.cache, current, homes);
    });
  }

  /** Accepts the homes that do not match the journal, or those of them at these paths. */
  keepHomes(campaign: CampaignRef, paths?: string[]): Promise<Result> {
    return this.settling(campaign, paths, (current, mismatches) => keepHomes(this.cache, current, mismatches));
  }

  createNotes(folder: string, notes: [path: string, text: string][]): Promise<Result & { paths: string[] }> {
    return this.making(() => createAll(this.cache, folder, notes));
  }

  createStarter(name: string, folder: string): Promise<Result & { paths: string[] }> {
    return this.making(() => createStarter(this.cache, name, folder));
  }

  copyRulebook(name: string, campaign?: CampaignRef): Promise<Result & { paths: string[] }> {
    return this.making(() => copyRulebook(this.cache, name, campaign?.folder ?? ""));
  }

  private async making(create: () => Promise<string[]>): Promise<Result & { paths: string[] }> {
    let paths: string[] = [];
    const result = await this.vault.writing(undefined, async () => {
      paths = await create();
      return { status: "done" };
    });
    return { ...result, paths };
  }

  private settling(
    campaign: CampaignRef,
    paths: string[] | undefined,
    settle: (campaign: Campaign, mismatches: Mismatch[]) => Promise<string[]>
  ): Promise<Result> {
    return this.withWriter(campaign, false, async (writer) => {
      const chosen = this.mismatches(writer.campaign).filter(({ path }) => !paths || paths.includes(path));
      if (chosen.length) writer.notices.push(...(await settle(writer.campaign, chosen)));
      return { status: "done" };
    });
  }

  /** Does the work once the homes match the journal and whatever was interrupted is finished. */
  private inCampaign(
    campaign: CampaignRef,
    { keepEdits, stands, beforeUndo = false }: RunOptions & { beforeUndo?: boolean },
    work: (writer: RunWriter, finished: Run | undefined) => Promise<ResultStatus>
  ): Promise<Result> {
    return this.withWriter(campaign, keepEdits, async (writer) => {
      if (stands !== undefined) await letStand(writer, stands);
      const question = aboutRivals(writer.runIndex);
      if (question) return question;
      const mismatches = this.mismatches(writer.campaign);
      if (mismatches.length && !keepEdits) return { status: "mismatch", message: refusalFor(mismatches) };
      if (mismatches.length) writer.notices.push(...(await keepHomes(this.cache, writer.campaign, mismatches)));
      return work(writer, await this.coordinator.finishInterrupted(writer, beforeUndo));
    });
  }

  private async withWriter(
    { folder }: CampaignRef,
    keepEdits: boolean | undefined,
    work: (writer: RunWriter) => Promise<ResultStatus>
  ): Promise<Result> {
    const writer = new RunWriter(this.cache, folder, this.options.now(), keepEdits);
    const result = await this.vault.writing(folder, async () => {
      if (writer.campaign.folder !== folder) return nothing("This campaign has moved or changed. Try again.");
      const blocks = ({ severity, path }: Problem): boolean =>
        severity === "error" && this.vault.campaigns.of(path).folder === folder;
      const blocking = fileProblems(this.cache).find(blocks);
      if (blocking) throw new Failure(blocking);
      return work(writer);
    });
    return { ...result, notices: [...result.notices, ...writer.notices] };
  }
}
