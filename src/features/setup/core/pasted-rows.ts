/** Tells the rows of a pasted list from its heading and from lines that were only wrapped. */
import { totalsOf } from "../../../tables/coverage";
import { readNamedDie } from "../../../tables/header";
import { countsUp, follows, hasSpans } from "../../../tables/ranges";
import { isNumbered, NumberedLine, PastedLine, readLine, refuse, rejoined } from "./pasted-lines";

export interface PastedRow {
  numbers?: string;
  text: string;
}

export interface PastedList {
  heading: string[];
  rows: PastedRow[];
}

const SENTENCE_END = /[.!?]["”’)]?$/;
const OPENS_WITH_DIE = /^(?:#+ )?\W*\d*[a-z]\d/i;
/** This many consecutive numbers show that the lines are numbered rows. */
const SURE_COUNT = 4;

const wholes = (lines: PastedLine[]): string[] => lines.map(({ whole }) => whole);
const reachesOf = (lines: NumberedLine[]): NumberedLine["reach"][] => lines.map(({ reach }) => reach);
const startsSmall = ({ text }: NumberedLine): boolean => /^\p{Ll}/u.test(text);
const stepsIn = (lines: NumberedLine[]): number =>
  lines.filter(({ reach }, at) => at > 0 && follows(lines[at - 1].reach[1], reach[0])).length;

/** The totals of the die that a heading names last. */
const totalsNamedIn = (heading: string[]): number[] =>
  totalsOf(heading.flatMap((line) => readNamedDie(line)?.die ?? []).pop());

/** A wrapped line may start with a number too, so a row has to fit the count and look like the first row. */
function startsRow(line: NumberedLine, lines: PastedLine[], rows: NumberedLine[], most: number): boolean {
  const [first, last] = [rows[0], rows[rows.length - 1]];
  const later = lines.slice(lines.indexOf(line) + 1).filter(isNumbered);
  const [low, high] = line.reach;
  const isNext = ({ reach }: NumberedLine): boolean => follows(last.reach[1], reach[0]);
  const likeness = (each: NumberedLine): number =>
    2 * Number(each.mark === first.mark) + Number(startsSmall(each) === startsSmall(first));
  const goesOn = later.findIndex(({ reach }) => follows(high, reach[0]));
  const isUnlike = likeness(line) < likeness(first) && goesOn < 0 && low === high;
  if (!isNext(line)) return !isUnlike && !later.some(isNext) && (low > last.reach[1] || low !== high || goesOn >= 0);
  if (later.some((each) => isNext(each) && likeness(each) > likeness(line))) return false;
  const rival = later
    .slice(0, goesOn < 0 ? undefined : goesOn)
    .find((each) => isNext(each) && likeness(each) === likeness(line));
  if (rival) {
    refuse(
      `Two lines could be row ${line.numbers}: “${line.whole}” and “${rival.whole}”. Join the one that is not to the line above it.`
    );
  }
  const endsSentence = ({ text }: NumberedLine): boolean => SENTENCE_END.test(text);
  const isMidSentence = rows.length > 1 && rows.slice(0, -1).every(endsSentence) && !endsSentence(last);
  return !(isUnlike && (low > most || (isMidSentence && most === Infinity)));
}

function numberedRows(lines: PastedLine[], most: number): NumberedLine[] {
  const rows: NumberedLine[] = [];
  for (const line of lines) {
    const last = rows[rows.length - 1];
    if (isNumbered(line) && (!last || startsRow(line, lines, rows, most))) rows.push({ ...line });
    else last.text = rejoined(last.text, line.whole);
  }
  return rows;
}

/** A table printed in two halves comes as `1 Rats 4 Bats`, with the count going on inside the lines. */
function unfolded(rows: NumberedLine[], isWrapped: boolean): NumberedLine[] {
  const left = rows.map((row) => ({ ...row }));
  const right: NumberedLine[] = [];
  let last = rows[rows.length - 1].reach[1];
  for (const row of left) {
    const words = row.text.split(" ");
    const found = words
      .map((_, at) => readLine(words.slice(at).join(" ")))
      .find((rest, at): rest is NumberedLine => at > 0 && isNumbered(rest) && follows(last, rest.reach[0]));
    if (!found || startsSmall(found) !== startsSmall(row)) break;
    row.text = row.text.slice(0, -found.whole.length).trim();
    right.push(found);
    last = found.reach[1];
  }
  if (right.length < Math.max(2, rows.length - 1)) return rows;
  if (isWrapped) refuse("This table is printed in two halves, and its lines wrap. Paste one half at a time.");
  return [...left, ...right];
}

/** Whether the numbers are for a die, and do not tell how many there are, as in `2 wolves`. */
function areRolled(rows: NumberedLine[], isWrapped: boolean): boolean {
  const steps = stepsIn(rows);
  const isGapless = steps === rows.length - 1;
  const [fromOne, spans] = [rows[0].reach[0] <= 1, hasSpans(reachesOf(rows))];
  if (rows.every(({ mark }) => mark) || steps + 1 >= SURE_COUNT) return true;
  if (isWrapped ? isGapless && (fromOne || spans) : spans || (fromOne && steps > 0)) return true;
  if (steps === 0) return false;
  return refuse(
    "These numbers could be rolls, or could tell how many there are. Name the die above them, such as d6, or put a dash before each row."
  );
}

function numberedList(lines: PastedLine[]): PastedList | undefined {
  const [first, second] = lines.filter(isNumbered);
  if (!second) return undefined;
  // A line of prose above the header may start with a number.
  const header = lines[lines.indexOf(second) - 1];
  const startsAgain = header !== first && OPENS_WITH_DIE.test(header.whole) && second.reach[0] <= first.reach[0];
  const start = lines.indexOf(startsAgain ? second : first);
  const heading = wholes(lines.slice(0, start));
  const totals = totalsNamedIn(heading);
  // A book repeats the header at the top of a new page.
  const body = lines.slice(start).filter(({ whole }) => !(totals.length && whole === heading[start - 1]));
  const rows = numberedRows(body, totals[totals.length - 1] ?? Infinity);
  const isWrapped = rows.length < body.length;
  const isRolled = rows.length > 1 && ((totals.length && countsUp(reachesOf(rows))) || areRolled(rows, isWrapped));
  return isRolled ? { heading, rows: unfolded(rows, isWrapped) } : undefined;
}

function bulletedList(lines: PastedLine[]): PastedList {
  const start = lines.findIndex(({ bulleted }) => bulleted);
  const heading = wholes(lines.slice(0, start));
  const texts: string[] = [];
  for (const { bulleted, whole } of lines.slice(start))
    texts.push(bulleted ? whole : rejoined(texts.pop() ?? "", whole));
  const numbered = texts.map((text) => readLine(text)).filter(isNumbered);
  const reaches = reachesOf(numbered);
  const looksRolled = hasSpans(reaches) || (reaches[0]?.[0] === 1 && !numbered.some(startsSmall));
  const isRolled =
    numbered.every(({ mark }) => mark) || (countsUp(reaches) && (looksRolled || totalsNamedIn(heading).length));
  return { heading, rows: numbered.length === texts.length && isRolled ? numbered : texts.map((text) => ({ text })) };
}

/** With nothing to mark the rows, the first line is a heading only if it shows that it is one. */
function bareList(lines: PastedLine[]): PastedList {
  const [first = "", ...rest] = wholes(lines);
  const isHeading = /^#+ |:$/.test(first) || (!/^\d/.test(first) && totalsNamedIn([first]).length === rest.length);
  return { heading: isHeading ? [first] : [], rows: (isHeading ? rest : wholes(lines)).map((text) => ({ text })) };
}

/** `Wolves 1-3` and `Bears (4-6)`, where the ranges count up from row to row. */
function rangedAtEnd(rows: PastedRow[]): PastedRow[] | undefined {
  const ranged = rows.flatMap(({ numbers, text }) => {
    const [, words, end = ""] = /^(.+) \(?(\d[^\s()]*)\)?$/.exec(text) ?? [];
    const line = readLine(end);
    return !numbers && isNumbered(line) && !line.text ? [{ ...line, text: words }] : [];
  });
  const reaches = reachesOf(ranged);
  return ranged.length === rows.length && hasSpans(reaches) && countsUp(reaches) ? ranged : undefined;
}

export function listIn(lines: PastedLine[]): PastedList {
  const bullets = lines.filter(({ bulleted }) => bulleted);
  const first = lines.find((line) => line.bulleted || isNumbered(line));
  const list = bullets.length > 1 && first?.bulleted ? bulletedList(lines) : numberedList(lines.map(withBullet));
  const { heading, rows } = list ?? (bullets.length > 1 ? bulletedList(lines) : bareList(lines));
  const totals = totalsNamedIn(heading);
  const ranged = rangedAtEnd(rows);
  if (ranged) return { heading, rows: ranged };
  const takesTotals = totals.length === rows.length && !rows.some(({ numbers }) => numbers);
  return { heading, rows: takesTotals ? rows.map((row, at) => ({ ...row, numbers: String(totals[at]) })) : rows };
}

/** Among numbered rows, a bullet is part of the row above it. */
const withBullet = (line: PastedLine): PastedLine =>
  line.bulleted ? { raw: line.raw, whole: `• ${line.whole}`, bulleted: true } : line;
