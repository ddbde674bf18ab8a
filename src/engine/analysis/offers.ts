/** All that could be written at each kind of place, before what is typed narrows it. */
import { nameInCode, nameKey } from "../../../grammar/names";
import type { Name } from "../../../grammar/syntax";
import { hexId } from "../../hex/coordinates";
import { FUNCTIONS } from "../../language/compile/functions";
import { BUILT_IN_NAMES } from "../../language/compile/names";
import type { Kind, Stat } from "../../language/kinds";
import { MAP_SETTINGS } from "../../language/map";
import type { Local } from "../../language/observer";
import { attempt } from "../../language/problem";
import type { Program } from "../../language/program";
import type { Rule } from "../../language/rules";
import { ANY, Type } from "../../language/types";
import type { Step, Thing } from "../../language/values";
import { describe, describeKind, describeScale, describeStat, describeValue, Description } from "./describe";
import { MAP_HELP, TYPE_HELP } from "./keywords";

export interface Offer {
  label: string;
  /** What is put in, where that is not the label. */
  text?: string;
  /** How far before the text's end the cursor is left. */
  back?: number;
  /** Asked only of the few that are shown, since a campaign may have thousands of hexes and tables. */
  about(): Pick<Description, "kind" | "help">;
}

export const plainOffer = (label: string, kind: string, help: string, text?: string): Offer => ({
  label,
  text,
  about: () => ({ kind, help }),
});

const valueOffer = (label: string, value: Thing | Step): Offer => ({ label, about: () => describeValue(value) });

function tableOffers({ tables }: Program, written: (title: string) => string): Offer[] {
  return tables.names().map((title) => ({
    label: written(title),
    about() {
      const table = tables.find(nameKey(title));
      return table ? describeValue(table) : { kind: "table", help: "" };
    },
  }));
}

function hexOffers({ things }: Program, inCode: boolean): Offer[] {
  return [...things.keyedHexes()].map((hex) => {
    const [id, title] = [hexId(hex), things.hexTitle(hex)];
    return {
      label: `${id} ${title}`.trim(),
      text: inCode ? `hex ${id}` : id,
      about: () => describeValue(things.hex(hex)),
    };
  });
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

export const kindOffers = ({ kinds }: Program): Offer[] =>
  kinds.all().map((kind) => ({ label: kind.name, about: () => describeKind(kind) }));

export const scaleOffers = ({ scales }: Program): Offer[] =>
  scales.all().map((scale) => ({ label: nameInCode(scale.name), about: () => describeScale(scale) }));

export const typeOffers = (program: Program): Offer[] => [
  ...[...TYPE_HELP].map(([name, help]) => plainOffer(name, "type", help)),
  ...kindOffers(program),
  ...scaleOffers(program),
];

export function valueOffers(program: Program, locals: Local[]): Offer[] {
  const { things, scales } = program;
  return [
    ...locals.map((local) => ({ label: local.name, about: () => describe({ is: "local", local }, local.type) })),
    ...[...BUILT_IN_NAMES.keys()].map((name) => ({
      label: name,
      about: () => describe({ is: "built-in", name }, ANY),
    })),
    ...tableOffers(program, nameInCode),
    ...ruleOffers(program, () => true),
    ...[...FUNCTIONS].map(([name, { signature, help }]) =>
      callOffer(name, true, () => ({ kind: "function", help: `\`${signature}\` ${help}` }))
    ),
    ...scales.all().flatMap(({ steps }) => steps.map((step) => valueOffer(nameInCode(step.name), step))),
    ...scaleOffers(program),
    ...things.all().map((thing) => valueOffer(nameInCode(thing.title), thing)),
    ...hexOffers(program, true),
  ];
}

export function fieldOffers({ fields }: Program, type: Type): Offer[] {
  const all = attempt(
    () => [...fields.of(type.is === "list" ? type.of : type)],
    () => []
  );
  return all
    .sort(([, a], [, b]) => Number(isMinor(a.stat)) - Number(isMinor(b.stat)))
    .map(([name, { stat, type }]) => ({
      label: nameInCode(name),
      about: () => describe(stat ? { is: "stat", stat } : { is: "field", name }, type),
    }));
}

const isMinor = (stat: Stat | undefined): boolean =>
  !!stat && (stat.quiet || stat.key === "retired" || stat.key === "effects");

/** The stats that a block of this kind can give. With no kind, the numbers that an effect can change. */
export function statOffers({ kinds }: Program, name: Name | undefined, colon: string): Offer[] {
  if (name?.key === "map")
    return MAP_SETTINGS.map((key) => plainOffer(key, "setting", MAP_HELP.get(key) ?? "", key + colon));
  const kind = name && kinds.find(name.key);
  const suits = (stat: Stat): boolean =>
    name ? stat !== kind?.effects && stat !== kind?.retired : stat.type.is === "number";
  return (name ? [kind ?? []].flat() : kinds.all())
    .flatMap(({ stats }) => [...stats.values()].filter(suits))
    .sort((a, b) => Number(isMinor(a)) - Number(isMinor(b)))
    .map((stat) => ({ label: stat.name, text: stat.name + colon, about: () => describeStat(stat) }));
}

function thingOffers(program: Program, kind: Kind): Offer[] {
  if (kind === program.kinds.hex) return hexOffers(program, false);
  return program.things.of(kind).map((thing) => valueOffer(thing.title, thing));
}

/** What may follow a stat's colon. */
export function statValueOffers(program: Program, kind: Name, name: Name): Offer[] {
  if (name.key === "rules")
    return program.shelf.rulebookNames().map((book) => plainOffer(book, "rulebook", "A built-in rulebook"));
  const declared = program.kinds.find(kind.key)?.stats.get(name.key)?.type ?? ANY;
  const type = declared.is === "list" ? declared.of : declared;
  switch (type.is) {
    case "step":
      return type.scale.steps.map((step) => valueOffer(step.name, step));
    case "thing":
      return thingOffers(program, type.kind);
    case "table":
      return tableOffers(program, (title) => title);
    case "rule":
      return ruleOffers(program, () => false);
    case "flag":
      return [plainOffer("true", "flag", "Yes"), plainOffer("false", "flag", "No")];
    default:
      return [];
  }
}
