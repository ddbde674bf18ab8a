/** `show` and `button` lines, wherever they stand. */
import { readLine } from "./continuation";
import { Branch, childrenOf, declared, expectLeaf } from "./outline";
import type { Report } from "./report";
import { unknownWord } from "./slips";
import type { Button, Show, Words } from "./syntax";
import { openingOf } from "./words";

export function readShow(branch: Branch, rest: Words, report: Report): Show | undefined {
  const place = declared(branch);
  const head = readLine(
    branch,
    rest,
    { read: (grammar) => grammar.showLine(), example: 'show party.food "Food"' },
    report
  );
  if (head) expectLeaf(branch, report);
  return head && { ...head, ...place };
}

export function readButton(branch: Branch, rest: Words, report: Report): Button | undefined {
  const place = declared(branch);
  const head = readLine(
    branch,
    rest,
    { read: (grammar) => grammar.buttonLine(), example: 'button day "Roll day"' },
    report
  );
  if (head) expectLeaf(branch, report);
  return head && { ...head, ...place };
}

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
