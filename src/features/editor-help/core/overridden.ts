import type { Thing } from "../../../language/data/values";
import type { Stat } from "../../../language/model/kinds";
import { blockSource, defaultOf, frontmatterSource, readSource } from "../../../language/model/stat-sources";
import { thingsIn } from "../../../language/notes/stamps";
import { orElse } from "../../../language/problem";
import type { ThingRef } from "../../../engine/outcome";
import { thingCard } from "../../../engine/views/cards";
import { plainOf, refTo } from "../../../engine/world/stored";
import type { Draft } from "./draft";

/** A stat whose line has no effect, because its thing's home holds another value. */
export interface Overridden {
  line: number;
  thing: ThingRef;
  title: string;
  stat: string;
  /** The value in force, as Markdown. */
  text: string;
}

/** Among these lines of the note, those that give a stat, or its default, a value that play has replaced. */
export function overriddenLines({ program, campaign, note }: Draft, lines: Set<number>): Overridden[] {
  const isAmong = (path: string, line: number): boolean => path === note.path && lines.has(line);

  const overridden = (thing: Thing, stat: Stat): Overridden[] => {
    const written = blockSource(program, thing, stat);
    const { initial } = stat;
    const place = written?.place ?? (initial && { path: initial.path, line: initial.node.span.line });
    const played = place && isAmong(place.path, place.line) && frontmatterSource(program, thing, stat);
    if (!place || !played) return [];
    const values = [
      written ? readSource(program, stat, written) : defaultOf(program, stat),
      readSource(program, stat, played),
    ];
    const [wanted, held] = values.map((value) => JSON.stringify(plainOf(value, stat.type)));
    const ref = refTo(thing);
    const view = wanted === held ? undefined : thingCard(campaign, ref)?.stats.find(({ key }) => key === stat.key);
    return view
      ? [{ line: place.line, thing: ref, title: thing.title, stat: stat.key, text: view.text || "none" }]
      : [];
  };

  // A default is left out for areas, where it stands for the whole map and not for the hexes that play has changed.
  const things = new Set([
    ...thingsIn(note).flatMap((node) => program.things.declaredBy(node) ?? []),
    ...program.things.all().filter(({ kind }) => kind.family !== program.kinds.area),
  ]);
  return [...things].flatMap((thing) =>
    [...thing.kind.stats.values()].flatMap((stat) => orElse(() => overridden(thing, stat), []))
  );
}
