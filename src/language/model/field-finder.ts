import { cached } from "../../common/collections";
import { joined } from "../../common/wording";
import { asSubject, Field, fieldOfEach, fieldsOfType, lateField } from "../compile/expressions/fields";
import { convert } from "../data/convert";
import { Type, typeOf } from "../data/types";
import { isList, Value } from "../data/values";
import { fail, Place } from "../problem";
import type { Program } from "../program";
import type { Machine } from "../runtime/machine";
import { failUnknown } from "../suggest";
import { lookUp } from "./built-in-names";

/** The fields that each type has. */
export class FieldFinder {
  private readonly byType = new Map<Type, Map<string, Field>>();

  constructor(private readonly program: Program) {}

  of(type: Type): ReadonlyMap<string, Field> {
    return type.is === "list" ? this.of(type.of) : cached(this.byType, type, () => fieldsOfType(this.program, type));
  }

  find(type: Type, key: string, path?: string): Field | undefined {
    if (type.is === "list") {
      const each = this.find(type.of, key, path);
      return each && fieldOfEach(each);
    }
    const unknown = type.is === "any" || type.is === "none" || (type.is === "row" && !type.table);
    return lookUp(this.of(type), key, path) ?? (unknown ? lateField(key) : undefined);
  }

  /** Finds a field on a value whose type was not known when the rule was compiled. */
  at(value: Value, key: string, place: Place): Field {
    if (value === null) fail(place, `This is none, so it has no "${key}".`);
    if (isList(value)) return fieldOfEach(lateField(key));
    const fields = this.of(typeOf(value));
    const found = lookUp(fields, key, place.path);
    if (found) return found;
    const table = typeof value === "object" && value.is === "row" ? value.table : undefined;
    const message = table ? `The table ${table.title} has no column "${key}".` : `${asSubject(value)} has no "${key}".`;
    const otherwise = table && `It has ${joined(table.columns.map(({ title }) => title))}.`;
    // The field's name was computed by the rule, so there is no source text to offer a fix for.
    return failUnknown(place, message, key, fields.keys(), { otherwise, fixable: false });
  }

  read(machine: Machine, value: Value, key: string, place: Place): Value {
    return this.at(value, key, place).get(machine, value as never, place);
  }

  convertedFrom(machine: Machine, value: Value, key: string, type: Type, place: Place): Value {
    return convert(this.program, this.read(machine, value, key, place), type, place, machine.made);
  }
}
