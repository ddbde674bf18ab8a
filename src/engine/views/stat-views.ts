import { nameInCode } from "../../../grammar/names";
import { labelOf } from "../../language/data/text";
import { isNumeric } from "../../language/data/types";
import { Thing, tidy } from "../../language/data/values";
import type { Stat } from "../../language/model/kinds";
import { blockSource, readSource } from "../../language/model/stat-sources";
import { attempt, orElse } from "../../language/problem";
import { answerOf, inputFor } from "../run/answers";
import { statText } from "../run/changes";
import { refTo } from "../world/stored";
import type { World } from "../world/world";
import type { StatView } from "./view-models";

function valueView(
  world: World,
  thing: Thing,
  stat: Stat
): Omit<StatView, "key" | "label" | "open" | "quiet" | "input"> {
  const { program } = world;
  const stored = world.read(thing, stat);
  const value = isNumeric(stat.type) ? world.readWithEffects(thing, stat) : stored;
  const { origin, from } = world.originOf(thing, stat);
  const written = origin === "play" ? orElse(() => blockSource(program, thing, stat), undefined) : undefined;
  const overridden = written && orElse(() => statText(world, readSource(program, stat, written), stat) || "none", "?");
  const isNumber = typeof value === "number" && stat.type.is !== "time";
  const rollable = stored !== null && (stat.type.is === "table" || stat.type.is === "dice");
  return {
    text: statText(world, value, stat),
    ...(isNumber ? { number: tidy(value), modifier: tidy(value - Number(stored)) } : {}),
    answer: answerOf(stored, stat.type),
    origin,
    ...(from ? { inheritedFrom: from.title } : {}),
    ...(overridden === undefined || overridden === (statText(world, stored, stat) || "none") ? {} : { overridden }),
    ...(rollable ? { roll: { is: "roll", source: `roll it.${nameInCode(stat.key)}`, it: refTo(thing) } } : {}),
  };
}

export function statView(world: World, thing: Thing, stat: Stat): StatView {
  const { key, name, help, open, quiet, type, min, max } = stat;
  const fixed = stat.builtIn && key === "rules";
  const optional = !stat.initial && type.is !== "list";
  const input = fixed ? undefined : orElse(() => inputFor(world, { type, min, max, optional }), undefined);
  const value = attempt(
    () => valueView(world, thing, stat),
    (problem) => ({ text: "", answer: "", origin: "play" as const, problem })
  );
  return { key, label: labelOf(name), ...(help ? { help } : {}), open, quiet, ...(input ? { input } : {}), ...value };
}

/** The stats that belong on a thing's card, built-in ones first. A region's hexes and a terrain's looks are theirs alone. */
export function statsFor({ program: { kinds }, stats }: World, { kind }: Thing): Stat[] {
  const belongs = (stat: Stat): boolean => {
    if (stat === kind.effects || stat === kind.retired) return false;
    if (stat === stats.hexes || kind.family !== kinds.area) return kind !== kinds.hex && kind !== kinds.terrain;
    return !(stat === stats.terrain && kind === kinds.terrain);
  };
  const all = [...kind.stats.values()].filter(belongs);
  return [...all.filter(({ builtIn }) => builtIn), ...all.filter(({ builtIn }) => !builtIn)];
}
