/** All that could be written at each kind of place, before what is typed narrows it. */
import { nameInCode } from "../../../../grammar/names";
import type { Name } from "../../../../grammar/syntax";
import { Hex, hexId } from "../../../hex/coordinates";
import { BUILT_IN_NAMES } from "../../../language/compile/expressions/names";
import { FUNCTIONS } from "../../../language/compile/functions/functions";
import { headingOf } from "../../../language/compile/replacements";
import { ANY, itemType, Type } from "../../../language/data/types";
import type { Step, Thing } from "../../../language/data/values";
import type { Kind, Stat } from "../../../language/model/kinds";
import { MAP_SETTINGS } from "../../../language/model/map";
import type { Rule } from "../../../language/model/rules";
import type { Local } from "../../../language/observer";
import { orElse } from "../../../language/problem";
import type { Program } from "../../../language/program";
import { describe, describeKind, describeScale, describeStat, describeValue, Description } from "./describe";
import { MAP_HELP, TYPE_HELP } from "./keywords";

export interface Offer {
  label: string;
  /** What is put in, where that is not the label. */
  text?: string;
  /** How far before the text's end the cursor is left. */
  back?: number;
  /** Called only for the few offers that are shown, since a campaign may have thousands of hexes and tables. */
  about(): Pick<Description, "kind" | "help">;
}

export const plainOffer = (label: string, kind: string, help: string, text?: string): Offer => ({
  label,
  text,
  about: () => ({ kind, help }),
});

const valueOffer = (label: string, value: Thing | Step): Offer => ({ label, about: () => describeValue(value) });

export const MOST_SHOWN = 30;

/** Tables and hexes can number thousands, so their keys are narrowed before anything is made of them. */
function keysLike(typed: string, indexes: { keys(): Iterable<string> }[]): string[] {
  const first: string[] = [];
  const later: string[] = [];
  const laterWord = `-${typed}`;
  for (const index of indexes) {
    for (const key of index.keys()) {
      if (key.startsWith(typed)) first.push(key);
      else if (key.includes(laterWord)) later.push(key);
    }
  }
  return [...first.sort((a, b) => a.length - b.length), ...later].slice(0, MOST_SHOWN);
}

function tableOffers({ tables, layers }: Program, typed: string, written: (title: string) => string): Offer[] {
  return keysLike(
    typed,
    layers.map((layer) => layer.tables)
  )
    .flatMap((key) => tables.find(key) ?? [])
    .map((table) => ({ label: written(table.title), about: () => describeValue(table) }));
}

function hexOffer({ things }: Program, hex: Hex, lead: string): Offer {
  const id = hexId(hex);
  return {
    label: `${id} ${things.hexTitle(hex)}`.trim(),
    text: lead + id,
    about: () => describeValue(things.hex(hex)),
  };
}

/** By title, or by number among the hexes that have a block or a note. */
function hexOffers(program: Program, typed: string, lead: string): Offer[] {
  const { things, catalog } = program;
  const hexes = /^\d*$/.test(typed)
    ? [...things.keyedHexes()].filter((hex) => hexId(hex).startsWith(typed))
    : keysLike(typed, [catalog.hexTitles]).flatMap((key) => [...catalog.hexTitles.get(key)]);
  return hexes.slice(0, MOST_SHOWN).map((hex) => hexOffer(program, hex, lead));
}

const callOffer = (label: string, takesAny: boolean, about: Offer["about"]): Offer => ({
  label,
  text: `${label}()`,
  back: takesAny ? 1 : 0,
  about,
});

export function ruleOffers({ rules }: Program, calls: (rule: Rule) => boolean): Offer[] {
  return rules.all().map((rule) => {
    const about = (): Description => {
      const described = describeValue(rule);
      return {
        ...described,
        help: rule.parameters.length > 0 ? `\`${described.title}\` ${described.help}` : described.help,
      };
    };
    return calls(rule) ? callOffer(rule.name, rule.parameters.length > 0, about) : { label: rule.name, about };
  });
}

/** The rulebooks' rules that this note could replace, each with the parameters that a replacement must take. */
export function replacementOffers(program: Program, path: string): Offer[] {
  const own = program.layers.findIndex(({ notes }) => notes.has(path));
  return program.rules.all().flatMap((rule) => {
    const original = rule.declared.layer === own ? undefined : rule.declared;
    if (!original || (own >= 0 && original.layer > own)) return [];
    const text = headingOf(program, original);
    return { label: text, text, about: () => describeValue(rule) };
  });
}

