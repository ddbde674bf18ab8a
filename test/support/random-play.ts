/** Plays as a GM who presses any button and gives any answer that a form allows. */
import { unsafeUniformIntDistribution, xoroshiro128plus } from "pure-rand";
import type { Answer, Outcome, Question } from "../../src/engine/outcome";
import { play } from "../../src/engine/play";
import { Action, continueScript, newScript, skippingPauses, withDrafts } from "../../src/engine/script";
import { thingCard } from "../../src/engine/views/cards";
import type { Game } from "./rulebook";

const TRIES_AT_A_FORM = 12;

export class RandomGm {
  private readonly generator;

  constructor(private readonly game: Game, seed: number) {
    this.generator = xoroshiro128plus(seed);
  }

  between = (low: number, high: number) => unsafeUniformIntDistribution(low, high, this.generator);
  private oneOf = <T>(items: T[]): T | undefined => items[this.between(0, Math.max(0, items.length - 1))];

  /** Any button on the card of the playing party, of its hex or of a member. */
  anyButton(): Action | undefined {
    const { campaign } = this.game;
    const party = thingCard(campaign, { kind: "party", name: campaign.playing() ?? "" });
    const others = [party?.party?.at, this.oneOf(party?.party?.members ?? [])];
    const cards = [party, ...others.map((thing) => thing && thingCard(campaign, thing))];
    const extras = cards.flatMap((card) => card?.extras ?? []);
    return this.oneOf(extras.flatMap((extra) => (extra.is === "button" ? [extra.action] : [])));
  }

  /** Plays to the end and keeps the result. A form that objects to every answer tried is left paused. */
  press(action: Action): Outcome {
    let outcome = play(this.game.campaign, skippingPauses(newScript(action, this.between(1, 2 ** 30))));
    while (outcome.status === "paused") {
      const filled = this.fillIn(outcome);
      if (!filled) return outcome;
      outcome =
        filled.status === "paused" ? play(this.game.campaign, continueScript(filled.script, filled.pause)) : filled;
    }
    if (outcome.status === "done") this.game.apply(outcome);
    return outcome;
  }

  private fillIn(outcome: Outcome & { status: "paused" }): Outcome | undefined {
    if (outcome.pause.is !== "form") return outcome;
    for (let tries = 0; tries < TRIES_AT_A_FORM; tries++) {
      // Each try changes fewer answers, down to none.
      const changed = outcome.pause.questions.filter(
        ({ answer }) => answer === undefined || this.between(1, TRIES_AT_A_FORM * 2) > TRIES_AT_A_FORM + tries + 1
      );
      const drafts = Object.fromEntries(changed.map((question) => [question.key, this.answer(question)]));
      const filled = changed.length ? play(this.game.campaign, withDrafts(outcome.script, drafts)) : outcome;
      if (filled.status !== "paused" || filled.pause.is !== "form") return filled;
      const { objection, questions } = filled.pause;
      if (!objection && questions.every(({ answer, fault }) => answer !== undefined && !fault)) return filled;
    }
    return undefined;
  }

  private answer({ input, answer }: Question): Answer {
    switch (input.is) {
      case "flag":
        return String(this.between(0, 1) === 1);
      case "number": {
        const low = Math.ceil(input.min ?? 0);
        return String(this.between(low, Math.max(low, Math.floor(input.max ?? low + 30))));
      }
      case "choice":
        return this.oneOf(input.choices)?.value ?? "";
      case "choices":
        return input.choices.filter(() => this.between(0, 1)).map(({ value }) => value);
      case "text":
        return answer ?? "Anything";
    }
  }
}
