import { nameKey } from "../../../grammar/names";
import type { Expression, Fault } from "../../../grammar/syntax";
import { cached } from "../../common/collections";
import { isBuiltIn } from "../notes/note-source";
import { orElse, placeIn, Problem, warningAt } from "../problem";
import type { Table } from "./tables";

const firstTerm = (sum: Expression): Expression => (sum.is === "binary" ? firstTerm(sum.left) : sum);

/** What is rolled with a modifier or a number, or looked up, anywhere in a syntax tree. */
function modifiedIn(tree: unknown): Expression[] {
  if (typeof tree !== "object" || tree === null) return [];
  const node = tree as Expression;
  const inside = Object.values(tree).flatMap(modifiedIn);
  if (node.is === "roll" && (node.with || node.what?.is === "binary")) inside.push(firstTerm(node.what));
  if (node.is === "call" && node.callee.is === "name" && node.callee.name.key === "lookup") inside.push(...node.args);
  return inside;
}

const ofBlocks = new WeakMap<object, Expression[]>();

function isRolledWithModifier(table: Table): boolean {
  const { layers, tables } = table.program;
  const means = (subject: Expression, path: string): boolean =>
    subject.is === "link"
      ? orElse(() => tables.linked(subject, placeIn(path, subject.span)).data === table.data, false)
      : subject.is === "name" && subject.name.key === nameKey(table.title);
  return layers.some(({ notes }) =>
    [...notes.values()].some(({ blocks, path }) =>
      cached(ofBlocks, blocks, () => modifiedIn(blocks)).some((subject) => means(subject, path))
    )
  );
}

const warningIn = ({ place }: Table, { span, message, fixes }: Fault): Problem =>
  warningAt(placeIn(place.path, span), message, fixes);

/** Why the odds of these tables may not be the ones that were meant. */
export const doubtsAbout = (tables: Iterable<Table>): Problem[] =>
  [...new Set(Array.from(tables, ({ whole }) => whole))].flatMap((table) =>
    table.data.warnings.map((fault) => warningIn(table, fault))
  );

/** Warnings about a table that rolls, though perhaps not as it was meant. */
export function warningsAbout(table: Table): Problem[] {
  const { data, place, problems } = table;
  if (problems.length > 0 || isBuiltIn(place.path)) return [];
  const beyond = data.beyondDie && !isRolledWithModifier(table) ? [data.beyondDie] : [];
  return [...data.warnings, ...beyond].map((fault) => warningIn(table, fault));
}
