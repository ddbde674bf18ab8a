/** Messages for lines that are not code and have the wrong shape: stats, rows and the first lines of hooks. */
import { keywordsIn } from "../keywords";
import { nearestName } from "../names";
import type { Fault, Hook, Name, Words } from "../syntax";
import { after, before, endOfWord, part, quoted, spanIn } from "../text/words";
import { faultAt, insert, remove, replaceWith, Report } from "./report";

const NUMBERS_WITHOUT_COLON = /^([-−–]?\d+(?:\s?[-−–,]\s?\d+)*\+?)[.)]?/;

/** Checks the `name` that stands before a stat's colon. `example` is a correct line. */
export function statNameFault(line: Words, name: Name, hasColon: boolean, example: string): Fault | undefined {
  if (!hasColon || /[=[{"“]/.test(name.text)) return missingColon(line, example);
  if (name.key === "") return faultAt(line.span, `The stat's name goes before the colon, as in \`${example}\`.`);
  return undefined;
}

function missingColon(line: Words, example: string): Fault {
  const message = `A stat needs a colon after its name, as in \`${example}\`.`;
  const valueStart = line.text.search(/=|\s[-+\d[#"“]/);
  const name = part(line, 0, valueStart > 0 ? valueStart : endOfWord(line.text, 0));
  if (endOfWord(name.text, 0) === 0) return faultAt(line.span, message);
  const equals = /^\s*=/.exec(line.text.slice(name.text.length));
  if (!equals) return faultAt(line.span, message, insert(after(name.span), ":"));
  const span = spanIn(line, name.text.length, name.text.length + equals[0].length);
  return faultAt(line.span, message, replaceWith(span, ":"));
}

/** Checks that a type comes first in `value`, which follows the colon of a declared stat. */
export function statTypeFault(name: Name, value: Words, example: string): Fault | undefined {
  if (/^\p{L}/u.test(value.text)) return undefined;
  const message = `After the colon comes the stat's type, such as \`number\`, \`flag\` or \`text\`, as in \`${example}\`.`;
  const isNumber = /^-?[\d.]+$/.test(value.text) && !value.text.includes("..");
  const fixes = isNumber ? [insert(before(value.span), "number = ")] : [];
  return faultAt(value.text ? value.span : name.span, message, ...fixes);
}

/** For a line under a table that starts like no row. */
export function rowFault(line: Words, startsWithWeight: boolean): Fault {
  const numbers = NUMBERS_WITHOUT_COLON.exec(line.text);
  if (numbers && !startsWithWeight) {
    const fix = replaceWith(spanIn(line, 0, numbers[0].length), `${numbers[1]}:`);
    return faultAt(fix.span, "A row needs a colon after its numbers, as in `1-3: Rain`.", fix);
  }
  const message =
    "A row starts with its numbers (`1-3: Rain`), a dash (`- Rain`) or a pipe. What a row does goes under it, indented.";
  const fix = line.text.startsWith("-") ? replaceWith(spanIn(line, 0, 1), "- ") : insert(before(line.span), "- ");
  return faultAt(line.span, message, fix);
}

/** For `on` followed by something that is no event. Also gives the event that was likely meant. */
export function unknownEvent(on: Words, name: Name): { fault: Fault; event?: Hook["event"] } {
  const events = keywordsIn("event");
  const event =
    events.find((known) => name.key.startsWith(known)) ?? (nearestName(name.text, events) as Hook["event"] | undefined);
  const advice = /^(?:enter|leave)-/.test(name.key)
    ? "For one hex or region, put the hook inside its block."
    : "To add to a rule, write `before` or `after` and its name.";
  const message = `After \`on\` comes \`enter\`, \`leave\` or \`new-day\`. ${advice}`;
  const fixes = event && !name.key.startsWith(`${event}-`) ? [replaceWith(name.span, event)] : [];
  return { event, fault: faultAt(name.text ? name.span : on.span, message, ...fixes) };
}

/** Checks what is left of a hook's first line, from any colon on. */
export function hookColonFault(rest: Words): Fault | undefined {
  if (rest.text === "") return undefined;
  const colon = spanIn(rest, 0, 1);
  const fixes = rest.text === ":" ? [remove(colon, ":")] : [];
  return faultAt(colon, "A hook takes no colon. Its lines go below it, indented.", ...fixes);
}

/** For a keyword with a colon after it. `rest` starts at the colon. */
export function needlessColon(keyword: string, rest: Words): Fault {
  const colon = spanIn(rest, 0, 1);
  return faultAt(colon, `${quoted(keyword)} takes no colon.`, remove(colon, ":"));
}

export function notAStep({ span }: Words, report: Report): undefined {
  return report.fault(span, "A step starts with a dash (`- slow`) or is a pipe row.", insert(before(span), "- "));
}
