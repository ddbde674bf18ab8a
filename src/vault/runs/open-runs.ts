import { nameKey } from "../../../grammar/names";
import { cached } from "../../common/collections";
import type { Campaign } from "../../engine/campaign";
import type { Outcome } from "../../engine/outcome";
import { Action, newScript, Script } from "../../engine/script";
import { dayPath } from "../journal/journal";
import type { FiledPause } from "../journal/ledger";
import type { PauseRecord } from "../journal/record";
import type { Mirror } from "../notes/mirror";
import type { OpenRun } from "../result";
import type { Scribe } from "./scribe";

/** An open run as this device last left it, which holds only while the journal still says `filed`. */
interface Draft {
  script: Script;
  filed: PauseRecord | undefined;
  restarted?: boolean;
  replayed?: { version: number; open: OpenRun };
}

/** Opening a form is not yet worth a journal note. */
function hasBegun(outcome: Outcome): boolean {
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
    private readonly mirror: Mirror,
    private readonly replay: (campaign: Campaign, script: Script) => Outcome
  ) {}

  /** Oldest first, and replayed against the notes as they are. */
  list(campaign: Campaign): OpenRun[] {
    const { folder } = campaign;
    const ledger = this.mirror.journal.of(folder);
    const drafts = this.draftsIn(folder);
    const filed = new Map(ledger.filedPauses().map(({ record }) => [record.id, record]));
    for (const [id, draft] of drafts) if (draft.filed !== filed.get(id)) drafts.delete(id);
    for (const [id, record] of filed) if (!drafts.has(id)) drafts.set(id, this.draftFrom(campaign, record));
    const ids = new Set([...filed.keys(), ...drafts.keys()]);
    return [...ids].flatMap((id) => {
      const draft = drafts.get(id);
      if (!draft || ledger.entry(id)) return [];
      const { version } = this.mirror;
      if (draft.replayed?.version !== version) {
        const { script, restarted } = draft;
        draft.replayed = { version, open: { id, outcome: this.replay(campaign, script), restarted } };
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
  async revise(scribe: Scribe, change: (script: Script) => Script): Promise<void> {
    for (const { id } of this.list(scribe.campaign)) {
      const before = this.draftsIn(scribe.campaign.folder).get(id)?.script;
      const script = before && change(before);
      if (!script || JSON.stringify(script) === JSON.stringify(before)) continue;
      await this.keep(scribe, id, this.replay(scribe.campaign, script), script);
    }
  }

  async keep(scribe: Scribe, id: string, outcome: Outcome, script = outcome.script): Promise<OpenRun> {
    const { folder } = scribe.campaign;
    const filed = this.filed(scribe, id);
    if (filed || hasBegun(outcome)) {
      const played = filed?.record.played ?? scribe.now.toISOString(true);
      const path = filed?.path ?? dayPath(folder, outcome.party, outcome.day);
      await scribe.file(path, { is: "pause", id, played, label: outcome.label, script });
    }
    const open = { id, outcome };
    const replayed = { version: this.mirror.version, open };
    this.draftsIn(folder).set(id, { script, filed: this.filed(scribe, id)?.record, replayed });
    return open;
  }

  async drop(scribe: Scribe, id: string): Promise<void> {
    const filed = this.filed(scribe, id);
    if (filed) await scribe.discard(filed.path, id);
    this.forget(scribe.campaign, id);
  }

  forget({ folder }: Campaign, id: string): void {
    this.draftsIn(folder).delete(id);
  }

  private draftsIn(folder: string): Map<string, Draft> {
    return cached(this.drafts, folder, () => new Map<string, Draft>());
  }

  private draftFrom(campaign: Campaign, filed: PauseRecord): Draft {
    const { script, fromFormat1 } = filed;
    if (!fromFormat1 || !rollsDiffer(script, this.replay(campaign, script))) return { script, filed };
    return { script: newScript(script.action, script.seed, { party: script.party }), filed, restarted: true };
  }

  private filed(scribe: Scribe, id: string): FiledPause | undefined {
    return scribe.ledger.filedPauses().find(({ record }) => record.id === id);
  }
}
