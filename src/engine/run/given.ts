import { nameKey } from "../../../grammar/names";
import type { Value } from "../../language/data/values";
import { attempt, Place } from "../../language/problem";
import type { Program } from "../../language/program";
import type { Asking, Frame, DiceSource } from "../../language/runtime/machine";
import { failUnknown } from "../../language/suggest";
import { namesWrittenIn } from "../../language/written-names";
import type { InputHandler } from "../world/read-only";
import type { Mode, World } from "../world/world";
import { Offer, offerOf, readAnswer } from "./answers";
import { wrongInput } from "./wrong-input";

export type NamedAnswers = [name: string, values: string[]][];

/** Answers supplied ahead of time, as on the command line. An ask with no supplied answer takes its default. */
export class GivenAnswers implements InputHandler {
  private readonly answers: Map<string, { values: string[]; used: number }>;

  constructor(answers: NamedAnswers) {
    this.answers = new Map(answers.map(([name, values]) => [nameKey(name), { values, used: 0 }]));
  }

  /** Fails on a name that no rule asks for. */
  check(program: Program, place: Place): void {
    const names = this.answers.size ? namesWrittenIn(program).asks : new Set<string>();
    for (const name of this.answers.keys()) {
      if (!names.has(name))
        attempt(
          () => failUnknown(place, `No rule asks for "${name}".`, name, names),
          ({ message }) => wrongInput(place, message)
        );
    }
  }

  restart(): void {
    for (const each of this.answers.values()) each.used = 0;
  }

  /** Those not used yet. The last for each name repeats, and so always remains. */
  remaining(): NamedAnswers {
    return [...this.answers].map(([name, { values, used }]) => [name, values.slice(Math.min(used, values.length - 1))]);
  }

  next(world: World, { name, site }: Asking, offer: Offer): Value | undefined {
    const given = this.answers.size ? this.answers.get(name) : undefined;
    const text = given?.values[Math.min(given.used++, given.values.length - 1)];
    if (text === undefined) return undefined;
    return attempt(
      () => readAnswer(world, offer, text, site),
      ({ message }) => wrongInput(site, `"${text}" is no answer for ${name}. ${message}`)
    );
  }

  ask(world: World, asking: Asking, frame: Frame): Value {
    asking.question.perform?.(world, frame);
    const offer = offerOf(world, asking, frame);
    const value = offer.from?.length === 0 ? offer.initial : this.next(world, asking, offer);
    return value === undefined ? defaultAnswer(asking, offer) : value;
  }
}

export const defaultAnswer = ({ name, site }: Asking, { initial }: Offer): Value =>
  initial === undefined
    ? wrongInput(site, `This asks for "${name}", which has no default. Give it an answer.`)
    : initial;

/** The mode of odds and forecasts, which have no story and no GM to ask. */
export const withoutStory = (diceSource: DiceSource, inputHandler: InputHandler = new GivenAnswers([])): Mode => ({
  diceSource,
  storySink: undefined,
  inputHandler,
  readOnly: false,
});
