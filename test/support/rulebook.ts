/**
 * Games under a built-in rulebook.
 *   const game = gameUnder("six-sections", "party Us\n  at: 0101\n  members: Ann\ncharacter Ann");
 *   expect(told(done(game.run("day", { dice: [4, 2] })))).toContain("…");
 */
import type { Outcome } from "../../src/engine/outcome";
import { starterNotes } from "../../src/rulebooks";
import { fenced, Game, gameOf } from "./campaign";

export type { Game };

/** Takes away the indent that a template literal has from the test around it. */
function dedented(code: string) {
  const lines = code.replace(/^\n/, "").split("\n");
  const indent = /^ */.exec(lines[0])?.[0] ?? "";
  return lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line.trimStart())).join("\n");
}

/** A note that holds one block. */
export const noteOf = (code: string) => fenced(dedented(code));

const numbered = (codes: string[]) => Object.fromEntries(codes.map((code, at) => [`Test ${at + 1}.md`, noteOf(code)]));

/** The rulebooks' own pages are checked in every-rulebook.long.test.ts. Checking them for each game would be most of its cost. */
function sound(game: Game) {
  const problems = Object.keys(game.notes()).flatMap((path) => game.campaigns.problemsIn(path));
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length) throw new Error(errors.map(({ path, line, message }) => `${path}:${line}: ${message}`).join("\n"));
  return game;
}

/** Each piece of code is a note. `settings` are lines of the campaign's block. Throws if anything has an error. */
export function gameUnder(rulebook: string, code: string | string[] = [], settings: string[] = []) {
  const campaign = ["campaign Test", `rules: ${rulebook}`, ...settings].join("\n  ");
  return sound(gameOf({ "Campaign.md": noteOf(campaign), ...numbered([code].flat()) }));
}

export const starterOf = (rulebook: string) => Object.fromEntries(starterNotes(rulebook));

/** A rulebook's starter campaign, with a further note for each piece of code. */
export const starterGame = (rulebook: string, ...code: string[]) =>
  sound(gameOf({ ...starterOf(rulebook), ...numbered(code) }));

/** Throws the run's problem, with its place, unless it ran to its end. */
export function done(outcome: Outcome) {
  if (outcome.status === "done") return outcome;
  if (outcome.status === "paused") throw new Error("The run is paused.");
  const { path, line, message } = outcome.problem;
  throw new Error(`${outcome.status} at ${path}:${line}: ${message}\n${told(outcome)}`);
}

const withoutLinks = (text: string) => text.replace(/\[\[(?:[^\]|]*\|)?([^\]]*)\]\]/g, "$1");

/** The lines that a GM reads without a tap, with links as their titles. */
export const story = ({ lines }: Outcome) =>
  lines.filter(({ tone, text, roll }) => text && !roll && tone !== "detail").map(({ text }) => withoutLinks(text));

/** All that was said, details included, as one text. */
export const told = ({ lines }: Outcome) =>
  lines.flatMap(({ text, roll }) => (roll ? [] : [withoutLinks(text)])).join("\n");

/** Each roll, as "Ann: survival, 2d20kh1", "Hail, d4" or just "6d6". */
export const rolled = ({ lines }: Outcome) =>
  lines.flatMap(({ roll }) => {
    if (!roll) return [];
    return [`${roll.by ? `${withoutLinks(roll.by)}: ` : ""}${roll.label ? `${roll.label}, ` : ""}${roll.notation}`];
  });