export const kindOffers = ({ kinds }: Program): Offer[] =>
  kinds.all().map((kind) => ({ label: kind.name, about: () => describeKind(kind) }));

export const scaleOffers = ({ scales }: Program): Offer[] =>
  scales.all().map((scale) => ({ label: nameInCode(scale.name), about: () => describeScale(scale) }));

export const typeOffers = (program: Program): Offer[] => [
  ...[...TYPE_HELP].map(([name, help]) => plainOffer(name, "type", help)),
  ...kindOffers(program),
  ...scaleOffers(program),
];

export function valueOffers(program: Program, locals: Local[], typed: string): Offer[] {
  const { things, scales } = program;
  return [
    ...locals.map((local) => ({ label: local.name, about: () => describe({ is: "local", local }, local.type) })),
    ...[...BUILT_IN_NAMES.keys()].map((name) => ({
      label: name,
      about: () => describe({ is: "built-in", name }, ANY),
    })),
    ...tableOffers(program, typed, nameInCode),
    ...ruleOffers(program, () => true),
    ...[...FUNCTIONS].map(([name, { signature, help }]) =>
      callOffer(name, true, () => ({ kind: "function", help: `\`${signature}\` ${help}` }))
    ),
    ...scales.all().flatMap(({ steps }) => steps.map((step) => valueOffer(nameInCode(step.name), step))),
    ...scaleOffers(program),
    ...things.all().map((thing) => valueOffer(nameInCode(thing.title), thing)),
    ...hexOffers(program, typed, "hex "),
  ];
}

export function fieldOffers({ fields }: Program, type: Type): Offer[] {
  const all = orElse(() => [...fields.of(itemType(type))], []);
  return all
    .sort(([a, { stat: first }], [b, { stat: second }]) => prominence(second, b) - prominence(first, a))
    .map(([name, { stat, type }]) => ({
      label: nameInCode(name),
      about: () => describe(stat ? { is: "stat", stat } : { is: "field", name }, type),
    }));
}

/** The campaign's own stats come first, then what is built in, then the bookkeeping. */
function prominence(stat: Stat | undefined, key = stat?.key): number {
  if (stat?.quiet || key === "retired" || key === "effects") return 0;
  return stat && !stat.builtIn ? 2 : 1;
}

/** The stats that a block of this kind can give. With no kind, the numbers that an effect can change. */
export function statOffers({ kinds }: Program, name: Name | undefined, colon: string): Offer[] {
  if (name?.key === "map")
    return MAP_SETTINGS.map((key) => plainOffer(key, "setting", MAP_HELP.get(key) ?? "", key + colon));
  const kind = name && kinds.find(name.key);
  const suits = (stat: Stat): boolean =>
    name ? stat !== kind?.effects && stat !== kind?.retired : stat.type.is === "number";
  return (name ? [kind ?? []].flat() : kinds.all())
    .flatMap(({ stats }) => [...stats.values()].filter(suits))
    .sort((a, b) => prominence(b) - prominence(a))
    .map((stat) => ({ label: stat.name, text: stat.name + colon, about: () => describeStat(stat) }));
}

function thingOffers(program: Program, kind: Kind, typed: string): Offer[] {
  if (kind === program.kinds.hex) return hexOffers(program, typed, "");
  return program.things.of(kind).map((thing) => valueOffer(thing.title, thing));
}

/** What may follow a stat's colon. */
export function statValueOffers(program: Program, kind: Name, name: Name, typed: string): Offer[] {
  if (name.key === "rules")
    return program.lookup.rulebookNames().map((book) => plainOffer(book, "rulebook", "A built-in rulebook"));
  const declared = program.kinds.find(kind.key)?.stats.get(name.key)?.type ?? ANY;
  const type = itemType(declared);
  switch (type.is) {
    case "step":
      return type.scale.steps.map((step) => valueOffer(step.name, step));
    case "thing":
      return thingOffers(program, type.kind, typed);
    case "table":
      return tableOffers(program, typed, (title) => title);
    case "rule":
      return ruleOffers(program, () => false);
    case "flag":
      return [plainOffer("true", "flag", "Yes"), plainOffer("false", "flag", "No")];
    default:
      return [];
  }
}
