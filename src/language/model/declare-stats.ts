/** Gives each kind its stats: those under `stats of`, and those that a block declares by using them. */

import { nameKey, typosBetween } from "../../../grammar/names";
import type { Sharing, StatLine, StatSyntax } from "../../../grammar/syntax";
import { groupBy } from "../../common/collections";
import { Shape, shapeOf, typeOfShapes } from "../data/shapes";
import { ANY, isNumeric, Type, typeName } from "../data/types";
import type { Declared } from "../notes/catalog";
import { faultIn } from "../notes/faults";
import { Layered, twiceDeclared } from "../notes/layers";
import { isBuiltIn } from "../notes/note-source";
import { declarationsIn } from "../notes/stamps";
import { PRELUDE_PATH } from "../prelude";
import { attempt, Place, placeIn, Problem, problemAt, warningAt } from "../problem";
import type { Program } from "../program";
import { typoWarning } from "../suggest";
import { plainKey, statsOf, wasInFirstRelease } from "./built-in-names";
import type { Kind, Stat } from "./kinds";

/** Fields that are worked out, and so cannot be stats. */
const COMPUTED = new Map([
  ["*", ["name", "effects", "wildmarch"]],
  ["area", ["id", "region", "paths", "neighbours"]],
  ["campaign", ["day"]],
]);

const INSTEAD = new Map([
  ["region", `List the hex in the region's "hexes:" line.`],
  ["name", `A name goes on the first line, as in "hex 0507 The Old Mill".`],
]);

export function declareStats(program: Program): void {
  const { kinds, builtInNames } = program;
  const lines = program.declared("stats").flatMap((declared) => {
    const { node, path, layer } = declared;
    const kind = builtInNames.keyOf("type", node.kind.key, declared);
    const keyOf = ({ name }: StatSyntax): string =>
      kind === plainKey(kind) ? builtInNames.keyOf(statsOf(kind), name.key, declared) : plainKey(name.key);
    return node.stats.map((stat) => ({ node: stat, path, layer, kind, key: keyOf(stat) }));
  });
  const familyOf = (kind: string): string => kinds.find(kind)?.family.name ?? kind;
  for (const all of groupBy(lines, ({ key, kind }) => `${familyOf(kind)} ${key}`).values()) {
    const kind = kinds.find(all.some((line) => line.kind === "hex") ? "hex" : all[0].kind);
    if (kind) declareStat(program, kind, all[0].key, all);
  }
  markUnread(program);
  inferStats(program);
}

/** A stat whose line cannot be read must not be used without its type and bounds. */
function markUnread(program: Program): void {
  for (const { node, path } of program.declared("stats")) {
    const kind = program.kinds.find(node.kind.key, path);
    for (const name of node.unread) {
      const stat = kind?.stats.get(name.key) ?? kind?.add(name.text, ANY, placeIn(path, name.span));
      if (stat && name.key) stat.problem = faultIn(program, { node: name, path });
    }
  }
}

function isComputed(program: Program, kind: Kind, key: string, place: Place): boolean {
  if (![...(COMPUTED.get("*") ?? []), ...(COMPUTED.get(kind.family.name) ?? [])].includes(key)) return false;
  const advice = INSTEAD.get(key) ?? "Call this stat something else.";
  program.problems.push(problemAt(place, `"${key}" is built in and cannot be given a value. ${advice}`));
  return true;
}

function declareStat(program: Program, kind: Kind, key: string, all: Layered<StatSyntax>[]): void {
  const won = all[all.length - 1];
  const { node, path } = won;
  const place = placeIn(path, node.name.span);
  if (isComputed(program, kind, node.name.key, place)) return;
  const stat = kind.stats.get(key) ?? kind.add(key === node.name.key ? node.name.text : key, ANY, place);
  const fault = (problem: Problem): Type => {
    program.problems.push((stat.problem = problem));
    return ANY;
  };
  const type = attempt(() => program.type(node.type, path), fault);
  stat.builtIn ||= all[0].path === PRELUDE_PATH;
  const fixed = all[0].path === PRELUDE_PATH ? program.type(all[0].node.type, PRELUDE_PATH) : stat.builtIn && stat.type;
  if (fixed && typeName(fixed) !== typeName(type)) {
    program.problems.push(
      problemAt(place, `"${node.name.text}" is built in, as ${typeName(fixed)}. Give this stat another name.`)
    );
    if (all[0].path === PRELUDE_PATH) declareStat(program, kind, key, [all[0]]);
    return;
  }
  const rival = all.find((other) => other.layer === won.layer && meaningOf(other.node) !== meaningOf(node));
  if (rival) fault(twiceDeclared(`The stat "${node.name.text}"`, won, rival));
  const { min = -Infinity, max = Infinity, open, quiet } = node;
  if ((node.min ?? node.max) !== undefined && !isNumeric(type) && !stat.problem)
    fault(problemAt(place, "Only a number can have bounds."));
  if (node.type.listDepth > 1) fault(problemAt(place, "A stat can hold a list, but not a list of lists."));
  if (min > max) fault(problemAt(place, `These bounds run backwards: ${min} is above ${max}.`));
  const initial = node.initial ?? (stat.builtIn ? all[0].node.initial : undefined);
  const help = node.help ?? all.find((other) => other.node.help)?.node.help;
  Object.assign(stat, { type, place, min, max, open, quiet, help, initial: initial && { node: initial, path } });
  const original = originalOfCopy(program, kind, all[0]);
  stat.supplied = isBuiltIn(all[0].path) || original !== undefined;
  if (isBuiltIn(all[0].path) && program.builtInNames.isNewer(statsOf(kind.name), key)) stat.plainKey = plainKey(key);
  // A declaration that replaces another to change its bounds or default keeps its behaviour.
  const sharing = all.flatMap((each) => each.node.sharing ?? []).pop() ?? original?.sharing;
  stat.sharing = sharing && suitsSharing(type, sharing) ? sharing : undefined;
  stat.daily = all.some((each) => each.node.daily);
  const misuse = !stat.problem && behaviourFault(program, kind, stat, node);
  if (misuse) fault(problemAt(place, misuse));
}

