/** What becomes of a party's stats when it splits or joins another. */
import { nameKey } from "../../../grammar/names";
import type { Sharing } from "../../../grammar/syntax";
import { clamp } from "../../common/numbers";
import { EPSILON, positionIn } from "../data/equality";
import { labelOf } from "../data/text";
import { FLAG } from "../data/types";
import { EMPTY, isList, List, Step, Thing, Value } from "../data/values";
import type { Stat } from "../model/kinds";
import type { Machine, Site } from "./machine";

/** `settled` are the stats that the rules have dealt with themselves. */
export interface Handover {
  from: Thing;
  to: Thing;
  settled: Set<Stat>;
  site: Site;
}

/** A GM's own number, whose line does not say whether it is shared. */
export const isUndecided = (stat: Stat): boolean =>
  !stat.sharing && !stat.supplied && !stat.builtIn && stat.type.is === "number";

export const sharingAskName = (stat: Stat): string => `share-${stat.key}`;

/** Asks about a GM's own number the first time that it matters, and keeps the answer with the campaign. */
function sharingOf(machine: Machine, stat: Stat, amount: Value, site: Site): Sharing {
  if (!isUndecided(stat)) return stat.sharing ?? "copied";
  const { campaign } = machine.program.things;
  const recordOf = (sharing: Sharing): Stat => campaign.kind.builtInStat(`${sharing}-at-splits`);
  const listed = (sharing: Sharing): string[] => machine.read(campaign, recordOf(sharing)) as string[];
  const known = (["shared", "copied"] as const).find((each) => listed(each).some((name) => nameKey(name) === stat.key));
  if (known || !amount) return known ?? "copied";
  const text = `Is ${labelOf(stat.name)} shared out when a party splits? If not, both halves keep the same number.`;
  const isShared = machine.ask(
    {
      site: { ...site, id: `${site.id}-${stat.key}` },
      name: sharingAskName(stat),
      type: FLAG,
      slot: 0,
      question: { text: () => text, parts: [text] },
      follows: false,
      // A number with an upper bound is usually a rating, such as morale, and one without is usually a store.
      initial: () => stat.max === Infinity,
      shows: [],
    },
    [null]
  );
  const sharing = isShared ? "shared" : "copied";
  machine.write(campaign, recordOf(sharing), [...listed(sharing), stat.key], site);
  return sharing;
}

const statsToHandOver = ({ from, settled }: Handover): Stat[] =>
  [...from.kind.stats.values()].filter((stat) => !stat.builtIn && !settled.has(stat));

/** What a party holds that has none of this. */
function nothingOf({ type, min, max }: Stat): Value {
  if (type.is === "step") return type.scale.steps[0];
  return type.is === "number" ? clamp(0, min, max) : type.is === "list" ? EMPTY : false;
}

/** What stays and what leaves. Only whole units leave. */
function divided(stat: Stat, value: Value, share: number): [Value, Value] {
  if (isList(value)) {
    const staying = value.length - Math.floor(value.length * share + EPSILON);
    return [value.slice(0, staying), value.slice(staying)];
  }
  if (typeof value !== "number") return [value, value];
  const whole = Math.sign(value) * Math.floor(Math.abs(value) * share + EPSILON);
  const leaving = Math.max(stat.min, Math.min(whole, value - stat.min));
  return [value - leaving, leaving];
}

export function splitStats(machine: Machine, handover: Handover, share: number): void {
  const { from, to, site } = handover;
  for (const stat of statsToHandOver(handover)) {
    const value = machine.read(from, stat);
    const sharing = sharingOf(machine, stat, value, site);
    const [staying, leaving] =
      sharing === "shared" ? divided(stat, value, share) : [value, sharing === "kept" ? nothingOf(stat) : value];
    if (staying !== value) machine.write(from, stat, staying, site);
    machine.write(to, stat, leaving, site);
  }
}

/** The higher number or step, either flag, or each item of two lists once. */
function bestOf(ours: Value, theirs: Value): Value {
  if (isList(ours) && isList(theirs)) return [...ours, ...theirs.filter((item) => !positionIn(ours, item))];
  if (ours === null || theirs === null) return ours ?? theirs;
  const rank = (value: Value): number => (value instanceof Step ? value.position : Number(value));
  return rank(theirs) > rank(ours) ? theirs : ours;
}

/** What the joined party holds, and what is left behind because it would pass the stat's bound. */
function added(stat: Stat, ours: Value, theirs: Value): [Value, Value] {
  if (isList(ours) && isList(theirs)) return [[...ours, ...theirs], EMPTY];
  if (typeof ours !== "number" || typeof theirs !== "number") return [bestOf(ours, theirs), nothingOf(stat)];
  const total = clamp(ours + theirs, stat.min, stat.max);
  return [total, ours + theirs - total];
}

export function joinStats(machine: Machine, handover: Handover): void {
  const { from, to, settled, site } = handover;
  const [members, seen] = ["members", "seen"].map((key) => to.kind.builtInStat(key));
  for (const stat of [members, seen]) {
    const both = new Set([to, from].flatMap((party) => machine.read(party, stat) as List));
    if (!settled.has(stat)) machine.write(to, stat, [...both], site);
  }
  machine.write(from, members, EMPTY, site);
  for (const stat of statsToHandOver(handover)) {
    const [ours, theirs] = [to, from].map((party) => machine.read(party, stat));
    const sharing = sharingOf(machine, stat, theirs, site);
    if (sharing === "copied" || theirs === null) continue;
    const [joined, left] = sharing === "pooled" ? [bestOf(ours, theirs), theirs] : added(stat, ours, theirs);
    machine.write(to, stat, joined, site);
    if (left !== theirs) machine.write(from, stat, left, site);
  }
}
