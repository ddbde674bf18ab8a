import type { Hex } from "../../hex/coordinates";
import { EMPTY, INHERITS, OwnValue, Thing, Value } from "../../language/data/values";
import type { Kind, Stat } from "../../language/model/kinds";
import { blockSource, defaultOf, frontmatterSource } from "../../language/model/stat-sources";
import { orElse, Place } from "../../language/problem";
import type { Program } from "../../language/program";
import { StatStore } from "./stat-store";
import { AreaIndex, areaIndexOf } from "./area-index";

export type Origin =
  | { origin: "play" | "block" | "default"; from?: undefined }
  | { origin: "region" | "terrain"; from: Thing };

/** The stats that the engine itself reads and sets. */
function builtInStats({
  kinds,
}: Program): Record<
  | "at"
  | "seemsAt"
  | "crossing"
  | "members"
  | "route"
  | "seen"
  | "day"
  | "time"
  | "terrain"
  | "hexes"
  | "playing"
  | "starts",
  Stat
> {
  const of = (kind: Kind, key: string): Stat => kind.builtInStat(key);
  const { party, hex, campaign } = kinds;
  return {
    at: of(party, "at"),
    seemsAt: of(party, "seems-at"),
    crossing: of(party, "crossing"),
    members: of(party, "members"),
    route: of(party, "route"),
    seen: of(party, "seen"),
    day: of(party, "day"),
    time: of(party, "time"),
    terrain: of(hex, "terrain"),
    hexes: of(hex, "hexes"),
    playing: of(campaign, "playing"),
    starts: of(campaign, "starts"),
  };
}

const UNREADABLE = "(unreadable)";

/** One change, with what it takes to undo it. A thing that was made has no stat. */
export interface Trace {
  thing: Thing;
  stat: Stat | undefined;
  before: OwnValue;
  /** The line that made it, if one did. */
  place?: Place;
}

/** Is told of each stat that is read or set. */
export type Watcher = (thing: Thing, stat: Stat) => void;

/**
 * The stats of a campaign's things, as one run or one view has them. Its changes are its own, so it can simply be
 * dropped when the work is over. Each change leaves a trace, from which a run works out what to write.
 */
export class State {
  readonly stats: ReturnType<typeof builtInStats>;
  protected readonly store: StatStore;
  protected watcher: Watcher | undefined = undefined;
  private readonly traces: Trace[] = [];
  private areaIndex: AreaIndex;
  private madeThings: readonly Thing[] = [];

  constructor(readonly program: Program) {
    this.stats = builtInStats(program);
    this.store = new StatStore(program);
    this.areaIndex = areaIndexOf(program);
  }

  /** Every change so far, oldest first. */
  get trail(): readonly Trace[] {
    return this.traces;
  }

  /** The things that were made here. The program knows only those in the notes. */
  get made(): readonly Thing[] {
    return this.madeThings;
  }

  find(kind: Kind, name: string): Thing | undefined {
    return this.program.things.find(kind, name, this.made);
  }

  /** Every thing of a kind but `hex`, retired or not. */
  thingsOf(kind: Kind): Thing[] {
    const inNotes = this.program.things.of(kind);
    return this.made.length ? [...inNotes, ...this.made.filter((thing) => thing.kind === kind)] : inNotes;
  }

  own(thing: Thing, stat: Stat): OwnValue {
    if (this.watcher !== undefined) this.watcher(thing, stat);
    return this.store.get(thing, stat);
  }

  /** A thing's own value, if it has been read or set already. */
  peek(thing: Thing, stat: Stat): OwnValue | undefined {
    return this.store.peek(thing, stat.slot);
  }

  read(thing: Thing, stat: Stat): Value {
    const value = this.own(thing, stat);
    return typeof value === "symbol" ? this.inherited(thing, stat) : value;
  }

  /** Sets a stat with no checks. */
  put(thing: Thing, stat: Stat, value: OwnValue, place?: Place): void {
    this.traces.push({ thing, stat, before: this.own(thing, stat), place });
    this.store.set(thing, stat, value);
    if (this.changesAreas(thing, stat)) this.reindexAreas();
  }

  /** Treats a stat whose stored value cannot be read as empty, so that it can be set again. */
  maskUnreadable(thing: Thing, stat: Stat): void {
    const unreadable = orElse(() => this.own(thing, stat), undefined) === undefined;
    if (unreadable && frontmatterSource(this.program, thing, stat)) this.store.set(thing, stat, UNREADABLE);
  }

  make(kind: Kind, title: string, place?: Place): Thing {
    const thing = this.program.things.unlisted(kind, title, this.made);
    this.madeThings = [...this.made, thing];
    this.traces.push({ thing, stat: undefined, before: null, place });
    this.reindexAreas();
    return thing;
  }

  /** Undoes every change after the first `length`. */
  rewind(length = 0): void {
    const { traces: trail, program } = this;
    let reshaped = false;
    for (let at = trail.length - 1; at >= length; at--) {
      const { thing, stat, before } = trail[at];
      if (stat) this.store.set(thing, stat, before);
      else this.madeThings = this.made.slice(0, -1);
      reshaped ||= !stat || this.changesAreas(thing, stat);
    }
    if (length < trail.length) trail.length = length;
    if (reshaped) this.areaIndex = length ? new AreaIndex(program) : areaIndexOf(program);
  }

  /** The things of a kind, other than `hex`, that are not retired. */
  inPlay(kind: Kind): Thing[] {
    return this.areaIndex.inPlay(this, kind);
  }

  /** Smallest first. */
  regionsOf(hex: Thing): Thing[] {
    return this.areaIndex.regionsOf(this, hex);
  }

  pathsOf(hex: Thing): Thing[] {
    return this.areaIndex.pathsOf(this, hex);
  }

  /** A region's or a path's hexes, as listed. */
  hexesOf(thing: Thing): Hex[] {
    return this.areaIndex.listed(this, thing);
  }

  originOf(thing: Thing, stat: Stat): Origin {
    const { program } = this;
    if (this.trail.some((trace) => trace.thing === thing && trace.stat === stat)) return { origin: "play" };
    if (frontmatterSource(program, thing, stat)) return { origin: "play" };
    if (blockSource(program, thing, stat)) return { origin: "block" };
    const from =
      this.own(thing, stat) === INHERITS && thing.kind.family === program.kinds.area && this.supplier(thing, stat);
    return from ? { origin: from.kind === program.kinds.region ? "region" : "terrain", from } : { origin: "default" };
  }

  private changesAreas(thing: Thing, stat: Stat): boolean {
    return stat.builtIn && (stat.key === "hexes" || stat === thing.kind.retired);
  }

  private reindexAreas(): void {
    this.areaIndex = new AreaIndex(this.program);
  }

  private supplier(thing: Thing, stat: Stat): Thing | undefined {
    const regions = this.regionsOf(thing);
    for (let at = 0; at < regions.length; at++) if (typeof this.own(regions[at], stat) !== "symbol") return regions[at];
    const terrain = stat === this.stats.terrain ? null : (this.read(thing, this.stats.terrain) as Thing | null);
    return terrain && typeof this.own(terrain, stat) !== "symbol" ? terrain : undefined;
  }

  private inherited(thing: Thing, stat: Stat): Value {
    const { at, seemsAt, seen } = this.stats;
    if (stat === seemsAt) return this.read(thing, at);
    if (stat === seen) return [this.read(thing, seemsAt) ?? EMPTY].flat();
    const supplier = this.supplier(thing, stat);
    return supplier ? (this.store.get(supplier, stat) as Value) : defaultOf(this.program, stat);
  }
}
