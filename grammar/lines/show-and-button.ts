/** `show` and `button` lines, wherever they stand. */
import type { Form } from "../code/read-code";
import type { Report } from "../faults/report";
import { unknownWord } from "../faults/slips";
import type { Words } from "../syntax";
import { openingOf } from "../text/words";
import { readLeaf } from "./continuation";
import { Branch, childrenOf, declared } from "./outline";

type Place = ReturnType<typeof declared>;

function placed<Head>(form: Form<Head>): (branch: Branch, rest: Words, report: Report) => (Head & Place) | undefined {
  return (branch, rest, report) => {
    const place = declared(branch);
    const head = readLeaf(branch, rest, form, report);
    return head && { ...head, ...place };
  };
}

export const readShow = placed({ read: (grammar) => grammar.showLine(), example: 'show party.food "Food"' });
export const readButton = placed({ read: (grammar) => grammar.buttonLine(), example: 'button day "Roll day"' });

export type LineReaders<Result> = Map<string, (branch: Branch, rest: Words, report: Report) => Result | undefined>;

/** Reads the lines under `parent`, each by the reader for its first word. `rule` says which words may stand there. */
export function readLinesUnder<Result>(
  parent: Branch,
  readers: LineReaders<Result>,
  rule: string,
  report: Report
): Result[] {
  const results: Result[] = [];
  for (const branch of childrenOf(parent, report)) {
    const { word, first, rest } = openingOf(branch.line);
    const read = readers.get(word);
    if (read) report.mark(first, "keyword");
    const result = read ? read(branch, rest, report) : unknownWord(branch.line, readers.keys(), rule, report);
    if (result) results.push(result);
  }
  return results;
}
