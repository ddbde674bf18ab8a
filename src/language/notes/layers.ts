import { splitList } from "../../../grammar/lists";
import { nameKey } from "../../../grammar/names";
import type { Declaration, Span, StatLine, Words } from "../../../grammar/syntax";
import { attempt, placeIn, Problem, problemAt } from "../problem";
import { asWritten, failUnknown, placeWords } from "../suggest";
import { byPlace, Catalog, Declared, placeOf } from "./catalog";
import { isBuiltIn } from "./note-source";
import { declarationsIn } from "./stamps";

export interface Rulebooks {
  find(key: string): Catalog | undefined;
  builtIn(key: string): Catalog | undefined;
  names(): string[];
}

export interface Layered<T> extends Declared<T> {
  /** Its position in `Program.layers`. Of two declarations with one name, the one in the higher layer wins. */
  layer: number;
}

export const itemsOf = (line: StatLine): Words[] => [
  ...(line.value.text ? splitList(line.value) : []),
  ...(line.items ?? []),
];

const hasReplacesLine = (catalog: Catalog | undefined): boolean =>
  !!catalog?.owner?.node.stats.some(({ name }) => name.key === "replaces");

/**
 * The rulebook that a name in a `rules` line means. A vault may have had a rulebook of its own before a built-in one
 * took that name, so for the built-in rulebooks only a real copy, which keeps the `replaces` line, takes its place.
 */
function includedBy({ folder }: Catalog, key: string, rulebooks: Rulebooks): Catalog | undefined {
  const found = rulebooks.find(key);
  const builtIn = isBuiltIn(folder) ? rulebooks.builtIn(key) : undefined;
  return hasReplacesLine(builtIn) && !hasReplacesLine(found) ? builtIn : found;
}

/** The campaign and every rulebook that it includes, in order of priority, lowest first. */
export function layersOf(top: Catalog, rulebooks: Rulebooks, problems: Problem[]): Catalog[] {
  const layers: Catalog[] = [];
  const met = new Set<Catalog>();
  const include = (catalog: Catalog): void => {
    if (met.has(catalog)) return;
    met.add(catalog);
    const { owner } = catalog;
    for (const item of owner?.node.stats.filter((line) => line.name.key === "rules").flatMap(itemsOf) ?? []) {
      const name = item.text.replace(/^(?:\[\[|["“])|(?:\]\]|["”])$/g, "");
      const known = rulebooks.names();
      const otherwise = `There are ${known.join(", ")}.`;
      const place = placeIn(owner?.path ?? "", item.span);
      const missing = (): never =>
        failUnknown(place, `There is no rulebook "${name}".`, name, known, { otherwise, written: asWritten });
      attempt<unknown>(
        () => include(includedBy(catalog, nameKey(name), rulebooks) ?? missing()),
        (problem) => problems.push(problem)
      );
    }
    layers.push(catalog);
  };
  include(top);
  return layers;
}

/** Every declaration other than hexes and tables, from the lowest layer up, and by note and line within a layer. */
export function generalDeclarations(layers: Catalog[]): Layered<Declaration>[] {
  return layers.flatMap((catalog, layer) =>
    [...catalog.general]
      .flatMap((note) => declarationsIn(note).map((node) => ({ node, path: note.path, layer })))
      .sort(byPlace)
  );
}

export const twiceDeclared = (what: string, one: Declared<{ span: Span }>, other: Declared<{ span: Span }>): Problem =>
  problemAt(
    placeOf(one),
    `${what} is declared twice: here and in ${placeWords(placeOf(other))}. Rename or remove one.`
  );

/** The declaration that wins, from a list with the weakest first. A tie is a problem, reported at the later one. */
export function winner<T extends { span: Span }>(
  what: string,
  all: Layered<T>[]
): { won: Layered<T>; clash?: Problem } {
  const won = all[all.length - 1];
  const rival = all[all.length - 2];
  return { won, clash: rival?.layer === won.layer ? twiceDeclared(what, won, rival) : undefined };
}
