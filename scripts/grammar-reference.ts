/** Writes the parser's rules in the notation of the reference. */
import {
  Alternation,
  EOF,
  IProduction,
  NonTerminal,
  Option,
  Repetition,
  RepetitionWithSeparator,
  Rule,
  Terminal,
  TokenType,
} from "chevrotain";
import * as T from "../grammar/code/tokens";
import { Grammar } from "../grammar/rules/declarations";

export const REFERENCE = "docs/language.md";

const FENCE = /(?<=\n## Grammar\n[^]*?```text\n)[^]*?(?=```)/;
const WIDTH = 100;
/** The rules that the listing starts from. Any other comes after the first of these that uses it. */
const SECTIONS = ["block", "table", "statement", "expression"];
/** A category with more members than this gets a line of its own. */
const MOST_INLINE = 4;

/** The page, with the fence under its Grammar heading made afresh. */
export function withCurrentGrammar(page: string): string {
  if (!FENCE.test(page)) throw new Error(`${REFERENCE} has no text fence under "## Grammar".`);
  return page.replace(FENCE, () => grammarText());
}

function grammarText(): string {
  const rules = new Grammar().getGAstProductions();
  const listed = new Set(SECTIONS);
  const define = (name: string, definition: Rule | TokenType): string[] => {
    const used = new Map<string, Rule | TokenType>();
    const choices = definition instanceof Rule ? choicesIn(definition.definition, used) : membersOf(definition);
    const fresh = [...used].filter(([other]) => !listed.has(other));
    for (const [other] of fresh) listed.add(other);
    return [wrapped(`${hyphenated(name)} = ${choices.join(" | ")}`), ...fresh.flatMap((entry) => define(...entry))];
  };
  return SECTIONS.map((name) => `${define(name, rules[name]).join("\n")}\n`).join("\n");
}

/** The alternatives that a sequence stands for. The rules and categories that it names are added to `used`. */
function choicesIn(sequence: IProduction[], used: Map<string, Rule | TokenType>): string[] {
  const parts = sequence.map((production) => choicesOf(production, used)).filter((choices) => choices.length > 0);
  if (parts.length <= 1) return parts[0] ?? [];
  return [parts.map((choices) => (choices.length > 1 ? `(${choices.join(" | ")})` : choices[0])).join(" ")];
}

function choicesOf(production: IProduction, used: Map<string, Rule | TokenType>): string[] {
  if (production instanceof Terminal) return choicesOfToken(production.terminalType, used);
  if (production instanceof NonTerminal) {
    used.set(production.nonTerminalName, production.referencedRule);
    return [hyphenated(production.nonTerminalName)];
  }
  if (production instanceof Alternation) {
    const choices = production.definition.flatMap(({ definition }) => choicesIn(definition, used));
    const mayEnd = production.definition.some(
      ({ definition: [first] }) => first instanceof Terminal && first.terminalType === EOF
    );
    return mayEnd ? [`[${choices.join(" | ")}]`] : choices;
  }
  if (production instanceof Option) return [`[${choicesIn(production.definition, used).join(" | ")}]`];
  if (production instanceof Repetition) return [`{${choicesIn(production.definition, used).join(" | ")}}`];
  if (production instanceof RepetitionWithSeparator) {
    const item = choicesIn(production.definition, used).join(" | ");
    return [`[${item} {${spelling(production.separator)} ${item}}]`];
  }
  throw new Error(`The reference has no notation for ${production.constructor.name}.`);
}

function choicesOfToken(type: TokenType, used: Map<string, Rule | TokenType>): string[] {
  // `AnyText` is taken only to report a faulty line.
  if (type === T.AnyText || type === T.Line || type === EOF) return [];
  if (type === T.IndentedLine) return ["↳"];
  const members = membersOf(type);
  if (members.length === 0) return [spelling(type)];
  if (members.length <= MOST_INLINE) return members;
  used.set(type.name, type);
  return [hyphenated(type.name)];
}

/** The keywords and signs of a category. Nothing, for one that also takes the GM's own words. */
function membersOf(category: TokenType): string[] {
  const members = T.VOCABULARY.filter(({ CATEGORIES = [] }) => CATEGORIES.includes(category)).map(spelling);
  return members.every((member) => member.startsWith('"')) ? members : [];
}

function spelling({ name, LABEL = "" }: TokenType): string {
  return /^`[^`]+`$/.test(LABEL) ? `"${LABEL.slice(1, -1)}"` : hyphenated(name).toUpperCase();
}

function hyphenated(name: string): string {
  return name.replace(/(?<=.)[A-Z]/g, "-$&").toLowerCase();
}

function wrapped(line: string): string {
  const end = line.length > WIDTH ? line.lastIndexOf(" ", WIDTH) : -1;
  return end < 0 ? line : `${line.slice(0, end)}\n${wrapped(`   ${line.slice(end)}`)}`;
}
