import { cached } from "../../common/collections";
import { fingerprint } from "../../common/fingerprint";
import { INHERITS, OwnValue, Thing } from "../../language/data/values";
import type { Kind, Stat } from "../../language/model/kinds";
import { defaultOf, frontmatterSource, loadedValue } from "../../language/model/stat-sources";
import { orElse } from "../../language/problem";
import type { Line, Retold, Stored, ThingRef } from "../outcome";
import type { Part, Script, StatReading } from "../script";
import { ownFrom, refTo, storedOf } from "../world/stored";
import type { World } from "../world/world";

const thingId = ({ kind, name }: ThingRef): string => `${kind} ${name}`;
const readingId = ({ thing, stat }: StatReading): string => `${stat} ${thingId(thing)}`;
const sameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const isHeading = (line: Line): boolean => line.tone === "phase";

/** A heading with nothing under it yet belongs to the next part. */
function withoutLastHeadings(lines: readonly Line[]): Line[] {
  let end = lines.length;
  while (end > 0 && isHeading(lines[end - 1])) end--;
  return lines.slice(0, end);
}

/**
 * Replays the parts of a run that are already in the notes, only to rebuild the rule's position and names. Each such
 * part reads the values that it read the first time, and its writes are dropped at its end. What follows them is the
 * live part, which reads the notes as they are.
 *
 * A part ends at its last write or line, not at its stop. So whatever leads up to a form is worked out afresh, and the
 * form follows what the GM does while it is open.
 */
export class PartReplay {
  /** The position of the part being played. */
  index = 0;
  /** Whether the notes differ from what the last finished part left, in anything that the run has read. */
  foundEdits = false;
  private readonly parts: Part[];
  /** The latest reading of each stat in the parts begun so far. */
  private readonly readings = new Map<string, StatReading>();
  private readonly seen = new Map<Thing, Set<Stat>>();
  /** What the finished parts left in each stat that they used. */
  private readonly left = new Map<Thing, Map<Stat, Stored | undefined>>();
  private things: ThingRef[] = [];
  private toMake: ThingRef[] = [];
  private told = new Set<Line>();
  /** What the players were told of each of those lines when the live part began. */
  private believed = new Map<Line, string | undefined>();
  private firstWrite = 0;
  private switching = false;

  constructor(
    private readonly world: World,
    private readonly script: Script,
    private readonly lines: readonly Line[],
    private readonly onLive: () => void
  ) {
    this.parts = script.parts;
  }

  get isLive(): boolean {
    return this.index === this.parts.length;
  }

  begin(): void {
    const { world } = this;
    const part: Part | undefined = this.parts[this.index];
    this.switching = true;
    world.reset();
    if (part) this.restore(part);
    else this.foundEdits = this.differsFromNotes();
    this.switching = false;
    this.firstWrite = world.trail.length;
    this.told = new Set([...this.told, ...withoutLastHeadings(this.lines)]);
    this.seen.clear();
    if (part) return;
    this.believed = new Map([...this.told].map((line) => [line, line.believed]));
    this.onLive();
  }

  /** Call before a stat is read or set. `isFinal` is false in work that will be taken back. */
  touches(thing: Thing, stat: Stat, isFinal: boolean): void {
    if (this.switching) return;
    if (isFinal && !this.isLive && this.hasDoneAll(this.parts[this.index])) this.next();
    cached(this.seen, thing, () => new Set<Stat>()).add(stat);
  }

  /** Call at each place where the run can stop. This ends a part that changed rules have made longer or shorter. */
  reached(key: string): void {
    const last = this.parts.findIndex((part, at) => at >= this.index && part.at === key);
    while (this.index <= last) this.next();
  }

  /** In a finished part, the thing that it made the first time, so that a name in the rule goes on meaning it. */
  madeBefore(kind: Kind): Thing | undefined {
    const at = this.toMake.findIndex((ref) => ref.kind === kind.name);
    const thing = at < 0 || this.isLive ? undefined : this.thing(this.toMake.splice(at, 1)[0]);
    if (thing) this.world.put(thing, kind.retired, defaultOf(this.world.program, kind.retired));
    return thing;
  }

  /** The lines that no finished part has told. A table's row that a stop cut short is not told twice. */
  newLines(): Line[] {
    const present = new Set(this.lines);
    const withdrawn = new Set([...this.told].filter((line) => !present.has(line)).map(({ text }) => text));
    return this.lines.filter((line) => !this.told.has(line) && !withdrawn.delete(line.text));
  }

  /** The lines of finished parts that the live part has reworded for the players. */
  retold(): Retold[] {
    return [...this.believed].flatMap(([{ text, believed }, was]): Retold[] =>
      believed === was ? [] : [[text, believed ?? text]]
    );
  }

  /** The live part up to a stop, and its lines. Call this before its writes are taken back. */
  upTo(at: string, stops: number): { part: Part; lines: Line[] } {
    const things = this.population().map(refTo);
    const part = {
      at,
      stops,
      writes: this.world.trail.length - this.firstWrite,
      sum: this.sum(),
      readings: this.seenInNotes().filter((reading) => !sameJson(reading, this.readings.get(readingId(reading)))),
      things:
        this.index > 0 && sameJson(things.map(thingId).sort(), this.things.map(thingId).sort()) ? undefined : things,
      made: this.world.made.map(refTo),
      added: this.added(),
    };
    return { part, lines: withoutLastHeadings(this.newLines()) };
  }

