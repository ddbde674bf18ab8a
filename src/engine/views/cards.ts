import { nameKey } from "../../../grammar/names";
import type { ThingDeclaration } from "../../../grammar/syntax";
import { hexId, parseHexTitle } from "../../hex/coordinates";
import { directionNames, neighboursOf } from "../../hex/neighbours";
import { ruleCalled } from "../../language/compile/lines";
import { signed } from "../../language/data/effect-text";
import { labelOf } from "../../language/data/text";
import { dayAt, durationText, hoursAt, SECONDS, timeText } from "../../language/data/time";
import { isList, Step, Thing, Value } from "../../language/data/values";
import { tableBlocksIn } from "../../language/model/table-finder";
import { declaredAt } from "../../language/model/things";
import { byPlace } from "../../language/notes/catalog";
import { isBuiltIn } from "../../language/notes/note-source";
import { orElse } from "../../language/problem";
import type { Campaign } from "../campaign";
import type { ThingRef } from "../outcome";
import { plainTableAt } from "../run/actions";
import { withWorld } from "../world/with-world";
import { refTo } from "../world/stored";
import { World } from "../world/world";
import { placedIn } from "./evaluate-card-line";
import { ruleCardOf, scaleCardOf } from "./rule-cards";
import type { RuleCard, ScaleCard, TableCard, ThingCard, Viewpoint } from "./view-models";
import { statsFor, statView } from "./stat-views";
import { tableCardOf } from "./table-cards";

export function refOf({ kind, title }: ThingDeclaration): ThingRef {
  const hex = kind.key === "hex" ? parseHexTitle(title.text)?.hex : undefined;
  return { kind: kind.key, name: hex === undefined ? title.text : hexId(hex) };
}

const refsIn = (value: Value): ThingRef[] =>
  isList(value) ? value.flatMap(refsIn) : value instanceof Thing ? [refTo(value)] : [];

function clockOn(world: World, thing: Thing): ThingCard["clock"] {
  const now = world.clockOf(thing);
  const { date, season } = orElse(() => world.calendar(dayAt(now)), {
    date: "",
    season: null,
    month: null,
    year: null,
  });
  const time = timeText(hoursAt(now - (now % SECONDS.minute)));
  return { day: dayAt(now), time, date, season: season instanceof Step ? season.name : "" };
}

function effectsOf(world: World, thing: Thing): ThingCard["effects"] {
  return world.effectsOn(thing).map(({ name, secret, amounts, ends }) => ({
    name,
    secret,
    amounts: amounts.map(({ stat, amount }) => `${labelOf(stat.name)} ${signed(amount)}`).join(", "),
    ...(ends === Infinity ? {} : { remaining: durationText(ends - world.clockOf(thing)) }),
  }));
}

/** The parts of a card that depend on its kind. Errors are ignored here, because the card's stats show them. */
function particulars(world: World, thing: Thing): Partial<ThingCard> {
  const { kinds, things, map, homes } = world.program;
  const { stats } = world;
  const refs = (stat: World["stats"]["at"], of = thing): ThingRef[] => orElse(() => refsIn(world.read(of, stat)), []);
  if (thing.kind === kinds.campaign) return { clock: orElse(() => clockOn(world, thing), undefined) };
  if (thing.kind === kinds.party) {
    const [at] = refs(stats.at);
    const [seemsAt] = refs(stats.seemsAt);
    const party = {
      at,
      ...(seemsAt?.name === at?.name ? {} : { seemsAt }),
      members: refs(stats.members),
      route: refs(stats.route),
    };
    return { party, clock: orElse(() => clockOn(world, thing), undefined) };
  }
  if (thing.kind === kinds.region || thing.kind === kinds.path) {
    return { hexes: orElse(() => world.hexesOf(thing), []).map((hex) => ({ kind: "hex", name: hexId(hex) })) };
  }
  if (thing.hex < 0) return {};
  const directions = directionNames(map.layout);
  const neighbours = neighboursOf(map.layout, thing.hex).map((hex, face) => ({
    direction: directions[face],
    next: things.hex(hex),
  }));
  const exists = (next: Thing): boolean =>
    !map.bounds ||
    map.symbolAt(thing.hex) === undefined ||
    map.symbolAt(next.hex) !== undefined ||
    homes.notesOf(next).length > 0;
  return {
    hex: {
      terrain: refs(stats.terrain)[0],
      regions: orElse(() => refsIn(world.regionsOf(thing)), []),
      paths: orElse(() => refsIn(world.pathsOf(thing)), []),
      neighbours: neighbours
        .filter(({ next }) => exists(next))
        .map(({ direction, next }) => ({ direction, thing: refTo(next), link: homes.linkTo(next) })),
      parties: refsIn(world.inPlay(kinds.party).filter((party) => refs(stats.at, party)[0]?.name === thing.key)),
    },
  };
}

