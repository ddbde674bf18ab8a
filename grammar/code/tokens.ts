/** Chevrotain's token types. A label is how messages speak of a token that is missing. */
import { createToken, TokenType } from "chevrotain";
import type { TokenRole } from "../faults/report";
import type { BinaryOperator } from "../syntax";

export const VOCABULARY: TokenType[] = [];
export const KEYWORDS = new Map<string, TokenType>();
export const SYMBOLS = new Map<string, TokenType>();
export const ROLES = new Map<TokenType, TokenRole>();

function token(name: string, label: string, role?: TokenRole, categories: TokenType[] = []): TokenType {
  const type = createToken({ name, label, categories });
  VOCABULARY.push(type);
  if (role) ROLES.set(type, role);
  return type;
}

function reserved(word: string, ...categories: TokenType[]): TokenType {
  const type = token(`Keyword_${word}`, `\`${word}\``, "keyword", categories);
  KEYWORDS.set(word, type);
  return type;
}

/** A word that is a name wherever the grammar does not look for it. */
function keyword(word: string, ...categories: TokenType[]): TokenType {
  return reserved(word, Name, ...categories);
}

function symbol(name: string, spellings: string[], ...categories: TokenType[]): TokenType {
  const type = token(name, `\`${spellings[0]}\``, "operator", categories);
  for (const spelling of spellings) SYMBOLS.set(spelling, type);
  return type;
}

const DASHES = [..."-−–—‒‐‑―"];

export const Name = token("Name", "a name");
export const Operator = token("Operator", "an operator");
export const Assign = token("Assign", "`=`, `+=` or `-=`");
export const Unit = token("Unit", "`minutes`, `hours`, `days` or `weeks`");
export const Constant = token("Constant", "`true`, `false` or `none`");
export const LoneView = token("LoneView", "`map`, `journal` or `parties`");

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
export const Stray = token("Stray", "something else");

export const If = reserved("if");
export const Then = reserved("then");
export const Else = reserved("else");
const Or = reserved("or", Operator);
const And = reserved("and", Operator);
export const Not = reserved("not", Operator);
export const Is = reserved("is", Operator);
export const In = reserved("in", Operator);
export const True = reserved("true", Constant);
export const False = reserved("false", Constant);
export const None = reserved("none", Constant);

export const Where = keyword("where", Operator);
export const Mod = keyword("mod", Operator);
export const Hex = keyword("hex");
export const Roll = keyword("roll");
export const With = keyword("with");
export const By = keyword("by");
export const New = keyword("new");
export const List = keyword("list");
export const Of = keyword("of");
export const From = keyword("from");
export const To = keyword("to");
export const Seeming = keyword("seeming");
export const On = keyword("on");
export const For = keyword("for");
export const When = keyword("when");
export const Folded = keyword("folded");
export const Odds = keyword("odds");
export const Forecast = keyword("forecast");
for (const view of ["map", "journal", "parties"]) keyword(view, LoneView);
for (const unit of ["minute", "hour", "day", "week"]) KEYWORDS.set(`${unit}s`, keyword(unit, Unit));

export const OpenRound = symbol("OpenRound", ["("]);
export const CloseRound = symbol("CloseRound", [")"]);
export const OpenSquare = symbol("OpenSquare", ["["]);
export const CloseSquare = symbol("CloseSquare", ["]"]);
export const Comma = symbol("Comma", [","]);
export const Colon = symbol("Colon", [":"]);
export const Dot = symbol("Dot", ["."]);
export const Equals = symbol("Equals", ["="], Assign);
export const AddTo = symbol("AddTo", ["+="], Assign);
export const TakeFrom = symbol(
  "TakeFrom",
  DASHES.map((dash) => `${dash}=`),
  Assign
);
export const Through = symbol("Through", [".."], Operator);
export const Minus = symbol("Minus", DASHES, Operator);
export const Times = symbol("Times", ["*", "×"], Operator);

/** How tightly operators hold, loosest first. */
export const Binding = { where: 1, or: 2, and: 3, not: 4, comparison: 5, range: 6, sum: 7, product: 8 } as const;

export interface Infix {
  operator: BinaryOperator | "where" | "not in";
  binding: number;
}

const infixes: [TokenType, Infix["operator"], number][] = [
  [Where, "where", Binding.where],
  [Or, "or", Binding.or],
  [And, "and", Binding.and],
  [Is, "is", Binding.comparison],
  [In, "in", Binding.comparison],
  [Not, "not in", Binding.comparison],
  [symbol("Same", ["=="], Operator), "is", Binding.comparison],
  [symbol("Different", ["!=", "≠"], Operator), "is not", Binding.comparison],
  [symbol("Less", ["<"], Operator), "<", Binding.comparison],
  [symbol("AtMost", ["<=", "≤"], Operator), "<=", Binding.comparison],
  [symbol("More", [">"], Operator), ">", Binding.comparison],
  [symbol("AtLeast", [">=", "≥"], Operator), ">=", Binding.comparison],
  [Through, "..", Binding.range],
  [symbol("GiveOrTake", ["±"], Operator), "±", Binding.range],
  [symbol("Plus", ["+"], Operator), "+", Binding.sum],
  [Minus, "-", Binding.sum],
  [Times, "*", Binding.product],
  [symbol("Over", ["/", "÷"], Operator), "/", Binding.product],
  [Mod, "mod", Binding.product],
];

export const INFIXES = new Map(infixes.map(([type, operator, binding]) => [type, { operator, binding }]));
