import { nameInCode, nearestName } from "../../grammar/names";
import type { Fix, Span } from "../../grammar/syntax";
import { isBuiltIn, noteName } from "./notes/note-source";
import { fail, Place, Problem, warningAt } from "./problem";

interface Offer {
  /** What to say when no name is near. */
  otherwise?: string;
  written?: (name: string) => string;
  fixable?: boolean;
}

/** Fails with `message`, and offers the nearest of the `known` names in place of `name`. */
export function failUnknown(
  place: Place,
  message: string,
  name: string,
  known: Iterable<string>,
  { otherwise = "", written = nameInCode, fixable = true }: Offer = {}
): never {
  const nearest = nearestName(name, known);
  if (nearest === undefined) return fail(place, `${message} ${otherwise}`.trim());
  const text = written(nearest);
  return fail(place, `${message} Did you mean "${text}"?`, fixable ? [changeTo(spanOf(place), text)] : []);
}

export const asWritten = (name: string): string => name;

export const spanOf = ({ line, column, end }: Span): Span => ({ line, column, end });

export const placeWords = (place: Place): string =>
  `${isBuiltIn(place.path) ? noteName(place.path) : place.path}, line ${place.line}`;

export const changeTo = (span: Span, text: string): Fix => ({ label: `Change to ${text}`, span, text });

export const typoWarning = (place: Place, message: string, meant: string): Problem =>
  warningAt(place, `${message} Did you mean "${meant}"?`, [changeTo(place, meant)]);
