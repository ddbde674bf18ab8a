/**
 * What can be typed at the cursor. Each candidate is put there and the parser is asked what it took it for, so the
 * answer cannot drift from the grammar.
 */
import { Mark, Report, Wanted } from "../faults/report";
import { KEYWORDS, spellingsOf, traitsOf } from "../keywords";
import { LIMITS } from "../limits";
import { indentOf } from "../lines/outline";
import { parseBlock, readBlock } from "../parse";
import type { Declaration, SourceLine, Words } from "../syntax";
import { withoutComment } from "../text/enclosures";
import { endOfWord, part, wordsAt } from "../text/words";

export type { Wanted };

export interface Expected {
  /** The keywords that fit here and start with the word at the cursor. Each costs a parse, so this is computed lazily. */
  readonly keywords: string[];
  wanted?: Wanted;
  /** The declaration that the cursor is in. */
  declaration?: Declaration;
  /** What a completion replaces: the word at the cursor, or as much of a link or a stat's value as is typed. */
  word: Words;
}

const CANDIDATES = KEYWORDS.flatMap((keyword) => {
  const { followedBy } = traitsOf(keyword);
  return followedBy ? `${keyword} ${followedBy}` : spellingsOf(keyword);
});
/** Some words are keywords only at a line's end, or before a name or a number. */
const FOLLOWING = ["", " a", " 1"];
const ANY_NAME = "zzz";
/** A line continues at most this many others for the purpose of completion. */
const LINES_KEPT = 8;

export function expectedAt(lines: SourceLine[], line: number, column: number): Expected {
  const index = lines.findIndex((candidate) => candidate.line === line);
  if (index < 0 || lines[index].text.length > LIMITS.lineLength)
    return { keywords: [], word: wordsAt("", line, column) };
  const source = lines[index];
  const whole = wordsAt(source.text, line, source.column);
  const cursor = Math.max(0, Math.min(column - source.column, source.text.length));
  const above = linesThatMatter(lines, index, indentOf(source.text.slice(0, cursor)));
  const declaration = parseBlock(lines).declarations.find(({ span }) => span.line === (above[0]?.line ?? line));

  const start = startOfWord(source.text, cursor);
  const word = part(whole, start, Math.max(cursor, endOfWord(source.text, start)));
  const markOf = (typed: string, following = ""): Mark | undefined => {
    const marks: Mark[] = [];
    readBlock([...above, { ...source, text: source.text.slice(0, start) + typed + following }], new Report(marks));
    const at = source.column + start;
    return marks.find(({ span }) => span.line === line && span.column <= at && at < span.end);
  };

  const mark = markOf(ANY_NAME);
  if (mark?.role === "comment") return { keywords: [], declaration, word };
  const link = source.text.lastIndexOf("[[", cursor - 2);
  if (link >= 0 && link + 2 <= cursor && !/[[\]]/.test(source.text.slice(link + 2, cursor))) {
    return {
      keywords: [],
      wanted: { is: "link" },
      declaration,
      word: wordsAt(source.text.slice(link + 2, cursor), line, source.column + link + 2),
    };
  }
  const wanted = mark?.wanted;
  if (wanted?.is === "stat-value" && mark) {
    const from = Math.max(mark.span.column - source.column, source.text.lastIndexOf(",", start - 1) + 1);
    const typed = part(whole, from, word.span.end - source.column);
    return {
      keywords: [],
      wanted,
      declaration,
      word: typed.text ? { ...typed, span: { ...typed.span, end: word.span.end } } : word,
    };
  }
  if (wanted?.is === "prose" || wanted?.is === "field") return { keywords: [], wanted, declaration, word };
  const fits = (keyword: string): boolean =>
    keyword.startsWith(word.text.toLowerCase()) && FOLLOWING.some((more) => markOf(keyword, more)?.role === "keyword");
  return {
    wanted,
    declaration,
    word,
    get keywords() {
      return CANDIDATES.filter(fits);
    },
  };
}

function startOfWord(text: string, cursor: number): number {
  for (let at = 0; at < cursor; ) {
    const end = endOfWord(text, at);
    // A hyphen just typed after a word is most likely the middle of a name.
    if (end > at && (end >= cursor || (end === cursor - 1 && /^\p{L}-$/u.test(text.slice(end - 1, cursor))))) return at;
    at = Math.max(end, at + 1);
  }
  return cursor;
}

/** The lines that the one at `index` stands under, and the few just above it, which it may continue. */
function linesThatMatter(lines: SourceLine[], index: number, indent: number): SourceLine[] {
  const kept: SourceLine[] = [];
  let level = indent;
  for (let at = index - 1; at >= 0; at--) {
    const { text, line, column } = lines[at];
    if (withoutComment(wordsAt(text, line, column)).text === "") continue;
    const own = indentOf(text);
    if (own < level || (level === indent && own === indent && kept.length < LINES_KEPT)) kept.push(lines[at]);
    level = Math.min(level, own);
  }
  return level < indent ? kept.reverse() : [];
}
