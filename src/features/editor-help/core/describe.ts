/** One-line descriptions of names, shared by completion and hover. */
import { capitalised, counted, someOf } from "../../../common/wording";
import { diceText } from "../../../dice/notation";
import { BUILT_IN_NAMES } from "../../../language/compile/expressions/names";
import { FUNCTIONS } from "../../../language/compile/functions/functions";
import { Type, typeName, typeWords } from "../../../language/data/types";
import type { Step, Thing } from "../../../language/data/values";
import type { Kind, Stat } from "../../../language/model/kinds";
import type { Rule } from "../../../language/model/rules";
import type { Scale } from "../../../language/model/scales";
import type { Table } from "../../../language/model/tables";
import { declaredAt, fullTitle } from "../../../language/model/things";
import { noteName } from "../../../language/notes/note-source";
import type { Meaning } from "../../../language/observer";
import { PRELUDE_PATH } from "../../../language/prelude";
import { Place, startOf } from "../../../language/problem";
import { FIELD_HELP, KIND_HELP } from "./keywords";

export interface Description {
  title: string;
  kind: string;
  /** Markdown. */
  help: string;
  definition?: Place;
}

const unlessBuiltIn = (place: Place | undefined): Place | undefined =>
  place?.path === PRELUDE_PATH ? undefined : place;
const stepsOf = (scale: Scale): string => someOf(scale.steps.map(({ name }) => name));

export function describeStat(stat: Stat): Description {
  const { name, type, min, max, initial, help, place } = stat;
  const bounds =
    min > -Infinity || max < Infinity ? ` ${min > -Infinity ? min : ""}..${max < Infinity ? max : ""}` : "";
  const values = type.is === "step" ? stepsOf(type.scale) : capitalised(typeWords(type));
  const usual = `${values}${initial ? `; ${initial.node.text} unless given` : ""}`;
  return {
    title: name,
    kind: typeName(type) + bounds,
    help: help ?? (stat.builtIn ? FIELD_HELP.get(name) : undefined) ?? usual,
    definition: unlessBuiltIn(place),
  };
}

export const describeScale = (scale: Scale): Description => ({
  title: scale.name,
  kind: "scale",
  help: scale.help ?? stepsOf(scale),
  definition: unlessBuiltIn(scale.place),
});

export const describeKind = ({ name, place }: Kind): Description => ({
  title: name,
  kind: "kind",
  help: KIND_HELP.get(name) ?? `A kind of thing, from ${noteName(place.path)}`,
  definition: unlessBuiltIn(place),
});

function describeRule({ name, parameters, declared, place, label }: Rule): Description {
  const list = parameters.map(({ name, type, optional }) => `${name}${optional ? "?" : ""}: ${typeName(type)}`);
  const help = declared.node.help ?? `${label}, from ${noteName(place.path)}`;
  return { title: `${name}(${list.join(", ")})`, kind: "rule", help, definition: place };
}

function describeTable({ title, data, place }: Table): Description {
  const die = data.die ? ` on ${diceText(data.die)}` : "";
  return {
    title,
    kind: "table",
    help: `${counted(data.rows.length, "row")}${die}, in ${noteName(place.path)}`,
    definition: place,
  };
}

function describeStep(step: Step): Description {
  const { scale, name, position } = step;
  const cells = [...scale.columns.values()].map(({ key, title }) => `${title} ${scale.written(step, key) || "none"}`);
  const help = [`Step ${position} of ${scale.steps.length}`, ...cells].join(", ");
  return { title: name, kind: scale.name, help, definition: unlessBuiltIn(scale.placeOf(step)) };
}

function describeThing(thing: Thing): Description {
  const [path] = thing.linkedNotes;
  const definition = declaredAt(thing) ?? (path ? startOf(path) : undefined);
  const where = `${capitalised(typeWords(thing.kind.type))}${definition ? `, in ${noteName(definition.path)}` : ""}`;
  const title = fullTitle(thing);
  return { title, kind: thing.kind.name, help: thing.declarations[0]?.node.help ?? where, definition };
}

export function describeValue(value: Thing | Step | Table | Rule): Description {
  if (value.is === "thing") return describeThing(value);
  if (value.is === "step") return describeStep(value);
  return value.is === "table" ? describeTable(value) : describeRule(value);
}

/** `type` is that of the name where it stands. */
export function describe(meaning: Meaning, type: Type): Description {
  switch (meaning.is) {
    case "stat":
      return describeStat(meaning.stat);
    case "value":
      return describeValue(meaning.value);
    case "scale":
      return describeScale(meaning.scale);
    case "local": {
      const { name, place } = meaning.local;
      return { title: name, kind: typeName(type), help: `Named on line ${place.line}`, definition: place };
    }
    case "function": {
      const { signature = meaning.name, help = "" } = FUNCTIONS.get(meaning.name) ?? {};
      return { title: signature, kind: "function", help };
    }
    case "built-in":
      return { title: meaning.name, kind: "built in", help: BUILT_IN_NAMES.get(meaning.name) ?? "" };
    case "field":
      return {
        title: meaning.name,
        kind: typeName(type),
        help: FIELD_HELP.get(meaning.name) ?? capitalised(typeWords(type)),
      };
  }
}
