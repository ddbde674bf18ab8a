/** Filled-in blocks to start from. Their stats come from the campaign's own rules, so no game is known here. */
import { nameKey } from "../../../../grammar/names";
import type { ThingDeclaration } from "../../../../grammar/syntax";
import { freeName } from "../../../common/wording";
import { hexAt, hexId } from "../../../hex/coordinates";
import type { Kind, Stat } from "../../../language/model/kinds";
import { isBuiltIn } from "../../../language/notes/note-source";
import { thingsIn } from "../../../language/notes/stamps";
import type { Program } from "../../../language/program";
import { starterNames, starterNotes } from "../../../rulebooks";
import { readNote } from "../../../vault/notes/note";
import { hexTables } from "../../../language/model/named-stats";
import { labelOf } from "../../../language/data/text";
import { DAY_RULE_NAME } from "../../../language/rule-names";

/** Values of these types name nothing else, so they can be copied from one campaign to another. */
const SELF_CONTAINED = ["number", "step", "dice", "range"];
const MOST_STATS = 6;

const ownModel = ({ things }: Program, kind: Kind): ThingDeclaration | undefined =>
  things
    .of(kind)
    .flatMap(({ declarations }) => declarations)
    .find(({ path, node }) => !isBuiltIn(path) && node.stats.some(({ name }) => !kind.stats.get(name.key)?.builtIn))
    ?.node;

function starterModels({ layers }: Program, kind: Kind): ThingDeclaration[] {
  const books = layers.flatMap(({ owner }) =>
    owner?.node.kind.key === "rulebook" ? nameKey(owner.node.title.text) : []
  );
  const starter = books.reverse().find((name) => starterNames().includes(name));
  const starting = (starter ? starterNotes(starter) : []).flatMap(([path, text]) => thingsIn(readNote(path, text)));
  return starting.filter((thing) => thing.kind.key === kind.name);
}

/**
 * The stats of the campaign's first such thing, or else of the `nth` in its rulebook's starter.
 * With neither to go by, the declared ones at their defaults.
 */
export function statLines(program: Program, kind: Kind, nth = 0): string[] {
  const own = ownModel(program, kind);
  const model = own ?? starterModels(program, kind)[nth];
  // A starter's region may be its safest or its worst, so it shows only which stats to give.
  const usual = (key: string): string | undefined =>
    !own && kind === program.kinds.region ? kind.stats.get(key)?.initial?.node.text : undefined;
  const pairs: [Stat | undefined, string | undefined][] = model
    ? model.stats.map(({ name, value }) => [kind.stats.get(name.key), usual(name.key) ?? value.text])
    : [...kind.stats.values()].map((stat) => [stat, stat.quiet ? undefined : stat.initial?.node.text]);
  const lines = pairs.flatMap(([stat, value]) =>
    stat && value && !stat.builtIn && SELF_CONTAINED.includes(stat.type.is)
      ? `  ${stat.name}: ${value}${stat.help ? ` // ${stat.help}` : ""}`
      : []
  );
  return lines.slice(0, MOST_STATS);
}

/** The first hex of the map that has no block or note yet. */
function freeHex({ map, things }: Program): string {
  const { left = 1, top = 1, right = 99 } = map.bounds ?? {};
  const keyed = things.keyedHexes();
  const nth = (count: number): number =>
    hexAt(left + (count % (right - left + 1)), top + Math.floor(count / (right - left + 1)));
  let count = 0;
  while (keyed.has(nth(count))) count++;
  return hexId(nth(count));
}

const tableLines = (title: string): string[] => [
  `table ${title}: 2d6`,
  "  2-4: {1d6} hungry wolves",
  "  5-9: {1d4 + 1} wary outlaws, who know the country",
  "  10-12: A wounded boar, with a spear still in it",
];

/** A table to start from, and the stat that takes it, if the rules have one for what is met in a hex. */
export function sampleTable(
  program: Program,
  title: string
): { stat: Stat; table: string; lines: string[] } | undefined {
  const [stat] = hexTables(program).stats;
  if (!stat) return undefined;
  const table = freeName(`${title} ${labelOf(stat.name)}`, (name) => program.tables.find(nameKey(name)));
  return { stat, table, lines: tableLines(table) };
}

function regionLines(program: Program, title: string, hexes: string): string[] {
  const lines = [`region ${title}`, `  hexes: ${hexes}`, ...statLines(program, program.kinds.region)];
  const sample = sampleTable(program, title);
  return sample ? [...lines, `  ${sample.stat.name}: ${sample.table}`, "", ...sample.lines] : lines;
}

export const DAY_RULE = [
  'rule day "Roll day"',
  '  ask way: direction "Which way?" = southeast',
  "  move party to neighbour(here, way)",
  "  say The party reaches {here}.",
  "  if 1d6 is 1",
  "    say Something stirs nearby.",
  "  pass 1 day",
];

interface Sample {
  name: string;
  help: string;
  lines(program: Program): string[];
}

const freeThing = ({ things }: Program, kind: Kind, name: string): string =>
  freeName(name, (each) => things.find(kind, each));

export const SAMPLES: Sample[] = [
  {
    name: "Hex",
    help: "A place on the map, and what happens on entering it",
    lines: (program) => [
      `hex ${freeHex(program)} New place`,
      ...statLines(program, program.kinds.region).slice(0, 2),
      "  on enter",
      "    say Smoke rises from among the ruins.",
    ],
  },
  {
    name: "Region",
    help: "Stats for a group of hexes",
    lines: (program) => regionLines(program, freeThing(program, program.kinds.region, "New region"), freeHex(program)),
  },
  {
    name: "Table",
    help: "Rows to roll on",
    lines: ({ tables }) => tableLines(freeName("New table", (name) => tables.find(nameKey(name)))),
  },
  {
    name: "Party",
    help: "A group that travels, and its first member",
    lines(program) {
      const { party, character } = program.kinds;
      const member = freeThing(program, character, "New traveller");
      return [
        `party ${freeThing(program, party, "New party")}`,
        `  at: ${freeHex(program)}`,
        `  members: ${member}`,
        ...statLines(program, party),
        "",
        `character ${member}`,
        ...statLines(program, character),
      ];
    },
  },
  {
    name: "Rule",
    help: "A house rule with its button",
    lines({ rules }) {
      if (!rules.find(DAY_RULE_NAME)) return [...DAY_RULE, "", "button day"];
      const name = freeName("keep-watch", (name) => rules.find(nameKey(name)), "_");
      return [
        `rule ${name} "Keep watch"`,
        '  ask hours: number 1..12 "For how many hours?" = 4',
        "  if 1d12 <= hours",
        "    say Something moves beyond the firelight.",
        "  else",
        "    say All is quiet.",
        "  pass hours hours",
        "",
        `button ${name}`,
      ];
    },
  },
];