function extrasOn(world: World, thing: Thing): ThingCard["extras"] {
  if (orElse(() => world.read(thing, thing.kind.retired), false)) return [];
  const { program } = world;
  const cards = program
    .declared("card")
    .filter(({ node, path }) =>
      [thing.kind.type, thing.kind.family.type].some((type) => type === program.kinds.findType(node.kind.key, path))
    );
  // A campaign's own lines come first, then its rulebook's, and last those of the rulebooks that it builds on.
  const lines = cards
    .sort((a, b) => b.layer - a.layer || byPlace(a, b))
    .flatMap(({ node, path, layer }) =>
      node.lines.map((line) => ({
        line,
        path,
        layer,
        rule: line.is === "button" && ruleCalled(program, line.call, path),
      }))
    );
  // A vault's copy of a rulebook repeats buttons that the built-in ones under it also have.
  const isRepeated = ({ line, path, layer, rule }: typeof lines[number]): boolean =>
    !!rule &&
    isBuiltIn(path) &&
    lines.some((other) => other.layer > layer && other.rule === rule && other.line.source === line.source);
  return lines.flatMap((each) => (isRepeated(each) ? [] : placedIn(world, each.line, each.path, thing) ?? []));
}

/** Its stats and extras are worked out only if they are read, since most callers want just its link or its home. */
export function thingCard(campaign: Campaign, ref: ThingRef, viewpoint?: Viewpoint): ThingCard | undefined {
  const look = <T>(work: (world: World, thing: Thing) => T): T | undefined =>
    withWorld(campaign, viewpoint, (world) => {
      const thing = world.thing(ref);
      return thing && work(world, thing);
    });
  const card = look((world, thing) => {
    const { homes } = world.program;
    return {
      thing: refTo(thing),
      title: thing.title,
      link: homes.linkTo(thing),
      home: { path: homes.pathOf(thing), exists: homes.notesOf(thing).length > 0 },
      declaredAt: declaredAt(thing),
      retired: orElse(() => world.read(thing, thing.kind.retired) === true, false),
      effects: orElse(() => effectsOf(world, thing), []),
      ...particulars(world, thing),
    };
  });
  let stats: ThingCard["stats"] | undefined;
  let lines: ThingCard["extras"] | undefined;
  const placedLines = (inPause: boolean): ThingCard["extras"] =>
    (lines ??= look(extrasOn) ?? []).filter((line) => (line.is === "button" && !!line.inPause) === inPause);
  return (
    card && {
      ...card,
      get stats() {
        return (stats ??=
          look((world, thing) => statsFor(world, thing).map((stat) => statView(world, thing, stat))) ?? []);
      },
      get extras() {
        return placedLines(false);
      },
      get pauseButtons() {
        return placedLines(true);
      },
    }
  );
}

/** The table that a block declares on this line, even where another of its name is the one in use. */
export function blockTableCard(campaign: Campaign, path: string, line: number): TableCard | undefined {
  const note = campaign.program.note(path);
  const node = note && tableBlocksIn(note).find(({ span }) => span.line === line);
  return (
    node &&
    withWorld(campaign, { from: path }, (world) => tableCardOf(world, world.program.tables.declared({ node, path })))
  );
}

export function plainTableCard(campaign: Campaign, path: string, line: number, index?: number): TableCard | undefined {
  const table = plainTableAt(campaign.program, path, line, index);
  return table && withWorld(campaign, { from: path }, (world) => tableCardOf(world, table));
}

export function scaleCard({ program }: Campaign, name: string): ScaleCard | undefined {
  const scale = program.scales.find(nameKey(name));
  return scale && scaleCardOf(scale);
}

export function ruleCard({ program }: Campaign, name: string): RuleCard | undefined {
  const rule = program.rules.find(nameKey(name));
  return rule && ruleCardOf(program, rule);
}
