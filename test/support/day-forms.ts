/** Looking at a run's forms, one at a time. */
import type { Outcome } from "../../src/engine/outcome";
import { continueScript, withDrafts } from "../../src/engine/script";
import type { Game } from "./campaign";

export const questionsOf = (outcome: Outcome) =>
  outcome.status === "paused" && outcome.pause.is === "form" ? outcome.pause.questions : [];

/** Accepts the pause as it is shown, and plays to the next. */
export const goOn = (game: Game, outcome: Outcome) =>
  outcome.status === "paused" ? game.play(continueScript(outcome.script, outcome.pause)) : outcome;

/** The names of the questions that are not folded away. A row for the whole party counts once. */
export const unfolded = (outcome: Outcome) => [
  ...new Set(questionsOf(outcome).flatMap(({ name, fold }) => (fold && !fold.open ? [] : name))),
];

/** The open form after one answer has been changed. */
export function withAnswer(game: Game, outcome: Outcome, name: string, answer: string) {
  const { key } = questionsOf(outcome).filter((question) => question.name === name)[0];
  return game.play(withDrafts(outcome.script, { [key]: answer }));
}

export const warningsOf = (outcome: Outcome) =>
  questionsOf(outcome)
    .flatMap(({ warnings }) => warnings ?? [])
    .join("\n");