/** A vault's copy of a 0.1.0 rulebook has no words on its party stats, so each behaves as in the built-in one. */
function originalOfCopy(
  program: Program,
  kind: Kind,
  { node, path, layer }: Layered<StatSyntax>
): Pick<StatSyntax, "sharing"> | undefined {
  const owner = program.layers[layer]?.owner?.node;
  if (kind !== program.kinds.party || isBuiltIn(path) || owner?.kind.key !== "rulebook") return undefined;
  const rulebook = nameKey(owner.title.text);
  if (!wasInFirstRelease(rulebook, statsOf(kind.name), node.name.key)) return undefined;
  const lines = (program.lookup.rulebook(rulebook) ?? [])
    .flatMap(declarationsIn)
    .flatMap((each) => (each.is === "stats" && each.kind.key === kind.name ? each.stats : []));
  return lines.find(({ name }) => name.key === node.name.key) ?? {};
}

function suitsSharing(type: Type, sharing: Sharing): boolean {
  if (sharing === "copied" || type.is === "number" || type.is === "list") return true;
  return sharing !== "shared" && (type.is === "flag" || type.is === "step");
}

function behaviourFault(
  { kinds }: Program,
  kind: Kind,
  stat: Stat,
  { sharing, daily }: StatSyntax
): string | undefined {
  if ((sharing || daily) && stat.builtIn) return `"${stat.name}" is built in, and how it behaves cannot be changed.`;
  if (daily && kind.family === kinds.area)
    return `A stat of the map cannot be "daily". Keep the day in it, and compare that with now.day.`;
  if (!sharing) return undefined;
  if (kind !== kinds.party)
    return `"${sharing}" says what happens when a party splits, so it goes under "stats of party".`;
  if (suitsSharing(stat.type, sharing)) return undefined;
  const suited = sharing === "shared" ? "a number or a list" : "a number, a list, a flag or a step";
  return `Only ${suited} can be "${sharing}". With no such word, both halves of a split get a copy.`;
}

/** Writing a stat in a block declares it, with the type that all its values read as. */
function inferStats(program: Program): void {
  const { kinds } = program;
  const uses: { kind: Kind; line: Declared<StatLine>; shape: Shape }[] = [];
  for (const layer of program.layers) {
    for (const key of layer.hexStats.keys()) {
      const [line] = layer.hexStats.get(key);
      uses.push({ kind: kinds.hex, line, shape: shapeOf(line.node) });
    }
  }
  for (const { node, path } of program.declared("thing")) {
    const kind = kinds.find(node.kind.key, path);
    if (!kind || kind === kinds.hex) continue;
    for (const line of node.stats) uses.push({ kind, line: { node: line, path }, shape: shapeOf(line) });
  }
  const fresh = uses.filter(
    ({ kind, line }) => line.node.name.key === "effects" || !kind.stat(line.node.name.key, line.path)
  );
  const groups = [...groupBy(fresh, ({ kind, line }) => `${kind.family.name} ${line.node.name.key}`).values()];
  for (const group of groups.sort((a, b) => b.length - a.length)) {
    const [{ kind, line }] = group;
    const { key, text, span } = line.node.name;
    const place = placeIn(line.path, span);
    if (isComputed(program, kind, key, place)) continue;
    const meant = [...kind.stats.values()].find(
      (stat) => key.length > 2 && typosBetween(stat.key, key) === 1 && !/\d/.test(key)
    );
    if (meant) program.problems.push(typoWarning(place, `This makes a new stat, "${text}".`, meant.name));
    if (kind === kinds.campaign && ["season", "month", "date", "year"].includes(key))
      program.problems.push(warningAt(place, `This does not set the calendar. For that, write "starts: 1492-10-01".`));
    const type = typeOfShapes(group.map(({ shape }) => shape));
    (kind.family === kinds.area ? kinds.hex : kind).add(text, type, place).inferred = true;
  }
}

const meaningOf = ({ type, min, max, open, initial }: StatSyntax): string =>
  JSON.stringify([type.name.key, type.listDepth, min, max, open, initial?.text]);
