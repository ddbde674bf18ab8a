import { nameKey } from "../../../grammar/names";
import { cached } from "../../common/collections";
import type { Campaign } from "../../engine/campaign";
import type { Outcome } from "../../engine/outcome";
import { Action, newScript, Script } from "../../engine/script";
import { dayPath } from "../journal/journal";
import type { FiledPause, RunIndex } from "../journal/run-index";
import type { PauseRecord, RunRecord } from "../journal/record";
import type { VaultCache } from "../notes/vault-cache";
import type { OpenRun } from "../result";
import type { RunWriter } from "./run-writer";

/** This device's copy of an open run. It is valid only while the journal's record is still `filed`. */
interface Draft {
  script: Script;
  filed: PauseRecord | RunRecord | undefined;
  restarted?: boolean;
  replayed?: { version: number; open: OpenRun };
}

type WithScript = (PauseRecord | RunRecord) & { script: Script };

/** A run's id begins with the time when it was started. */
const startTime = (id: string): number => parseInt(id, 36);

/** Whether the run has got beyond its first form. Until then, no journal note is written for it. */
export function hasBegun(outcome: Outcome): boolean {
  const { faces, answers } = outcome.script;
  const waits = outcome.status === "paused" && outcome.pause.is === "wait";
  return waits || Object.keys(faces).length > 0 || Object.keys(answers).length > 0;
}

/** The replay took another path, or rolled new dice in place of some that the script holds. */
function rollsDiffer({ faces }: Script, replay: Outcome): boolean {
  if ("problem" in replay) return false;
  const rolled = new Set(replay.lines.flatMap(({ roll }) => roll?.dice.map(({ key }) => key) ?? []));
  const unused = Object.keys(faces).some((key) => !rolled.has(key));
  const fresh = [...rolled].some((key) => !(key in faces));
  return replay.diverged !== undefined || (unused && fresh);
}

/** The same rule is the same run, whichever note its button is in. */
export const actionKey = (action: Action): string =>
  JSON.stringify(action.is === "run" ? [action.source.toLowerCase().replace(/\s|\(\s*\)$/g, ""), action.it] : action);

/** The runs that wait for the GM. */
export class OpenRuns {
  /** By campaign folder and then by id, since a copied or renamed folder has the same ids. */
  private readonly drafts = new Map<string, Map<string, Draft>>();

  constructor(
    private readonly cache: VaultCache,
    private readonly replay: (campaign: Campaign, script: Script) => Outcome
  ) {}

  /** Oldest first, and replayed against the notes as they are. */
  list(campaign: Campaign): OpenRun[] {
    const { folder } = campaign;
    const runIndex = this.cache.journal.of(folder);
    const drafts = this.draftsIn(folder);
    const filed = this.recordsIn(runIndex);
    for (const [id, draft] of drafts) if (draft.filed !== filed.get(id)) drafts.delete(id);
    for (const [id, record] of filed) if (!drafts.has(id)) drafts.set(id, this.draftFrom(campaign, record));
    const ids = new Set([...filed.keys(), ...drafts.keys()]);
    return [...ids].flatMap((id) => {
      const draft = drafts.get(id);
      const run = runIndex.partsOf(id).length ? runIndex.find(id) : undefined;
      if (!draft || runIndex.entry(id) || (run && !run.waiting)) return [];
      const { version } = this.cache;
      if (draft.replayed?.version !== version) {
        const { script, restarted } = draft;
        const meanwhile = runIndex.playedAfter(runIndex.partsOf(id).pop());
        draft.replayed = { version, open: { id, outcome: this.replay(campaign, script), run, meanwhile, restarted } };
      }
      return [draft.replayed.open];
    });
  }

  find(campaign: Campaign, id: string): OpenRun | undefined {
    return this.list(campaign).find((open) => open.id === id);
  }

  doing(campaign: Campaign, action: Action, party = campaign.playing()): OpenRun | undefined {
    const same = (script: Script): boolean =>
      actionKey(script.action) === actionKey(action) && nameKey(script.party ?? "") === nameKey(party ?? "");
    return this.list(campaign).find(({ outcome }) => same(outcome.script));
  }

  /** Changes a run in memory only. */
  draft(campaign: Campaign, id: string, script: Script): OpenRun | undefined {
    const drafts = this.draftsIn(campaign.folder);
    const draft = this.find(campaign, id) && drafts.get(id);
    if (draft) drafts.set(id, { ...draft, script, replayed: undefined });
    return this.find(campaign, id);
  }

  /** Changes every open run's script, and saves those that are in the journal. */
  async revise(writer: RunWriter, change: (script: Script) => Script): Promise<void> {
    for (const { id } of this.list(writer.campaign)) {
      const before = this.draftsIn(writer.campaign.folder).get(id)?.script;
      const script = before && change(before);
      if (!script || JSON.stringify(script) === JSON.stringify(before)) continue;
      await this.keep(writer, id, this.replay(writer.campaign, script), script);
    }
  }

  /** Saves where a run stands, when it has come to a stop without anything to write. */
  async keep(writer: RunWriter, id: string, outcome: Outcome, script = outcome.script): Promise<void> {
    const { folder } = writer.campaign;
    const filed = this.filed(writer, id);
    const last = writer.runIndex.partsOf(id).pop();
    if (filed || last || hasBegun(outcome)) {
      const played = filed?.record.played ?? writer.now.toISOString(true);
      const path = filed?.path ?? last?.path ?? dayPath(folder, outcome.party, outcome.day);
      await writer.file(path, { is: "pause", id, played, label: outcome.label, script });
    }
    this.draftsIn(folder).set(id, { script, filed: this.recordsIn(writer.runIndex).get(id) });
  }

  async drop(writer: RunWriter, id: string): Promise<void> {
    const filed = this.filed(writer, id);
    if (filed) await writer.discard(filed.path, id);
    this.forget(writer.campaign, id);
  }

  forget({ folder }: Campaign, id: string): void {
    this.draftsIn(folder).delete(id);
  }

  private draftsIn(folder: string): Map<string, Draft> {
    return cached(this.drafts, folder, () => new Map<string, Draft>());
  }

  /** By run, the record that has its latest script: its last part, unless a pause was filed after that. */
  private recordsIn(runIndex: RunIndex): Map<string, WithScript> {
    const parts = runIndex.waitingParts().map(({ record }) => record);
    const pauses = runIndex.filedPauses().flatMap(({ record }) => (runIndex.isSpent(record) ? [] : record));
    const records = [...parts, ...pauses]
      .filter((record): record is WithScript => record.script !== undefined)
      .map((record) => [(record.is === "run" && record.part?.of) || record.id, record] as const);
    return new Map(records.sort(([a], [b]) => startTime(a) - startTime(b)));
  }

  private draftFrom(campaign: Campaign, filed: WithScript): Draft {
    const { id, fromFormat1 } = filed;
    // A part that Redo has brought back may be older than a rename, which only its entry knows of.
    const part = filed.is === "run" ? this.cache.journal.of(campaign.folder).entry(id) : undefined;
    const script = part?.run.script ?? filed.script;
    if (!fromFormat1 || !rollsDiffer(script, this.replay(campaign, script))) return { script, filed };
    return { script: newScript(script.action, script.seed, { party: script.party }), filed, restarted: true };
  }

  private filed(writer: RunWriter, id: string): FiledPause | undefined {
    return writer.runIndex.filedPauses().find(({ record }) => record.id === id);
  }
}
