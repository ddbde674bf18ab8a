import { nameKey } from "../../../grammar/names";
import { MultiMap } from "../../common/collections";
import { capitalised, joined, pluralOf } from "../../common/wording";
import { parseHexTitle } from "../../hex/coordinates";
import type { Thing } from "../data/values";
import { hexOfNote } from "../notes/catalog";
import { isBuiltIn, noteName, NoteSource } from "../notes/note-source";
import { soleThingIn, stampOf, thingsIn } from "../notes/stamps";
import { Place, placeIn, Problem, problemAt, problemFrom, startOf } from "../problem";
import type { Program } from "../program";
import { fullTitle, nameOf } from "./things";

const linkName = (path: string): string => noteName(path).toLowerCase();

/** Which note holds each thing's state, or will. */
export class Homes {
  private readonly stamped = new MultiMap<Thing, string>();
  private readonly residents = new Map<string, Thing>();
  private readonly reserved = new Set<string>();
  private readonly planned = new WeakMap<Thing, string>();
  private readonly plannedNames = new Set<string>();

  constructor(private readonly program: Program) {}

  stamp(thing: Thing, note: NoteSource): void {
    this.stamped.add(thing, note.path);
    this.residents.set(note.path, thing);
  }

  link(character: Thing, note: NoteSource): void {
    character.linkedNotes.push(note.path);
    this.residents.set(note.path, character);
  }

  /** The thing that a note is, or may be, home to. */
  residentOf(note: NoteSource): Thing | undefined {
    const { things, catalog } = this.program;
    const known = this.residents.get(note.path);
    if (known || this.reserved.has(note.path) || !catalog.notes.has(note.path)) return known;
    const hex = hexOfNote(note, catalog.folder)?.hex;
    if (hex !== undefined) return things.hex(hex);
    const sole = soleThingIn(note);
    return sole && things.declaredBy(sole);
  }

  /** A note that is linked as a character is no home to a hex that it declares, unless it is stamped or named for it. */
  reserveForCharacter(note: NoteSource): void {
    const resident = this.residentOf(note);
    const name = noteName(note.path);
    if (!resident || resident.hex < 0 || note.stamp) return;
    if (!parseHexTitle(name) && nameKey(name) !== nameKey(resident.title)) this.reserved.add(note.path);
  }

  /** A thing's homes. More than one is a fault. */
  notesOf(thing: Thing): NoteSource[] {
    const { program } = this;
    if (thing.hex >= 0) {
      const all = [...program.catalog.hexHomes.get(thing.hex)]
        .filter(({ note }) => !this.reserved.has(note.path))
        .sort((a, b) => (a.note.path < b.note.path ? -1 : 1));
      return (all.some((home) => home.stamped) ? all.filter((home) => home.stamped) : all).map((home) => home.note);
    }
    const notes = (paths: Iterable<string>): NoteSource[] =>
      [...new Set(paths)].flatMap((path) => program.note(path) ?? []);
    if (this.stamped.has(thing)) return notes([...this.stamped.get(thing)].sort());
    const declaring = notes(thing.declarations.map(({ path }) => path)).filter(
      (note) => this.residentOf(note) === thing
    );
    return thing.linkedNotes.length ? notes(thing.linkedNotes) : declaring.slice(-1);
  }

  /** Why a thing's stats cannot be read or written, if they cannot. */
  faultOf(thing: Thing): Problem | undefined {
    const fault = this.program.things.faults.get(thing);
    if (fault) return fault;
    const [home, ...others] = this.notesOf(thing);
    if (!home) return undefined;
    const what = `${thing.kind.name} ${nameOf(thing)}`;
    if (others.length) {
      const paths = joined([home, ...others].map((note) => `"${note.path}"`));
      const advice = "If one is a copy made by sync, move what you need into the other and delete it.";
      return problemAt(stampPlace(others[0]), `The ${what} has more than one home note: ${paths}. ${advice}`);
    }
    const stamp = stampOf(home);
    if (stamp && stamp.kind !== thing.kind.name) {
      return problemAt(stampPlace(home), `This note is home to the ${what}, but it is stamped "${home.stamp?.text}".`);
    }
    const broken = home.frontmatter().fault;
    return broken && problemFrom(home.path, broken);
  }

  /** Where a thing's state is kept, or would be at the first write. */
  pathOf(thing: Thing): string {
    const existing = this.notesOf(thing)[0]?.path;
    if (existing) return existing;
    const { lookup, catalog } = this.program;
    const kept = this.planned.get(thing);
    if (kept && !lookup.taken(kept)) return kept;
    const name = lookup.fileName(fullTitle(thing));
    const stem = `${catalog.folder}${lookup.fileName(capitalised(pluralOf(thing.kind.name)))}/${name}`;
    // Paths for a run's new things are not stored in the program, so each must avoid the paths of the things before it.
    const earlier = thing.madeAfter && [...this.program.things.named(thing.key), ...thing.madeAfter];
    const earlierNames = earlier?.map((other) => linkName(this.pathOf(other))) ?? [];
    // A namesake in the campaign would make the links to that note ambiguous, and might capture them.
    const hasNamesake = (path: string): boolean =>
      this.plannedNames.has(linkName(path)) ||
      earlierNames.includes(linkName(path)) ||
      (thing.hex < 0 && lookup.resolve(noteName(path), path)?.startsWith(catalog.folder) === true);
    let path = `${stem}.md`;
    if (hasNamesake(path) && !lookup.taken(path)) path = `${stem} (${lookup.fileName(thing.kind.name)}).md`;
    for (let copy = 2; lookup.taken(path) || hasNamesake(path); copy++) path = `${stem} ${copy}.md`;
    this.planned.set(thing, path);
    if (!thing.madeAfter) this.plannedNames.add(linkName(path));
    return path;
  }

  /** What the first write puts in the `wildmarch` key. */
  stampFor(thing: Thing): string | undefined {
    const [home] = this.notesOf(thing);
    if (home?.stamp) return undefined;
    const blocks = home ? thingsIn(home).filter((node) => node.kind.key === thing.kind.name) : [];
    const evident = blocks.length ? blocks.length === 1 : home && nameKey(noteName(home.path)) === thing.key;
    return evident && thing.hex < 0 ? thing.kind.name : `${thing.kind.name} ${nameOf(thing)}`;
  }

  /** A Markdown link that shows the thing's title, or just the title if no note stands for it. */
  linkTo(thing: Thing, inFrontmatter = false): string {
    const title = thing.title || thing.key;
    const { kinds } = this.program;
    const housed = thing.hex >= 0 || this.notesOf(thing).length > 0;
    const declaredIn = thing.declarations[thing.declarations.length - 1]?.path;
    const unwritten = thing.kind === kinds.terrain || thing.kind === kinds.campaign;
    if (!housed && (declaredIn ? isBuiltIn(declaredIn) || (inFrontmatter && unwritten) : unwritten)) return title;
    const target = this.program.lookup.linkTo(housed || !declaredIn ? this.pathOf(thing) : declaredIn);
    const shown = title.replace(/[[\]|\r\n]+/g, " ").trim();
    return shown === target || !shown ? `[[${target}]]` : `[[${target}|${shown}]]`;
  }
}

const stampPlace = (note: NoteSource): Place => (note.stamp ? placeIn(note.path, note.stamp.span) : startOf(note.path));