  /** The stats whose keys the finished parts added. One that is set back to what its block says needs no key after all. */
  addedBefore(): [Thing, Stat][] {
    return this.parts
      .flatMap(({ added }) => added.map((each) => this.locate(each)))
      .filter((found): found is [Thing, Stat] => !!found);
  }

  /** The finished parts, without the readings that have not changed all through the run, which the notes can supply. */
  trimmed(): Part[] {
    const firstSeen = new Set<string>();
    const changed = new Set<string>();
    for (const reading of this.parts.flatMap(({ readings }) => readings)) {
      const id = readingId(reading);
      const found = this.locate(reading);
      if (firstSeen.has(id) || !found || !sameJson(reading.value, this.inNotes(...found))) changed.add(id);
      firstSeen.add(id);
    }
    return this.parts.map((part) => ({ ...part, readings: part.readings.filter((it) => changed.has(readingId(it))) }));
  }

  private next(): void {
    this.switching = true;
    for (const [thing, stats] of this.seen) {
      const left = cached(this.left, thing, () => new Map<Stat, Stored | undefined>());
      for (const stat of stats) left.set(stat, this.inWorld(thing, stat));
    }
    this.index++;
    this.begin();
  }

  private restore({ readings, things, made }: Part): void {
    const { world } = this;
    for (const reading of readings) this.readings.set(readingId(reading), reading);
    for (const reading of this.readings.values()) {
      const found = this.locate(reading);
      if (!found || sameJson(reading.value, this.inNotes(...found))) continue;
      const [thing, stat] = found;
      world.maskUnreadable(thing, stat);
      const value = (): OwnValue =>
        reading.value === undefined ? INHERITS : ownFrom(world, thing, stat, reading.value);
      orElse(() => world.put(thing, stat, value()), undefined);
    }
    this.things = things ?? this.things;
    this.toMake = [...made];
    // Things that have been made since stay out of the part's lists.
    const known = new Set(this.things.map((ref) => this.thing(ref)));
    for (const thing of this.population()) {
      if (!known.has(thing)) orElse(() => world.put(thing, thing.kind.retired, true), undefined);
    }
  }

  private added(): StatReading[] {
    const { program, trail } = this.world;
    const added = trail.flatMap(({ thing, stat }) =>
      stat && !orElse(() => frontmatterSource(program, thing, stat), undefined)
        ? { thing: refTo(thing), stat: stat.key }
        : []
    );
    return [...new Map(added.map((each) => [readingId(each), each])).values()];
  }

  private hasDoneAll({ writes, sum }: Part): boolean {
    return this.world.trail.length - this.firstWrite === writes && this.sum() === sum;
  }

  /** Sums up which stats the part has set and how many lines it has told. */
  private sum(): string {
    const keys = this.world.trail.slice(this.firstWrite).map(({ thing, stat }) => (stat ?? thing.kind.retired).key);
    return fingerprint(
      `${keys.join()} ${this.lines.filter((line) => !isHeading(line) && !this.told.has(line)).length}`
    );
  }

  private differsFromNotes(): boolean {
    // What was read only on the way from a part's end to its stop has not been read in this replay yet.
    for (const reading of this.readings.values()) {
      const [thing, stat] = this.locate(reading) ?? [];
      if (thing && stat && !this.left.get(thing)?.has(stat) && !sameJson(reading.value, this.inNotes(thing, stat)))
        return true;
    }
    return [...this.left].some(([thing, left]) =>
      [...left].some(([stat, value]) => !sameJson(value, this.inWorld(thing, stat)))
    );
  }

  private population(): Thing[] {
    const { things, kinds } = this.world.program;
    return things.all().filter(({ kind }) => kind !== kinds.hex && kind !== kinds.terrain && kind !== kinds.campaign);
  }

  private seenInNotes(): StatReading[] {
    return [...this.seen].flatMap(([thing, stats]) =>
      [...stats].map((stat) => ({ thing: refTo(thing), stat: stat.key, value: this.inNotes(thing, stat) }))
    );
  }

  private inWorld(thing: Thing, stat: Stat): Stored | undefined {
    return orElse(() => this.stored(this.world.read(thing, stat), stat), undefined);
  }

  private inNotes(thing: Thing, stat: Stat): Stored | undefined {
    return orElse(() => this.stored(loadedValue(this.world.program, thing, stat), stat), undefined);
  }

  private stored(value: OwnValue, stat: Stat): Stored | undefined {
    return value === INHERITS ? undefined : storedOf(this.world.program, value, stat.type);
  }

  /** The thing, even if its note has been renamed since the run ended. */
  private thing(ref: ThingRef): Thing | undefined {
    const names = (this.script.formerNames ?? []).flatMap(([name, was]) => (was === ref.name ? name : []));
    return [ref.name, ...names.reverse()].map((name) => this.world.thing({ ...ref, name })).find(Boolean);
  }

  private locate({ thing: ref, stat: key }: StatReading): [Thing, Stat] | undefined {
    const thing = this.thing(ref);
    const stat = thing?.kind.stats.get(key);
    return thing && stat && [thing, stat];
  }
}
