import { neighboursOf } from "../../../hex/neighbours";
import { withinLimit } from "../../data/limits";
import { wordsOf } from "../../data/text";
import { ANY, EFFECT, isNumeric, listOf, NUMBER, TEXT, TIME, Type, typeOf, typeWords } from "../../data/types";
import { isList, List, NumberRange, Step, Thing, Value } from "../../data/values";
import type { Kind, Stat } from "../../model/kinds";
import type { Scale } from "../../model/scales";
import type { Row, Table } from "../../model/tables";
import { fail, Place } from "../../problem";
import type { Program } from "../../program";
import { revealUntold } from "../../runtime/draw";
import type { Machine } from "../../runtime/machine";

/** How to read one field of any value of one type. */
export interface Field {
  type: Type;
  get(machine: Machine, of: never, place: Place): Value;
  stat?: Stat;
}

type Fields = Map<string, Field>;

const field = <T>(type: Type, get: (machine: Machine, of: T, place: Place) => Value): Field => ({ type, get });
const NAME = field<Value>(TEXT, (_, of) => wordsOf(of));

function statField(stat: Stat): Field {
  const get = isNumeric(stat.type)
    ? (machine: Machine, thing: Thing): Value => machine.readWithEffects(thing, stat)
    : (machine: Machine, thing: Thing): Value => machine.read(thing, stat);
  return { type: stat.type, get, stat };
}

function thingFields(program: Program, kind: Kind): Fields {
  const { kinds, things, map } = program;
  const fields: Fields = new Map([...kind.stats].map(([key, stat]) => [key, statField(stat)]));
  fields.set("name", NAME).set(
    "effects",
    field<Thing>(listOf(EFFECT), (machine, thing) => machine.effectsOn(thing))
  );
  if (kind === kinds.campaign)
    fields.set(
      "day",
      field(NUMBER, (machine) => machine.furthestDay())
    );
  if (kind.family !== kinds.area) return fields;
  const neighbours = (_: Machine, { hex }: Thing): Value =>
    hex < 0 ? [] : neighboursOf(map.layout, hex).map((next) => things.hex(next));
  return fields
    .set(
      "id",
      field<Thing>(TEXT, (_, thing) => (thing.hex < 0 ? null : thing.key))
    )
    .set(
      "region",
      field<Thing>(kinds.region.type, (machine, thing) =>
        thing.kind === kinds.region ? thing : machine.regionsOf(thing)[0] ?? null
      )
    )
    .set(
      "paths",
      field<Thing>(listOf(kinds.path.type), (machine, thing) => machine.pathsOf(thing))
    )
    .set("neighbours", field(listOf(kinds.hex.type), neighbours));
}

function stepFields(scale: Scale): Fields {
  const fields: Fields = new Map([
    ["name", NAME],
    ["position", field<Step>(NUMBER, (_, step) => step.position)],
  ]);
  for (const column of scale.columns.values()) {
    fields.set(
      column.key,
      field<Step>(scale.columnType(column), (_, step) => step.cells[column.index] ?? scale.cell(step, column))
    );
  }
  return fields.set(
    "value",
    field<Step>(NUMBER, (_, step) => step.value)
  );
}

function rowFields(table: Table | undefined): Fields {
  const fields: Fields = new Map([
    ["text", field<Row>(TEXT, (_, row) => row.text)],
    ["low", field<Row>(NUMBER, (_, row) => row.low)],
    ["high", field<Row>(NUMBER, (_, row) => row.high)],
    ["number", field<Row>(NUMBER, (_, row) => row.number)],
  ]);
  table?.columnAt.forEach((index, key) => {
    const { type } = table.columns[index];
    const cell = (machine: Machine, row: Row, place: Place): Value => {
      if (row.table !== table) return machine.program.fields.convertedFrom(machine, row, key, type, place);
      revealUntold(machine, row, index, place);
      return row.cell(index);
    };
    if (key !== "text") fields.set(key, field(type, cell));
  });
  return fields;
}

function clockFields({ kinds, scales }: Program): Fields {
  const [day, time] = ["day", "time"].map((key) => kinds.party.builtInStat(key));
  const dated = (type: Type, part: "date" | "month" | "season" | "year"): [string, Field] => [
    part,
    field<Thing>(type, (machine, party) => machine.calendar(machine.read(party, day) as number)[part]),
  ];
  return new Map([
    ["day", field<Thing>(NUMBER, (machine, party) => machine.read(party, day))],
    ["time", field<Thing>(TIME, (machine, party) => machine.read(party, time))],
    ["hour", field<Thing>(NUMBER, (machine, party) => Math.floor(machine.read(party, time) as number))],
    dated(TEXT, "date"),
    dated(scales.month.type, "month"),
    dated(scales.season.type, "season"),
    dated(NUMBER, "year"),
  ]);
}

const RANGE_FIELDS: Fields = new Map([
  ["low", field<NumberRange>(NUMBER, (_, range) => range.low)],
  ["mid", field<NumberRange>(NUMBER, (_, range) => (range.low + range.high) / 2)],
  ["high", field<NumberRange>(NUMBER, (_, range) => range.high)],
]);

/** Reads a field from every item of a list, and flattens the results. */
export function fieldOfEach(each: Field): Field {
  return field<List>(each.type.is === "list" ? each.type : listOf(each.type), (machine, list, place) => {
    machine.spend(list.length, place);
    const all: Value[] = [];
    for (const item of list) {
      const value =
        item === null
          ? fail(place, "An item of this list is none, so it has no fields.")
          : each.get(machine, item as never, place);
      if (!isList(value)) all.push(value);
      else for (const inner of value) all.push(inner);
      withinLimit(all, place);
    }
    return all;
  });
}

/** A field of a value whose type is known only when the rule runs. */
export const lateField = (key: string): Field =>
  field<Value>(ANY, (machine, of, place) => machine.program.fields.read(machine, of, key, place));

export function fieldsOfType(program: Program, type: Type): Fields {
  switch (type.is) {
    case "thing":
      return thingFields(program, type.kind);
    case "step":
      return stepFields(type.scale);
    case "row":
      return rowFields(type.table);
    case "clock":
      return clockFields(program);
    case "range":
      return RANGE_FIELDS;
    case "dice":
      return new Map([["text", NAME]]);
    default:
      return new Map(["table", "rule", "effect"].includes(type.is) ? [["name", NAME]] : []);
  }
}

export const asSubject = (value: Value): string => {
  const type = typeOf(value);
  return type.is === "thing"
    ? `The ${type.kind.name} ${wordsOf(value)}`
    : `"${wordsOf(value)}" is ${typeWords(type)}, which`;
};
