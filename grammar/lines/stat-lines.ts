/** Lines of the shape `name: value`, and `- item` lines. */
import { markProse } from "../code/read-code";
import { insert, replaceWith, Report } from "../faults/report";
import type { Name, StatLine, Words } from "../syntax";
import { after, endOfWord, nameOf, part, spanIn } from "../text/words";
import { Branch, childrenOf, expectLeaf } from "./outline";

const BULLET = /^[-*+•–—](?:\s|$)/;

/** What follows the dash of a `- item` line. */
export function itemOf(line: Words, report: Report): Words | undefined {
  if (!BULLET.test(line.text)) return undefined;
  report.mark({ span: spanIn(line, 0, 1) }, "operator");
  return part(line, 1);
}

/** Cuts a line at its first colon. `example` shows the GM such a line, and `kind` is whose stat it names. */
export function splitStat(
  line: Words,
  example: string,
  report: Report,
  kind?: Name | "declares"
): { name: Name; value: Words } | undefined {
  const colon = line.text.search(/[:：]/);
  const name = nameOf(part(line, 0, colon < 0 ? undefined : colon));
  report.mark(name, "stat", kind === "declares" ? undefined : { is: "stat", kind });
  if (colon < 0 || /[=[{"“]/.test(name.text)) return missingColon(line, example, report);
  if (name.key === "") return report.fault(line.span, `The stat's name goes before the colon, as in \`${example}\`.`);
  report.mark({ span: spanIn(line, colon, colon + 1) }, "operator");
  return { name, value: part(line, colon + 1) };
}

function missingColon(line: Words, example: string, report: Report): undefined {
  const message = `A stat needs a colon after its name, as in \`${example}\`.`;
  const valueStart = line.text.search(/=|\s[-+\d[#"“]/);
  const name = part(line, 0, valueStart > 0 ? valueStart : endOfWord(line.text, 0));
  if (endOfWord(name.text, 0) === 0) return report.fault(line.span, message);
  const equals = /^\s*=/.exec(line.text.slice(name.text.length));
  if (!equals) return report.fault(line.span, message, insert(after(name.span), ":"));
  return report.fault(
    line.span,
    message,
    replaceWith(spanIn(line, name.text.length, name.text.length + equals[0].length), ":")
  );
}

/** A stat of a thing or a setting of a map. Its value stays unread, because its type decides how it reads. */
export function readStatLine(branch: Branch, kind: Name, report: Report): StatLine | undefined {
  const stat: StatLine | undefined = splitStat(branch.line, "danger: 2", report, kind);
  if (!stat) return undefined;
  const mark = (words: Words): void => markProse(words, report, "prose", { is: "stat-value", kind, stat: stat.name });
  mark(stat.value);
  if (branch.under.length === 0) return stat;
  if (stat.value.text !== "") {
    expectLeaf(branch, report);
    return stat;
  }
  stat.items = [];
  for (const child of childrenOf(branch, report)) {
    const item = itemOf(child.line, report);
    if (!item) {
      report.fault(child.line.span, "Each item of a list starts with a dash.", insert(spanIn(child.line, 0, 0), "- "));
      continue;
    }
    mark(item);
    expectLeaf(child, report);
    if (item.text) stat.items.push(item);
  }
  return stat;
}
