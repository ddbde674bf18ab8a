/** Chevrotain's token types. A label is how messages speak of a token that is missing. */
import { createToken, IToken, TokenType } from "chevrotain";
import type { TokenRole } from "../faults/report";
import { Keyword, KeywordGroup, KEYWORDS, spellingsOf, traitsOf } from "../keywords";
import type { BinaryOperator } from "../syntax";

export const VOCABULARY: TokenType[] = [];
export const SYMBOLS = new Map<string, TokenType>();
/** How the editor colours each token of code. */
export const ROLES = new Map<TokenType, TokenRole>();

function token(name: string, label: string, role?: TokenRole, categories: TokenType[] = []): TokenType {
  const type = createToken({ name, label, categories });
  VOCABULARY.push(type);
  if (role) ROLES.set(type, role);
  return type;
}

function symbol(name: string, spellings: string[], ...categories: TokenType[]): TokenType {
  const type = token(name, `\`${spellings[0]}\``, "operator", categories);
  for (const spelling of spellings) SYMBOLS.set(spelling, type);
  return type;
}

export function tokenOf(tokenType: TokenType, image: string, startOffset: number, payload?: unknown): IToken {
  return { image, startOffset, tokenType, tokenTypeIdx: tokenType.tokenTypeIdx ?? 0, payload };
}

// Whole lines. The payload is the line, with those under it.

export const Line = token("Line", "a line");
export const IndentedLine = token("IndentedLine", "an indented line");

// Stretches of a line that are not code. The rule that takes one says where it ends.

export const Kind = token("Kind", "a kind");
export const Title = token("Title", "a title");
export const Stat = token("Stat", "a stat's name");
export const Value = token("Value", "a value");
export const Rule = token("Rule", "a rule's name");
export const Prose = token("Prose", "words");
export const Numbers = token("Numbers", "a row's numbers");
export const Weight = token("Weight", "a row's weight");
export const Cells = token("Cells", "cells");
export const Steps = token("Steps", "steps");
export const Symbols = token("Symbols", "a map's symbols");
/** Whatever comes next on a line. Any of these stretches may start with it, even if it is a keyword. */
export const AnyText = token("AnyText", "text", undefined, [Kind, Stat, Numbers, Weight]);
export const Pipe = token("Pipe", "`|`", undefined, [AnyText]);
export const Bullet = token("Bullet", "`-`", undefined, [AnyText]);

// Categories, for rules that take any one of several tokens.

export const Name = token("Name", "a name");
export const Operator = token("Operator", "an operator");
export const Assign = token("Assign", "`=`, `+=` or `-=`");
export const Unit = token("Unit", "`minutes`, `hours`, `days` or `weeks`");
export const Constant = token("Constant", "`true`, `false` or `none`");
export const View = token("View", "`map`, `journal` or `parties`");
export const Tone = token("Tone", "a way to say something");
export const Watch = token("Watch", "a way to watch a value");
export const Event = token("Event", "an event");
export const StatModifier = token("StatModifier", "a word before a stat");
export const Behaviour = token("Behaviour", "a word for how a stat behaves");

const GROUPS: Record<KeywordGroup, TokenType> = {
  behaviour: Behaviour,
  operator: Operator,
  constant: Constant,
  unit: Unit,
  view: View,
  tone: Tone,
  watch: Watch,
  event: Event,
  statModifier: StatModifier,
};

// Keywords

/** The token of each keyword, as in `K.if`. */
export const K = {} as Record<Keyword, TokenType>;
/** The keywords that the lexer knows within code, by spelling. There, any other is a plain name. */
export const CODE_KEYWORDS = new Map<string, TokenType>();
export const ALL_KEYWORDS = new Map<string, TokenType>();

for (const word of KEYWORDS) {
  const { inCode, group } = traitsOf(word);
  const categories = [AnyText, ...(inCode === "contextual" ? [Name] : []), ...(group ? [GROUPS[group]] : [])];
  K[word] = token(`Keyword_${word}`, `\`${word}\``, "keyword", categories);
  ALL_KEYWORDS.set(word, K[word]);
  if (inCode) for (const spelling of spellingsOf(word)) CODE_KEYWORDS.set(spelling, K[word]);
}

// Code

export const Identifier = token("Identifier", "a name", "name", [Name]);
export const Numeral = token("Numeral", "a number", "number");
export const HexNumber = token("HexNumber", "a hex's number", "number");
export const Dice = token("Dice", "dice", "dice");
/** The `2d` of `2d(sides)`. */
export const DiceStart = token("DiceStart", "dice", "dice");
/** The `kh1` of `2d(sides)kh1`. */
export const DiceEnd = token("DiceEnd", "dice", "dice");
export const Text = token("Text", "text in double quotes", "string");
export const Link = token("Link", "a link", "link");
/** A character with no meaning here, or something the lexer has a fault for. No rule takes it. */
export const Unreadable = token("Unreadable", "something else");

const DASHES = [..."-−–—‒‐‑―"];

export const OpenRound = symbol("OpenRound", ["("]);
export const CloseRound = symbol("CloseRound", [")"]);
export const OpenSquare = symbol("OpenSquare", ["["]);
export const CloseSquare = symbol("CloseSquare", ["]"]);
export const Comma = symbol("Comma", [","]);
export const Colon = symbol("Colon", [":"], AnyText);
export const Dot = symbol("Dot", ["."]);
export const Equals = symbol("Equals", ["="], Assign, AnyText);
export const AddTo = symbol("AddTo", ["+="], Assign);
export const TakeFrom = symbol(
  "TakeFrom",
  DASHES.map((dash) => `${dash}=`),
  Assign
);
export const Through = symbol("Through", [".."], Operator);
export const Minus = symbol("Minus", DASHES, Operator);
export const Times = symbol("Times", ["*", "×"], Operator);

/** The precedence of operators, loosest first. */
export const Binding = {
  where: 1,
  or: 2,
  and: 3,
  not: 4,
  comparison: 5,
  otherwise: 6,
  range: 7,
  sum: 8,
  product: 9,
} as const;

export interface Infix {
  operator: BinaryOperator | "where" | "not in";
  binding: number;
}

const infixes: [TokenType, Infix["operator"], number][] = [
  [K.where, "where", Binding.where],
  [K.or, "or", Binding.or],
  [K.and, "and", Binding.and],
  [K.is, "is", Binding.comparison],
  [K.in, "in", Binding.comparison],
  [K.not, "not in", Binding.comparison],
  [symbol("Same", ["=="], Operator), "is", Binding.comparison],
  [symbol("Different", ["!=", "≠"], Operator), "is not", Binding.comparison],
  [symbol("Less", ["<"], Operator), "<", Binding.comparison],
  [symbol("AtMost", ["<=", "≤"], Operator), "<=", Binding.comparison],
  [symbol("More", [">"], Operator), ">", Binding.comparison],
  [symbol("AtLeast", [">=", "≥"], Operator), ">=", Binding.comparison],
  [K.otherwise, "otherwise", Binding.otherwise],
  [Through, "..", Binding.range],
  [symbol("GiveOrTake", ["±"], Operator), "±", Binding.range],
  [symbol("Plus", ["+"], Operator), "+", Binding.sum],
  [Minus, "-", Binding.sum],
  [Times, "*", Binding.product],
  [symbol("Over", ["/", "÷"], Operator), "/", Binding.product],
  [K.mod, "mod", Binding.product],
];

export const INFIXES = new Map(infixes.map(([type, operator, binding]) => [type, { operator, binding }]));
