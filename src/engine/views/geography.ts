import { cached } from "../../common/collections";
import type { Hex, HexRectangle, Layout } from "../../hex/coordinates";
import { joinedUp } from "../../hex/plane";
import { proseOf } from "../../language/data/text";
import { isList, Step, Thing, Value } from "../../language/data/values";
import type { HexMap } from "../../language/model/map";
import { placeOf } from "../../language/notes/catalog";
import { orElse, Place } from "../../language/problem";
import type { Campaign } from "../campaign";
import type { ThingRef } from "../outcome";
import { withWorld } from "../world/with-world";
import { refTo } from "../world/stored";
import { World } from "../world/world";
import { KeyedHex, keyedHexesOf } from "./keyed-hexes";
import type { Viewpoint } from "./view-models";
import { TRAVEL_RULE_NAME } from "../../language/rule-names";

export interface TerrainView {
  name: string;
  color?: string;
  icon?: string;
}

/** A region, or a path with its hexes in order. */
export interface Stretch {
  thing: ThingRef;
  kind?: string;
  color?: string;
  hexes: Hex[];
}

export interface PartyView {
  thing: ThingRef;
  at?: Hex;
  seemsAt?: Hex;
  route: Hex[];
  seen: Hex[];
}

export interface HexStat {
  /** Markdown. Empty for no value. */
  text: string;
  /** A number, or a step's place on its scale. */
  rank?: number;
  /** It is written in the hex's own block or note. */
  own: boolean;
}

export type StepDays = (from: Hex, to: Hex) => number | undefined;

const NO_VALUE: HexStat = { text: "", own: false };

/**
 * A stat's value, or null if it has an error. The error is shown at its own line, and the rest of the map is still
 * drawn.
 */
function valueOf(world: World, thing: Thing, key: string): Value {
  const stat = thing.kind.stats.get(key);
  return stat ? orElse(() => world.readWithEffects(thing, stat), null) : null;
}

const asText = (value: Value): string | undefined => (typeof value === "string" ? value : undefined);
const asHexes = (value: Value): Hex[] =>
  (isList(value) ? value : [value]).flatMap((item) => (item instanceof Thing ? [item.hex] : []));

/** Answers the map's questions about terrain, regions, paths and parties, for one version of the campaign. */
export class Geography {
  readonly layout: Layout;
  readonly bounds?: HexRectangle;
  /** From one hex to the next. 0 while the campaign's `hex-miles` is faulty. */
  miles = 0;
  readonly image: HexMap["image"];
  readonly declaredAt?: Place;
  /** Those of the map's legend come first. */
  readonly terrains: TerrainView[] = [];
  readonly regions: Stretch[] = [];
  readonly paths: Stretch[] = [];
  readonly parties: PartyView[] = [];
  readonly keyed: ReadonlyMap<Hex, KeyedHex>;

  private readonly map: HexMap;
  /** Hexes in the same regions and on the same paths share a number here. */
  private readonly surroundings = new Map<Hex, number>();
  /** A number for each symbol of the grid, and for each terrain that a block writes. */
  private readonly grounds = new Map<string | number | undefined, number>();
  private readonly changed = new Set<Hex>();
  private readonly terrainsByName = new Map<string, TerrainView>();
  private readonly knownTerrains = new Map<number, TerrainView | null>();
  private readonly knownStats = new Map<string, Map<number, HexStat>>();
  private inSight?: World;

  constructor(private readonly campaign: Campaign, private readonly viewpoint: Viewpoint) {
    const { map } = campaign.program;
    this.map = map;
    this.layout = map.layout;
    this.bounds = map.bounds;
    this.image = map.image;
    this.declaredAt = map.declared && placeOf(map.declared);
    this.keyed = keyedHexesOf(campaign.program);
    this.look((world) => this.areaIndex(world));
    this.numberSurroundings();
  }

  terrainAt(hex: Hex): TerrainView | undefined {
    const likeness = this.likeness(hex, "terrain");
    const known = this.knownTerrains.get(likeness);
    if (known !== undefined) return known ?? undefined;
    const read = (world: World): TerrainView | null => {
      const value = world.read(world.program.things.hex(hex), world.stats.terrain);
      return (value instanceof Thing && this.terrainsByName.get(value.title)) || null;
    };
    return this.shared(hex, this.knownTerrains, likeness, () => this.look(read), null) ?? undefined;
  }

  /** Any stat of a hex, or its `region` or `paths`. */
  statAt(hex: Hex, key: string): HexStat {
    const known = cached(this.knownStats, key, () => new Map<number, HexStat>());
    const likeness = this.likeness(hex, key);
    const read = (): HexStat => this.look((world) => readStat(world, world.program.things.hex(hex), key));
    return this.shared(hex, known, likeness, read, NO_VALUE);
  }

  /** A stat as the hex's own block or note gives it, or else nothing. */
  ownStatAt(hex: Hex, key: string): string {
    const stat = this.keyed.get(hex)?.mayGive(key) || this.changed.has(hex) ? this.statAt(hex, key) : NO_VALUE;
    return stat.own ? stat.text : "";
  }

