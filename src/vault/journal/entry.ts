import { nameKey } from "../../../grammar/names";
import { withFormerName } from "../../engine/script";
import { noteName } from "../../language/notes/note-source";
import { retargeted, targetsIn } from "../notes/links";
import type { Run } from "../result";
import { RenameRecord, RunRecord, vaultPath } from "./record";

/** A copy of plain JSON with each text changed. */
function mapTexts<T>(value: T, change: (text: string) => string): T {
  return JSON.parse(JSON.stringify(value), (_, each) => (typeof each === "string" ? change(each) : each));
}

function followed(record: RunRecord, rename: RenameRecord): RunRecord {
  const paths = new Map(rename.paths);
  const links = new Map(rename.links);
  const relinked = links.size ? mapTexts(record, (text) => retargeted(text, (target) => links.get(target))) : record;
  const moved = <T extends { path: string }>(item: T): T => ({ ...item, path: paths.get(item.path) ?? item.path });
  const script =
    relinked.script &&
    rename.links.reduce((sofar, [was, now]) => withFormerName(sofar, noteName(now), noteName(was)), relinked.script);
  return { ...relinked, script, changes: relinked.changes.map(moved), edits: relinked.edits.map(moved) };
}

export const hexTag = (id: string): string => `hex ${id}`;
export const partyTag = (name: string): string => `party ${nameKey(name)}`;
export const answerTag = (memory: string): string => `answer ${memory}`;
export const stateTag = (state: Run["state"]): string => `state ${state}`;

export const runTag = (id: string): string => `run ${id}`;

/** Card edits and prep are not play. They outlast the undoing of a day, and making one does not cost Redo. */
export const isPlay = ({ kind }: Pick<Run, "kind">): boolean =>
  kind === "run" || kind === "roll" || kind === "roll-plain";

/** A run, or one part of it, in its campaign's journal. */
export class Entry {
  private current?: RunRecord & Run;

  constructor(
    /** As it stands in the note. */
    readonly record: RunRecord,
    readonly path: string,
    private readonly folder: string,
    private readonly renames: readonly RenameRecord[]
  ) {}

  get runId(): string {
    return this.record.part?.of ?? this.record.id;
  }

  /** Two standing runs of a rule share this only if they were played from the same point, and so on two devices. */
  get startTag(): string | undefined {
    const { kind, part, party, day, label, after } = this.record;
    return kind === "run" && !part?.resumes ? `start ${after} ${day} ${party} ${label}` : undefined;
  }

  get stands(): boolean {
    return this.record.state !== "undone";
  }

  /** With the vault's own paths, and with paths and links as later renames have left them. */
  get run(): RunRecord & Run {
    if (this.current) return this.current;
    const record = this.laterRenames().reduce(followed, this.record);
    const placed = <T extends { path: string }>(item: T): T => ({ ...item, path: vaultPath(this.folder, item.path) });
    this.current = { ...record, path: this.path, changes: record.changes.map(placed), edits: record.edits.map(placed) };
    return this.current;
  }

  /** Brings the links in a line up to date, as `run` has them. The GM may have told the app to leave them as they were. */
  relinker(): (line: string) => string {
    const renames = this.laterRenames().map(({ links }) => new Map(links));
    const current = targetsIn(renames.length ? JSON.stringify(this.run) : "");
    const latest = (target: string): string => renames.reduce((name, links) => links.get(name) ?? name, target);
    return (line) => retargeted(line, (target) => (current.has(target) ? undefined : latest(target)));
  }

  /** What it can be looked up by. */
  tags(): Set<string> {
    const { party, moves, edits, answered, state } = this.record;
    return new Set([
      "",
      stateTag(state),
      runTag(this.runId),
      this.startTag ?? "",
      ...(party ? [partyTag(party)] : []),
      ...moves.flatMap((move) => [hexTag(move.hex), partyTag(move.party)]),
      ...edits.flatMap(({ thing }) => (thing?.kind === "hex" ? [hexTag(thing.name)] : [])),
      ...answered.map(([memory]) => answerTag(memory)),
    ]);
  }

  laterRenames(): RenameRecord[] {
    return this.renames.filter(({ after }) => after >= this.record.number);
  }
}
