import { joined } from "../../../common/wording";
import { isList, Thing, Value } from "../../../language/data/values";
import type { Stat } from "../../../language/model/kinds";
import { isBuiltIn } from "../../../language/notes/note-source";
import { orElse, Place, placeIn, Problem, warningAt } from "../../../language/problem";
import type { Program } from "../../../language/program";
import type { Campaign } from "../../../engine/campaign";
import { withWorld } from "../../../engine/world/with-world";
import { hexTables, statsNeedingTable } from "../../../language/model/named-stats";
import { labelOf } from "../../../language/data/text";

const MOST_NAMED = 5;

type HexTables = ReturnType<typeof hexTables>;

const isSet = (value: Value): boolean =>
  isList(value) ? value.length > 0 : typeof value === "object" && value?.is === "step" ? value.value > 0 : !!value;

/** Where the GM gave a thing this stat: in its home's frontmatter or in its block. */
function givenAt({ homes }: Program, thing: Thing, { key }: Stat): Place | undefined {
  const [home] = homes.notesOf(thing);
  const field = home?.frontmatter().fields.get(key);
  if (field) return placeIn(home.path, field.span);
  const lines = thing.declarations.flatMap(({ node, path }) =>
    node.stats.filter(({ name }) => name.key === key).map(({ name }) => placeIn(path, name.span))
  );
  return lines.filter(({ path }) => !isBuiltIn(path)).pop();
}

function warning(place: Place, hexes: Thing[], needy: Stat, { word, stats }: HexTables): Problem {
  const ids = hexes.slice(0, MOST_NAMED).map(({ key }) => key);
  if (hexes.length > MOST_NAMED) ids.push(`${hexes.length - MOST_NAMED} more`);
  const subject = hexes.length === 1 ? `Hex ${ids[0]} has` : `Hexes ${joined(ids)} have`;
  return warningAt(
    place,
    `${subject} ${labelOf(needy.name)} but no ${word} table. Name one on a line "${stats[0].name}:".`
  );
}

/** Hexes that lack a table which the rules say that one of their stats needs. */
export function missingTables(campaign: Campaign): Problem[] {
  const tables = hexTables(campaign.program);
  const needy = tables.stats.length ? statsNeedingTable(campaign.program) : [];
  return needy.flatMap((stat) => missingFor(campaign, stat, tables));
}

/** Each hex is told of once, at the line that gives it the stat. */
function missingFor(campaign: Campaign, needy: Stat, tables: HexTables): Problem[] {
  const { program } = campaign;
  const { things, kinds } = program;
  const terrain = kinds.area.builtInStat("terrain");
  const sources = [
    ...[...things.keyedHexes()].map((hex) => things.hex(hex)),
    ...things.of(kinds.region),
    ...things.of(kinds.terrain),
  ];
  return withWorld(campaign, {}, (world) => {
    const told = new Set<Thing>();
    const hexesUnder = (source: Thing, place: Place): readonly Thing[] => {
      if (source.kind === kinds.hex) return [source];
      if (source.kind === kinds.region) return world.hexesOf(source).map((hex) => things.hex(hex));
      return world.all(kinds.hex, place).filter((hex) => world.read(hex, terrain) === source);
    };
    const isEmpty = (hex: Thing): boolean =>
      !told.has(hex) && isSet(world.read(hex, needy)) && !tables.stats.some((stat) => isSet(world.read(hex, stat)));
    const check = (source: Thing): Problem[] => {
      const place = givenAt(program, source, needy);
      const hexes = place ? hexesUnder(source, place).filter(isEmpty) : [];
      for (const hex of hexes) told.add(hex);
      return place && hexes.length > 0 ? [warning(place, hexes, needy, tables)] : [];
    };
    // A stat that cannot be read has an error of its own.
    return sources.flatMap((source) => orElse(() => check(source), []));
  });
}
