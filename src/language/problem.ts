import type { Fault, Fix, Span } from "../../grammar/syntax";

export interface Place extends Span {
  path: string;
}

/** An error or warning to show the GM, with its place in a note. */
export interface Problem extends Place {
  severity: "error" | "warning";
  message: string;
  fixes?: Fix[];
}

export const placeIn = (path: string, { line, column, end }: Span): Place => ({ path, line, column, end });

/** The start of a line, as the place of a problem with that whole line or with the whole note. */
export const startOf = (path: string, line = 1): Place => ({ path, line, column: 1, end: 1 });

export const problemAt = (place: Place, message: string, fixes?: Fix[]): Problem => ({
  ...placeIn(place.path, place),
  severity: "error",
  message,
  ...(fixes?.length ? { fixes } : {}),
});

export const warningAt = (place: Place, message: string, fixes?: Fix[]): Problem => ({
  ...problemAt(place, message, fixes),
  severity: "warning",
});

export const problemFrom = (path: string, fault: Fault): Problem =>
  problemAt(placeIn(path, fault.span), fault.message, fault.fixes);

export const problemText = (problem: Problem): string =>
  `${problem.path}:${problem.line}:${problem.column}: ${problem.severity}: ${problem.message}`;

/** The exception that carries a `Problem`. It ends the checking of one line, or a whole run. */
export class Failure extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export function fail(place: Place, message: string, fixes?: Fix[]): never {
  throw new Failure(problemAt(place, message, fixes));
}

/** Runs `work`, and hands a `Failure` to `recover`. Any other error is a bug and goes on up. */
export function attempt<T>(work: () => T, recover: (problem: Problem) => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure) return recover(error.problem);
    throw error;
  }
}

/** Runs `work`, and gives `instead` if it fails. Use it where the same error is reported somewhere else. */
export const orElse = <T>(work: () => T, instead: T): T => attempt(work, () => instead);
