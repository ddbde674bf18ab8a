import { cached } from "../../common/collections";
import type { Hex } from "../../hex/coordinates";
import { joinedUp } from "../../hex/plane";
import { isList, Thing } from "../../language/data/values";
import { coverOf } from "../../language/model/cover";
import type { Kind } from "../../language/model/kinds";
import { blockSource, frontmatterSource } from "../../language/model/stat-sources";
import { orElse } from "../../language/problem";
import type { Program } from "../../language/program";
import type { State } from "./state";

const sets = new WeakMap<Hex[], Set<Hex>>();

/**
 * An index of the things in play, and of the regions and paths over each hex. It is rebuilt when any of those changes.
 */
export class AreaIndex {
  private readonly playing = new Map<Kind, Thing[]>();
  private readonly areas = new Map<Kind, { thing: Thing; hexes: Set<Hex> }[]>();
  /** These two are by the hex's index. */
  private readonly regions: Thing[][] = [];
  private readonly paths: Thing[][] = [];

  constructor(private readonly program: Program) {}

  /** A thing whose notes are faulty counts as in play, and fails where its stats are read. */
  inPlay(state: State, kind: Kind): Thing[] {
    const isRetired = (thing: Thing): boolean => orElse(() => state.read(thing, kind.retired) === true, false);
    return (
      this.playing.get(kind) ??
      cached(this.playing, kind, () => state.thingsOf(kind).filter((thing) => !isRetired(thing)))
    );
  }

  listed(state: State, thing: Thing): Hex[] {
    const { program } = this;
    const hexes = thing.kind.builtInStat("hexes");
    const value = state.peek(thing, hexes);
    if (value !== undefined)
      return typeof value !== "symbol" && isList(value) ? value.flatMap((hex) => (hex as Thing | null)?.hex ?? []) : [];
    const source = frontmatterSource(program, thing, hexes) ?? blockSource(program, thing, hexes);
    return source ? coverOf(program, hexes, source) : [];
  }

  regionsOf(state: State, { index, hex }: Thing): Thing[] {
    return (this.regions[index] ??= this.over(state, this.program.kinds.region, hex));
  }

  pathsOf(state: State, { index, hex }: Thing): Thing[] {
    return (this.paths[index] ??= this.over(state, this.program.kinds.path, hex));
  }

  private over(state: State, kind: Kind, hex: Hex): Thing[] {
    if (hex < 0) return [];
    const areas = cached(this.areas, kind, () => {
      const { kinds, map } = this.program;
      const all = this.inPlay(state, kind).map((thing) => {
        const listed = this.listed(state, thing);
        return {
          thing,
          hexes:
            kind === kinds.path ? new Set(joinedUp(map.layout, listed)) : cached(sets, listed, () => new Set(listed)),
        };
      });
      return kind === kinds.path ? all : all.sort((a, b) => a.hexes.size - b.hexes.size);
    });
    return areas.filter(({ hexes }) => hexes.has(hex)).map(({ thing }) => thing);
  }
}

const surveys = new WeakMap<Program, AreaIndex>();

/** The index for a campaign as its notes have it, before any run's changes. */
export const areaIndexOf = (program: Program): AreaIndex => cached(surveys, program, () => new AreaIndex(program));
