/** Format 1, which Wildmarch 0.1 wrote. It is only read: a record is written in the current format when it changes. */
import { z } from "zod";
import type { Line } from "../../engine/outcome";
import type { Script } from "../../engine/script";
import * as current from "./format";
import type { JournalRecord, RunRecord } from "./record";

const { notePath, textOrList, thing, thingFrom, value } = current;
const text = z.string();
const number = z.number();

const script = current.script.extend({ answers: z.record(textOrList), stops: z.array(z.array(text)) });

const roll = z.object({
  notation: text,
  label: text.optional(),
  by: text.optional(),
  dice: z.array(z.object({ key: text, sides: current.sides, face: number })),
  total: number,
});

const line = z.object({
  tone: current.tone,
  text,
  secret: z.boolean(),
  party: text.nullable(),
  believed: text.optional(),
  roll: roll.optional(),
});

const change = z.object({
  path: text,
  thing,
  link: text,
  key: text,
  before: value,
  after: value,
  label: text,
  beforeText: text,
  afterText: text,
  quiet: z.boolean(),
});

const key = z.object({
  key: text,
  before: textOrList.optional(),
  after: textOrList.optional(),
  kept: z.tuple([number, number]).optional(),
});

const edit = z.object({
  path: notePath,
  thing: thing.optional(),
  made: text.optional(),
  keys: z.array(key),
  bare: z.literal(true).optional(),
  spelling: current.spelling.optional(),
  text: current.textChange.optional(),
});

/** A fingerprint of each line that was written above the record. */
const prose = z.array(text);

const run = current.run.extend({
  prose,
  lines: z.array(line),
  changes: z.array(change),
  edits: z.array(edit),
  script: script.optional(),
});

const pause = current.pause.omit({ label: true }).extend({ script, prose });

export const format1Record = z.discriminatedUnion("is", [run, pause, current.rename]);

function scriptFrom(stored: z.infer<typeof script>): Script {
  const asked = Object.keys(stored.answers);
  return current.scriptFrom({ ...stored, stops: stored.stops.map((keys) => keys.map((key) => asked.indexOf(key))) });
}

function lineFrom({ tone, text, secret, party, believed, roll }: z.infer<typeof line>): Line {
  if (!roll) return { tone, text, secret, party, believed };
  const { notation, label, by, total } = roll;
  const dice = roll.dice.map(({ key, sides, face }) => ({ key, sides, face }));
  return { tone, text, secret, party, believed, roll: { notation, label, by, dice, total } };
}

function runFrom({ lines, changes, edits, script, prose, ...head }: z.infer<typeof run>): RunRecord {
  return {
    ...current.runFrom({ ...head, fromFormat1: true, marks: prose }),
    lines: lines.map(lineFrom),
    changes: changes.map(({ path, thing, link, key, before, after, label, beforeText, afterText, quiet }) => ({
      ...{ path, thing: thingFrom(thing), link, key, stored: undefined },
      ...{ before, after, label, beforeText, afterText, quiet },
    })),
    edits: edits.map((each) =>
      current.editWith(
        each,
        each.thing && thingFrom(each.thing),
        each.keys.map(({ key, ...values }) => current.keyFrom({ name: key, ...values }))
      )
    ),
    script: script && scriptFrom(script),
  };
}

export function fromFormat1(stored: z.infer<typeof format1Record>): JournalRecord {
  if (stored.is === "run") return runFrom(stored);
  if (stored.is === "rename") return current.fromStored(stored);
  const { id, played, prose } = stored;
  return { is: "pause", id, played, fromFormat1: true, marks: prose, script: scriptFrom(stored.script) };
}
