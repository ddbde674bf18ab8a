import type { Dice } from "../dice/dice";
import { readDice } from "../dice/notation";
import { DICE_ROLLER_PREFIX, hasFacesOrRounding, readDiceRollerDice } from "./dice-roller";
import { bareText } from "./ranges";

/** What a header, heading or line of text says about the die. */
export interface NamedDie {
  /** Absent when it is written like dice that cannot be rolled. */
  die?: Dice;
  /** Dice Roller code with listed faces or rounding, which only a cell can roll. */
  onlyForCells?: boolean;
  /** The other die of `d6, d6`. */
  second?: Dice;
  /** `d6+` or `2d6 + CHA`: the rows allow for a modifier that the roll has to bring. */
  awaitsModifier?: boolean;
  /** The words around the die. */
  label: string;
}

/** Other languages write dice with their own letter, from Würfel, kość, tärning, noppa, кубик and дайс. */
const FOREIGN_DIE = /(^|[^\p{L}\d])(\d*)[wktnкд](?=\d|%)/giu;
/** Chinese, Japanese and Korean put no space between a word and a die. */
const UNSPACED_WORDS = /[\u3040-\u30FF\u4E00-\u9FFF\uAC00-\uD7AF]+/g;
const FIRST_DIE = /(^|[^\p{L}\d])\d*d(?:\d|%|f(?!\p{L}))/iu;
const ROLL_WORD =
  /^(?:#|no\.?|nr\.?|n[°o]|d|die|dice|(?:dice |die )?roll(?:s|ed)?|range|wurf|würfel|jet|dés?|dados?|tirada|tiro|rzut|бросок)$/;
const CHANCE_WORD = /^(?:chances?|odds|probability|likelihood|frequency|weighting|gewichtung|)$/;
const WEIGHT_WORD = /^(?:weights?|gewicht|poids|peso|waga|вес)$/;
const CODE = /`([^`]+)`/;

/** Ends a header whose column the GM has said is, or is not, the chance of each row. */
export const ODDS_MARK = /\s*\((not )?odds\)$/i;

/** The longest start of the text that is dice, and the rest. */
function leadingDice(text: string): { die?: Dice; rest: string } {
  const extent = /^[\d\sdfkhlrocsx×!%<>=+*-]{1,40}/i.exec(text)?.[0].length ?? 0;
  for (let end = extent; end > 1; end--) {
    const cutsWord = /^[\p{L}\d]{2}/u.test(text.slice(end - 1));
    const die = cutsWord || /[\s+*-]/.test(text[end - 1]) ? undefined : readDice(text.slice(0, end));
    if (die) return { die, rest: text.slice(end) };
  }
  return { rest: text.replace(/^\S+/, "") };
}

/** Dice Roller's code as a whole header, or beside other words. */
function dieInCode(text: string): NamedDie | undefined {
  const read = (code: string): Dice | undefined =>
    DICE_ROLLER_PREFIX.test(code) ? readDiceRollerDice(code.replace(DICE_ROLLER_PREFIX, "")) : undefined;
  const bare = bareText(text);
  const whole = read(bare);
  if (whole) return { die: whole, label: "" };
  const [written = "", code = ""] = CODE.exec(text) ?? /^(dice[^:]*:\s*\S+)(?=\s+\(?\p{L})/iu.exec(text) ?? [];
  const die = read(bareText(code));
  const rest = bareText(text.replace(written, " "));
  const formula = bareText(code).replace(DICE_ROLLER_PREFIX, "");
  if (!die && DICE_ROLLER_PREFIX.test(bareText(code)) && hasFacesOrRounding(formula))
    return { onlyForCells: true, label: labelFrom(rest) };
  if (!die) return DICE_ROLLER_PREFIX.test(bare) && bare.replace(DICE_ROLLER_PREFIX, "") ? { label: "" } : undefined;
  return { die, awaitsModifier: /^[+±]/.test(rest), label: labelFrom(rest) };
}

const labelFrom = (words: string): string =>
  words
    .replace(/[()[\]:]/g, " ")
    .replace(/\s+/g, " ")
    .trim();

export function readNamedDie(text: string): NamedDie | undefined {
  const inCode = dieInCode(text);
  if (inCode) return inCode;
  const words = bareText(text)
    .replace(/^wm: ?|^\$(.+)\$$/, "$1")
    .replace(UNSPACED_WORDS, " $& ")
    .replace(FOREIGN_DIE, "$1$2d")
    .replace(/^(\d+) (?=d\d)/i, "$1")
    .replace(/\bd6d6\b/i, "d66")
    .replace(/d(?:00\b|100 ?%|%%)/i, "d100")
    .replace(/(d66)%/i, "$1");
  const found = FIRST_DIE.exec(words);
  if (!found) return undefined;
  const start = found.index + found[1].length;
  const { die, rest } = leadingDice(words.slice(start));
  const pair = /^ ?(?:[,/&]|and|then) ?(?=\d*d\d)/i.exec(rest);
  const next = pair ? leadingDice(rest.slice(pair[0].length)) : { rest };
  const label = labelFrom(`${words.slice(0, start)} ${next.rest}`);
  return { die, second: next.die, awaitsModifier: /^ ?(?:[+±]|-\p{L})/u.test(next.rest), label };
}

/** A header that says "these are the numbers to roll" without naming a die. */
export function isRollWord(text: string): boolean {
  return ROLL_WORD.test(bareText(text).toLowerCase());
}

const headerWord = (text: string): string =>
  bareText(text)
    .toLowerCase()
    .replace(/ ?(?:in )?\(?%\)? ?/, "");

export const isChanceWord = (text: string): boolean => text !== "" && CHANCE_WORD.test(headerWord(text));

/** A header that may mean a row's chance, or how heavy a thing is. */
export const isWeightWord = (text: string): boolean => WEIGHT_WORD.test(headerWord(text));
