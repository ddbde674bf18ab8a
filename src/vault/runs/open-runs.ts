import { nameKey } from "../../../grammar/names";
import type { Campaign } from "../../engine/campaign";
import type { Outcome } from "../../engine/outcome";
import type { Action, Script } from "../../engine/script";
import { dayPath } from "../journal/journal";
import type { FiledPause } from "../journal/ledger";
import { pauseProse } from "../journal/prose";
import type { PauseRecord } from "../journal/record";
import type { Mirror } from "../notes/mirror";
import type { OpenRun } from "../result";
import type { Scribe } from "./scribe";

/** An open run as this device last left it, which holds only while the journal still says `filed`. */
interface Draft {
  folder: string;
  script: Script;
  filed: PauseRecord | undefined;
  replayed?: { version: number; open: OpenRun };
}

/** Opening a form is not yet worth a journal note. */
function hasBegun(outcome: Outcome): boolean {
  const { faces, answers } = outcome.script;
  const waits = outcome.status === "paused" && outcome.pause.is === "wait";
  return waits || Object.keys(faces).length > 0 || Object.keys(answers).length > 0;
}

/** The same rule is the same run, whichever note its button is in. */
export const actionKey = (action: Action): string =>
  JSON.stringify(action.is === "run" ? [action.source.toLowerCase().replace(/\s|\(\s*\)$/g, ""), action.it] : action);

/** The runs that wait for the GM. */
export class OpenRuns {
  private readonly drafts = new Map<string, Draft>();

  constructor(
    private readonly mirror: Mirror,
    private readonly replay: (campaign: Campaign, script: Script) => Outcome
  ) {}

  /** Oldest first, and replayed against the notes as they are. */
  list(campaign: Campaign): OpenRun[] {
    const { folder } = campaign;
    const ledger = this.mirror.journal.of(folder);
    const filed = new Map(ledger.filedPauses().map(({ record }) => [record.id, record]));
    for (const [id, draft] of this.drafts) {
      if (draft.folder === folder && draft.filed !== filed.get(id)) this.drafts.delete(id);
    }
    for (const [id, record] of filed) {
      if (!this.drafts.has(id)) this.drafts.set(id, { folder, script: record.script, filed: record });
    }
    const ids = new Set([...filed.keys(), ...this.drafts.keys()]);
    return [...ids].flatMap((id) => {
      const draft = this.drafts.get(id);
      if (!draft || draft.folder !== folder || ledger.entry(id)) return [];
      const { version } = this.mirror;
      if (draft.replayed?.version !== version) {
        draft.replayed = { version, open: { id, outcome: this.replay(campaign, draft.script) } };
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
    const draft = this.find(campaign, id) && this.drafts.get(id);
    if (draft) this.drafts.set(id, { ...draft, script, replayed: undefined });
    return this.find(campaign, id);
  }

  /** Changes every open run's script, and saves those that are in the journal. */
  async revise(scribe: Scribe, change: (script: Script) => Script): Promise<void> {
    for (const { id } of this.list(scribe.campaign)) {
      const before = this.drafts.get(id)?.script;
      const script = before && change(before);
      if (!script || JSON.stringify(script) === JSON.stringify(before)) continue;
      await this.keep(scribe, id, this.replay(scribe.campaign, script), script);
    }
  }

  async keep(scribe: Scribe, id: string, outcome: Outcome, script = outcome.script): Promise<OpenRun> {
    const { folder } = scribe.campaign;
    const filed = this.filed(scribe, id);
    if (filed || hasBegun(outcome)) {
      const played = filed?.record.played ?? scribe.now.toISOString();
      const path = filed?.path ?? dayPath(folder, outcome.party, outcome.day);
      await scribe.file(path, { is: "pause", id, played, script, prose: [] }, pauseProse(outcome.label));
    }
    const open = { id, outcome };
    const replayed = { version: this.mirror.version, open };
    this.drafts.set(id, { folder, script, filed: this.filed(scribe, id)?.record, replayed });
    return open;
  }

  async drop(scribe: Scribe, id: string): Promise<void> {
    const filed = this.filed(scribe, id);
    if (filed) await scribe.discard(filed.path, id);
    this.forget(id);
  }

  forget(id: string): void {
    this.drafts.delete(id);
  }

  private filed(scribe: Scribe, id: string): FiledPause | undefined {
    return scribe.ledger.filedPauses().find(({ record }) => record.id === id);
  }
}
