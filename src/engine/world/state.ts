import type { Hex } from "../../hex/coordinates";
import { EMPTY, INHERITS, Own, Thing, Value } from "../../language/data/values";
import type { Kind, Stat } from "../../language/model/kinds";
import { blockSource, defaultOf, frontmatterSource, loadedValue } from "../../language/model/stat-sources";
import { orElse, Place } from "../../language/problem";
import type { Program } from "../../language/program";
import { Survey, surveyOf } from "./survey";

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
  before: Own;
  /** The line that made it, if one did. */
  place?: Place;
}

/**
 * The stats of a campaign's things. They are changed in place, for speed, and every change leaves a trace,
 * so whoever makes any must `rewind` before giving up control.
 */
export class State {
  readonly stats: ReturnType<typeof builtInStats>;
  readonly trail: Trace[] = [];
  /** Told of each stat that is read or set. */
  watcher: ((thing: Thing, stat: Stat) => void) | undefined = undefined;
  private survey: Survey;
  private readonly mended: [Thing, Stat][] = [];

  constructor(readonly program: Program) {
    this.stats = builtInStats(program);
    this.survey = surveyOf(program);
  }

  own(thing: Thing, stat: Stat): Own {
    if (this.watcher !== undefined) this.watcher(thing, stat);
    const value = thing.values[stat.slot];
    return value === undefined ? (thing.values[stat.slot] = loadedValue(this.program, thing, stat)) : value;
  }

  read(thing: Thing, stat: Stat): Value {
    const value = this.own(thing, stat);
    return typeof value === "symbol" ? this.inherited(thing, stat) : value;
  }

  /** Sets a stat with no checks. */
  put(thing: Thing, stat: Stat, value: Own, place?: Place): void {
    this.trail.push({ thing, stat, before: this.own(thing, stat), place });
    thing.values[stat.slot] = value;
    if (this.reshapes(thing, stat)) this.resurvey();
  }

  /** Lets a stat be set although the value that its home holds cannot be read. */
  mend(thing: Thing, stat: Stat): void {
    const unreadable = orElse(() => this.own(thing, stat), undefined) === undefined;
    if (!unreadable || !frontmatterSource(this.program, thing, stat)) return;
    thing.values[stat.slot] = UNREADABLE;
    this.mended.push([thing, stat]);
  }

  unmend(): void {
    for (const [thing, stat] of this.mended.splice(0)) thing.values[stat.slot] = undefined;
  }

  make(kind: Kind, title: string, place?: Place): Thing {
    const thing = this.program.things.ensure(kind, title);
    this.trail.push({ thing, stat: undefined, before: null, place });
    this.resurvey();
    return thing;
  }

  rewind(length = 0): void {
    const { trail, program } = this;
    let reshaped = false;
    for (let at = trail.length - 1; at >= length; at--) {
      const { thing, stat, before } = trail[at];
      if (stat) thing.values[stat.slot] = before;
      else {
        program.things.forget(thing);
        program.homes.release(thing);
      }
      reshaped ||= !stat || this.reshapes(thing, stat);
    }
    trail.length = length;
    if (reshaped) this.survey = length ? new Survey(program) : surveyOf(program);
  }

  /** The things of a kind, other than `hex`, that are not retired. */
  inPlay(kind: Kind): Thing[] {
    return this.survey.inPlay(this, kind);
  }

  /** Smallest first. */
  regionsOf(hex: Thing): Thing[] {
    const { survey } = this;
    if (hex.around?.survey !== survey)
      hex.around = { survey, regions: survey.over(this, this.program.kinds.region, hex.hex) };
    return hex.around.regions;
  }

  pathsOf(hex: Thing): Thing[] {
    const { survey } = this;
    if (hex.through?.survey !== survey)
      hex.through = { survey, paths: survey.over(this, this.program.kinds.path, hex.hex) };
    return hex.through.paths;
  }

  /** A region's or a path's hexes, as listed. */
  hexesOf(thing: Thing): Hex[] {
    return this.survey.listed(this, thing);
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

  private reshapes(thing: Thing, stat: Stat): boolean {
    return stat.builtIn && (stat.key === "hexes" || stat === thing.kind.retired);
  }

  private resurvey(): void {
    this.survey = new Survey(this.program);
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
    if (stat === seen) return [this.read(thing, at) ?? EMPTY].flat();
    const supplier = this.supplier(thing, stat);
    return supplier ? (supplier.values[stat.slot] as Value) : defaultOf(this.program, stat);
  }
}
