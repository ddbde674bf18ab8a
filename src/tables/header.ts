import type { Dice } from "../dice/dice";
import { readDice } from "../dice/notation";
import { DICE_ROLLER_PREFIX, readDiceRollerDice, withoutFlags } from "./dice-roller";
import { bareText } from "./ranges";

/** What a header, heading or line of text says about the die. */
export interface NamedDie {
  /** Absent when it is written like dice that cannot be rolled. */
  die?: Dice;
  /** The other die of `d6, d6`. */
  second?: Dice;
  /** `d6+` or `2d6 + CHA`: the rows allow for a modifier that the roll has to bring. */
  awaitsModifier?: boolean;
  /** The words around the die. */
  label: string;
}

/** Würfel, kość, tärning, noppa, кубик and дайс give their letters to dice. */
const FOREIGN_DIE = /(^|[^\p{L}\d])(\d*)[wktnкд](?=\d|%)/giu;
/** Chinese, Japanese and Korean put no space between a word and a die. */
const UNSPACED_WORDS = /[\u3040-\u30FF\u4E00-\u9FFF\uAC00-\uD7AF]+/g;
const FIRST_DIE = /(^|[^\p{L}\d])\d*d(?:\d|%|f(?!\p{L}))/iu;
const ROLL_WORD =
  /^(?:#|no\.?|nr\.?|n[°o]|d|die|dice|(?:dice |die )?roll(?:s|ed)?|range|wurf|würfel|jet|dés?|dados?|tirada|tiro|rzut|бросок)$/;
const WEIGHT_WORD = /^(?:weights?|weighting|chances?|odds|probability|frequency|gewicht(?:ung)?|poids|peso|waga|вес|)$/;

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

export function readNamedDie(text: string): NamedDie | undefined {
  const bare = bareText(text);
  const formula = DICE_ROLLER_PREFIX.test(bare) && withoutFlags(bare.replace(DICE_ROLLER_PREFIX, ""));
  const foreign = formula && readDiceRollerDice(formula);
  if (foreign) return { die: foreign, label: "" };
  if (formula) return { label: "" };
  const words = bare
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
  const label = `${words.slice(0, start)} ${next.rest}`
    .replace(/[()[\]:]/g, " ")
    .replace(/\s+/g, " ")
    .trim();
  return { die, second: next.die, awaitsModifier: /^ ?(?:[+±]|-\p{L})/u.test(next.rest), label };
}

/** A header that says "these are the numbers to roll" without naming a die. */
export function isRollWord(text: string): boolean {
  return ROLL_WORD.test(bareText(text).toLowerCase());
}

export function isWeightWord(text: string): boolean {
  return (
    text !== "" &&
    WEIGHT_WORD.test(
      bareText(text)
        .toLowerCase()
        .replace(/ ?\(?%\)?$/, "")
    )
  );
}
