import { nameKey } from "../../grammar/names";
import { checkNote, withoutRepeats } from "../language/check";
import { Catalog, hexOfNote } from "../language/notes/catalog";
import type { Rulebooks } from "../language/notes/layers";
import { noteName, NoteSource, NoteLookup } from "../language/notes/note-source";
import { stampOf } from "../language/notes/stamps";
import type { Problem } from "../language/problem";
import { Program, ProgramOptions } from "../language/program";
import type { ThingRef } from "./outcome";
import { ruleCardOf } from "./views/rule-cards";
import type { RuleCard } from "./views/view-models";
import { withWorld } from "./world/with-world";
import { refTo } from "./world/stored";

const codeOf = (note: NoteSource | undefined): string => note?.blocks.map(({ source }) => source).join("\n") ?? "";

/** One campaign, or a rulebook on its own, as its notes stand now. */
export class Campaign {
  /** Increases whenever a note that this campaign depends on changes. */
  revision = 0;
  private current: Program | undefined;
  private found: Problem[] | undefined;
  private readonly linkedNames = new Set<string>();
  /** Hex notes with no problems. They can number thousands, so they are checked again only when the rules change. */
  private sound = new WeakSet<NoteSource>();

  constructor(readonly catalog: Catalog, private readonly library: Rulebooks, private readonly lookup: NoteLookup) {}

  get folder(): string {
    return this.catalog.folder;
  }

  get name(): string {
    return this.program.things.campaign.title;
  }

  get program(): Program {
    return (this.current ??= this.freshProgram());
  }

  /** Builds a new program that is not cached, for a caller that needs it compiled with other options. */
  freshProgram(options?: ProgramOptions): Program {
    return new Program(this.catalog, this.library, this.lookup, this.linkedNames, options);
  }

  playing(): string | null {
    return withWorld(this, undefined, (world) => world.playing?.title ?? null);
  }

  parties(): string[] {
    return withWorld(this, undefined, (world) => world.inPlay(world.program.kinds.party).map(({ title }) => title));
  }

  /** The names of the included rulebooks, highest priority first. */
  rulebooks(): string[] {
    return this.program.layers
      .flatMap(({ owner }) => (owner && owner !== this.catalog.owner ? owner.node.title.text : []))
      .reverse();
  }

  rules(): RuleCard[] {
    return this.program.rules.all().map((rule) => ruleCardOf(this.program, rule));
  }

  tableNames(): string[] {
    return this.program.tables.names();
  }

  thingHomedAt(path: string): ThingRef | undefined {
    const { homes } = this.program;
    const note = this.program.note(path);
    const thing = note && homes.residentOf(note);
    return note && thing && homes.notesOf(thing).includes(note) ? refTo(thing) : undefined;
  }

  problems(): Problem[] {
    const { program } = this;
    const linked = (): NoteSource[] =>
      program.things.all().flatMap(({ linkedNotes }) => linkedNotes.flatMap((path) => program.note(path) ?? []));
    const notes = (): Set<NoteSource> =>
      new Set([...program.layers.flatMap((layer) => [...layer.notes.values()]), ...linked()]);
    return (this.found ??= withoutRepeats([...program.problems, ...[...notes()].flatMap((note) => this.check(note))]));
  }

  /** The problems of one note, without checking the others. */
  problemsIn(path: string): Problem[] {
    const { program } = this;
    const note = program.note(path);
    const all = this.found ?? withoutRepeats([...program.problems, ...(note ? this.check(note) : [])]);
    return all.filter((problem) => problem.path === path);
  }

  /**
   * Call when a note changes. It drops the compiled program if the note matters to it. `ours` says that the note is, or
   * was, in one of this campaign's catalogs.
   */
  noteChanged(path: string, before: NoteSource | undefined, after: NoteSource | undefined, ours: boolean): void {
    const linked = this.linkedNames.has(nameKey(noteName(path)));
    if (!ours && !linked) return;
    const kinds = [before, after].map((note) => (note && stampOf(note)?.kind) ?? "hex");
    const isHex = [before, after].every((note) => !note || hexOfNote(note, this.folder));
    const renamed = !isHex && (before?.stamp?.text !== after?.stamp?.text || !before || !after);
    const onlyState =
      codeOf(before) === codeOf(after) &&
      !renamed &&
      (!linked || (before && after && kinds.some((kind) => kind !== "hex")));
    this.invalidate(!onlyState);
  }

  invalidate(rulesChanged = true): void {
    this.revision++;
    this.current = this.found = undefined;
    if (rulesChanged) this.sound = new WeakSet();
  }

  private check(note: NoteSource): Problem[] {
    if (this.sound.has(note)) return [];
    const problems = checkNote(this.program, note);
    if (
      !problems.length &&
      this.catalog.notes.get(note.path) === note &&
      !this.catalog.general.has(note) &&
      hexOfNote(note, this.folder)
    )
      this.sound.add(note);
    return problems;
  }
}
