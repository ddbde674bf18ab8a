/** Finds the things of a campaign, other than hexes: in blocks, on the map, by stamps and through links. */

import { parseLink } from "../../../grammar/link";
import { nameKey, typosBetween } from "../../../grammar/names";
import type { ThingDeclaration } from "../../../grammar/syntax";
import { groupBy } from "../../common/collections";
import { isBlank } from "../data/shapes";
import { itemType } from "../data/types";
import { Thing } from "../data/values";
import { itemsOf, Layered, twiceDeclared, winner } from "../notes/layers";
import { noteName, NoteSource } from "../notes/note-source";
import { stampOf, thingsIn } from "../notes/stamps";
import { attempt, fail, Place, placeIn, Problem, problemAt } from "../problem";
import type { Program } from "../program";
import { failUnknown, typoWarning } from "../suggest";
import { Kind } from "./kinds";

export function gatherThings(program: Program): void {
  const { kinds, things, catalog, map, layers } = program;
  const blocks = program
    .declared("thing")
    .filter(({ node }) => node.kind.key !== "hex" && node.kind.key !== "rulebook");
  for (const all of groupBy(blocks, ({ node }) => `${node.kind.key} ${nameKey(node.title.text)}`).values()) {
    guarded(program, () => declareThing(program, all));
  }
  for (const { terrain } of map.legend) things.ensure(kinds.terrain, terrain);
  const terrainLines = [
    ...layers.flatMap(({ hexTerrains }) => [...hexTerrains.keys()].map((key) => [...hexTerrains.get(key)][0])),
    ...blocks.flatMap(({ node, path }) =>
      node.stats.filter((line) => line.name.key === "terrain").map((line) => ({ node: line, path }))
    ),
  ];
  for (const { node, path } of terrainLines) mentionTerrain(program, node.value.text, placeIn(path, node.value.span));
  // A catalog lists its notes as they were last written, and the order of things must not depend on that.
  // Without its ending, "Red Hand" sorts before "Red Hand 2".
  const stem = ({ path }: NoteSource): string => path.slice(0, -".md".length);
  const stamped = layers.flatMap(({ general }) => [...general].sort((a, b) => (stem(a) < stem(b) ? -1 : 1)));
  for (const note of stamped) guarded(program, () => readStamp(program, note));
  const owner = catalog.owner?.node.kind.key === "campaign" ? catalog.owner.node.title.text : undefined;
  things.campaign = owner
    ? things.ensure(kinds.campaign, owner)
    : things.of(kinds.campaign)[0] ?? things.ensure(kinds.campaign, "Campaign");
  for (const thing of things.all()) findLinkedCharacters(program, thing);
}

function guarded(program: Program, work: () => void): void {
  attempt(work, (problem) => void program.problems.push(problem));
}

function kindNamed(program: Program, name: string, place: Place, otherwise: string): Kind {
  const { kinds } = program;
  const known = [...kinds.names(), "table", "rule", "scale", "map", "button", "show"];
  return (
    kinds.find(nameKey(name), place.path) ??
    failUnknown(place, `"${name}" is not a kind of thing.`, name, known, { otherwise })
  );
}

function declareThing(program: Program, all: Layered<ThingDeclaration>[]): void {
  const { kind: word, title } = all[all.length - 1].node;
  const kind = kindNamed(
    program,
    word.text,
    placeIn(all[all.length - 1].path, word.span),
    /^(?:when|whenever|every|upon|at)$/.test(word.key)
      ? `To have something happen, write "on enter", "on leave" or "on new-day".`
      : `To make it one, write "stats of ${word.key}".`
  );
  const thing = program.things.ensure(kind, title.text);
  const { won, clash } = winner(`The ${kind.name} "${title.text}"`, all);
  const merges = kind === program.kinds.terrain;
  thing.declarations.push(...(merges ? all : [won]));
  const fault = merges ? clashingLine(all) : clash;
  if (fault) program.things.faults.set(thing, fault);
}

function mentionTerrain(program: Program, name: string, place: Place): void {
  const { terrain } = program.kinds;
  if (isBlank(name) || parseLink(name) || program.things.find(terrain, name)) return;
  const meant = program.things.of(terrain).find((known) => typosBetween(known.key, nameKey(name)) === 1);
  if (meant) program.problems.push(typoWarning(place, `This makes a new terrain, "${name}".`, meant.title));
  program.things.ensure(terrain, name);
}

function readStamp(program: Program, note: NoteSource): void {
  const stamp = stampOf(note);
  if (!stamp || !note.stamp || stamp.kind === "hex") return;
  const place = placeIn(note.path, note.stamp.span);
  const kind = kindNamed(
    program,
    stamp.kind,
    place,
    `The "wildmarch" key names what this note is home to, such as "party".`
  );
  const blocks = thingsIn(note).filter((node) => node.kind.key === kind.name);
  if (!stamp.name && blocks.length > 1) {
    const [first, second] = blocks.map((node) => node.title.text);
    const problem = problemAt(
      place,
      `This stamp could mean ${first} or ${second}. Write "wildmarch: ${kind.name} ${first}".`
    );
    for (const block of blocks) program.things.faults.set(program.things.ensure(kind, block.title.text), problem);
    fail(place, problem.message);
  }
  const { owner } = program.catalog;
  const fixed = kind.name === "campaign" && owner?.node.kind.key === "campaign" ? owner.node.title.text : undefined;
  program.homes.stamp(
    program.things.ensure(kind, fixed ?? (stamp.name || blocks[0]?.title.text || noteName(note.path))),
    note
  );
}

/** Members are characters from the start, so that rules can name and list them before any is read. */
function findLinkedCharacters(program: Program, thing: Thing): void {
  const { character } = program.kinds;
  for (const { key, type } of thing.kind.stats.values()) {
    if (itemType(type) !== character.type) continue;
    const home = program.homes.notesOf(thing)[0];
    const stored = [home?.frontmatter().fields.get(key)?.value ?? []].flat();
    const lines = thing.declarations.flatMap(({ node, path }) =>
      node.stats.filter((line) => line.name.key === key).map((line) => ({ line, path }))
    );
    const written = [
      ...lines.flatMap(({ line, path }) => itemsOf(line).map(({ text }) => ({ text, path }))),
      ...stored.map(({ text }) => ({ text, path: home.path })),
    ];
    for (const { text, path } of written) {
      for (const link of text.match(/\[\[.*?\]\]/g)?.flatMap((found) => parseLink(found) ?? []) ?? []) {
        const note = program.follow(link, path);
        if (note) program.homes.reserveForCharacter(note);
        program.things.linked(link, path, character);
      }
    }
  }
}

function clashingLine(all: Layered<ThingDeclaration>[]): Problem | undefined {
  const lines = all.flatMap(({ node, path, layer }) =>
    node.stats.map((line) => ({ node: line.name, text: line.value.text, path, layer }))
  );
  for (const group of groupBy(lines, ({ node, layer }) => `${layer} ${node.key}`).values()) {
    const rival = group.find(({ text }) => text !== group[0].text);
    if (rival) return twiceDeclared(`This terrain's "${rival.node.text}"`, rival, group[0]);
  }
  return undefined;
}