  /**
   * Gives `work` a function for the days that a step takes this party, by the rule `travel-days`. With no such rule, a
   * step takes a day.
   */
  withStepDays<T>(party: string, work: (days: StepDays) => T): T {
    return withWorld(this.campaign, { ...this.viewpoint, party }, (world) => {
      const { rules, things } = world.program;
      const rule = rules.find(TRAVEL_RULE_NAME);
      if (!rule) return work(() => 1);
      return work((from, to) => {
        const days = world.call(rule, [things.hex(from), things.hex(to)], rule.place);
        return typeof days === "number" ? days : days instanceof Step ? days.value : undefined;
      });
    });
  }

  /** Runs many queries in one world, which is quicker than building a world for each. */
  inOneWorld<T>(work: () => T): T {
    return this.look(work);
  }

  /**
   * Caches a result for all hexes that are alike. A keyed hex's error is not cached, since it may be that hex's own.
   */
  private shared<T>(hex: Hex, known: Map<number, T>, likeness: number, read: () => T, onFault: T): T {
    return this.keyed.has(hex)
      ? orElse(() => cached(known, likeness, read), onFault)
      : cached(known, likeness, () => orElse(read, onFault));
  }

  private look<T>(work: (world: World) => T): T {
    if (this.inSight) return work(this.inSight);
    try {
      return withWorld(this.campaign, this.viewpoint, (world) => work((this.inSight = world)));
    } finally {
      this.inSight = undefined;
    }
  }

  private areaIndex(world: World): void {
    const { kinds, things } = world.program;
    this.miles = Number(valueOf(world, things.campaign, "hex-miles"));
    const text = (thing: Thing, key: string): string | undefined => asText(valueOf(world, thing, key));
    const stretch = (thing: Thing): Stretch => ({
      thing: refTo(thing),
      kind: text(thing, "kind"),
      color: text(thing, "color"),
      hexes: orElse(() => world.hexesOf(thing), []),
    });
    const inLegend = this.map.legend.flatMap(({ terrain }) => things.find(kinds.terrain, terrain) ?? []);
    for (const thing of new Set([...inLegend, ...things.of(kinds.terrain)])) {
      const terrain = { name: thing.title, color: text(thing, "color"), icon: text(thing, "icon") };
      this.terrains.push(terrain);
      this.terrainsByName.set(thing.title, terrain);
    }
    for (const region of world.inPlay(kinds.region)) this.regions.push(stretch(region));
    for (const path of world.inPlay(kinds.path)) this.paths.push(stretch(path));
    for (const thing of world.inPlay(kinds.party)) {
      const [[at], [seemsAt], route, seen] = ["at", "seems-at", "route", "seen"].map((key) =>
        asHexes(valueOf(world, thing, key))
      );
      this.parties.push({ thing: refTo(thing), at, seemsAt, route, seen });
    }
    for (const { thing } of this.viewpoint.pending?.changes ?? []) {
      const hex = thing.kind === "hex" ? things.find(kinds.hex, thing.name) : undefined;
      if (hex) this.changed.add(hex.hex);
    }
  }

  private numberSurroundings(): void {
    let count = 0;
    const paths = this.paths.map(({ hexes }) => joinedUp(this.layout, hexes));
    for (const hexes of [...this.regions.map((region) => region.hexes), ...paths]) {
      const renumbered = new Map<number, number>();
      for (const hex of hexes) {
        const before = this.surroundings.get(hex) ?? 0;
        this.surroundings.set(
          hex,
          cached(renumbered, before, () => ++count)
        );
      }
    }
  }

  /**
   * A number that is equal for hexes which must have the same value of this stat, so that only one of them is
   * evaluated.
   */
  private likeness(hex: Hex, key: string): number {
    const keyed = this.keyed.get(hex);
    if (keyed?.singular || (key !== "terrain" && keyed?.mayGive(key)) || this.changed.has(hex)) return -1 - hex;
    const ground = keyed?.terrain ?? this.map.symbolAt(hex);
    let groundNumber = this.grounds.get(ground);
    if (groundNumber === undefined) this.grounds.set(ground, (groundNumber = this.grounds.size));
    return (this.surroundings.get(hex) ?? 0) * (this.map.legend.length + this.keyed.size + 3) + groundNumber;
  }
}

function readStat(world: World, hex: Thing, key: string): HexStat {
  const stat = hex.kind.stats.get(key);
  const around = key === "region" ? world.regionsOf(hex).slice(0, 1) : key === "paths" ? world.pathsOf(hex) : null;
  const value = stat ? world.readWithEffects(hex, stat) : around;
  if (value === null || (isList(value) && !value.length)) return NO_VALUE;
  return {
    text: proseOf(world.program, value, stat?.type),
    rank: typeof value === "number" ? value : value instanceof Step ? value.position : undefined,
    own: stat !== undefined && ["play", "block"].includes(world.originOf(hex, stat).origin),
  };
}

const geographies = new WeakMap<object, { revision: number; geography: Geography }>();

/** The same object until a note of the campaign changes, or its paused run goes on. */
export function geographyOf(campaign: Campaign, { pending }: Viewpoint = {}): Geography {
  let known = geographies.get(pending ?? campaign);
  if (!known || known.revision !== campaign.revision) {
    known = { revision: campaign.revision, geography: new Geography(campaign, { pending }) };
    geographies.set(pending ?? campaign, known);
  }
  return known.geography;
}
