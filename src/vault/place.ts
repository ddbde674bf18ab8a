import type { Place } from "../language/problem";

/** For what is wrong with a whole line, or a whole note. */
export const lineOf = (path: string, line = 1): Place => ({ path, line, column: 1, end: 1 });
