/** Messages for lines that start with a word that cannot stand there. */
import { keywordsStarting } from "../keywords";
import { nearestName } from "../names";
import type { Words } from "../syntax";
import { before, openingOf, quoted, spanIn } from "../text/words";
import { insert, replaceWith, Report } from "./report";

/** What other languages call our statements. */
const FOREIGN_KEYWORDS = new Map([
  ["elif", "else if"],
  ["elsif", "else if"],
  ["elseif", "else if"],
  ["else-if", "else if"],
  ["otherwise", "else"],
  ["for", "each"],
  ["foreach", "each"],
  ["var", "let"],
  ["const", "let"],
  ["print", "say"],
  ["break", "stop"],
  ["call", "do"],
  ["run", "do"],
  ["wait", "pass"],
]);
const ASSIGNMENT = /^[^\s=<>!"“(]+?\s*[-−–+]?=(?!=)/;

/** Suggests the nearest of the `known` words. If none is near, the message is `otherwise`. */
export function unknownWord(line: Words, known: Iterable<string>, otherwise: string, report: Report): undefined {
  const { word, first } = openingOf(line);
  const meant = word && nearestName(word, known);
  if (!meant) return report.fault(word ? first.span : line.span, otherwise);
  return report.fault(
    first.span,
    `I don't know ${quoted(first.text)}. Did you mean ${quoted(meant)}?`,
    replaceWith(first.span, meant)
  );
}

export function looksLikeAssignment(line: Words): boolean {
  return ASSIGNMENT.test(line.text);
}

export function missingSet(line: Words, report: Report): undefined {
  const fixes = [insert(before(line.span), "set ")];
  if (/^=/.test(openingOf(line).rest.text)) fixes.push(insert(before(line.span), "let "));
  return report.fault(
    line.span,
    "To change a value, start the line with `set`. A new name starts with `let`.",
    ...fixes
  );
}

export function hashComment(line: Words, report: Report): undefined {
  const span = spanIn(line, 0, 1);
  return report.fault(span, "A comment starts with `//`.", replaceWith(span, "//"));
}

/** Reports a line that is no statement, and gives the word it should likely start with. */
export function unknownStatement(line: Words, report: Report): string | undefined {
  const { word, first, rest } = openingOf(line);
  if (word && looksLikeAssignment(line)) return missingSet(line, report);
  if (line.text.startsWith("#")) return hashComment(line, report);
  const ours = FOREIGN_KEYWORDS.get(word);
  if (ours) {
    const forEach = /^for\s+each\s/i.exec(line.text);
    const span = forEach ? spanIn(line, 0, forEach[0].length - 1) : first.span;
    report.fault(
      span,
      `Write ${quoted(ours)} in place of ${quoted(forEach ? "for each" : first.text)}.`,
      replaceWith(span, ours)
    );
    return ours;
  }
  if (/^(?:add|subtract|take|increase|decrease|reduce)$/.test(word))
    return report.fault(
      first.span,
      "To change a number, write a line such as `set party.food += 1`, or `-=` for less."
    );
  if (word === "show")
    return report.fault(first.span, "In a rule, `show` goes under an `ask`. To tell the GM something, use `say`.");
  if (word === "button" || word === "rule" || word === "table") {
    return report.fault(first.span, `A ${word} can't be declared inside other lines. Move it out to the left edge.`);
  }
  if (word && line.text[first.text.length] === "(" && !nearestName(word, ["if", "while", "return"])) {
    return report.fault(first.span, "To run a rule, start the line with `do`.", insert(before(line.span), "do "));
  }
  const meant = word ? nearestName(word, keywordsStarting("statement")) : undefined;
  if (meant) {
    unknownWord(line, [meant], "", report);
    return meant;
  }
  const message = "A line here starts with what to do, such as `say`, `let`, `set`, `if`, `roll` or `do`.";
  const likely = /^\d*d\d/.test(word) ? "roll " : word && rest.text === "" ? "do " : "say ";
  return report.fault(word ? first.span : line.span, message, insert(before(line.span), likely));
}
