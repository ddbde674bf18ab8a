import { clamp } from "../../../common/numbers";
import { positionIn } from "../../../language/data/equality";
import { isList, Value } from "../../../language/data/values";
import { attempt } from "../../../language/problem";
import type { Asking, Frame } from "../../../language/runtime/machine";
import type { Answer, Question } from "../../../engine/outcome";
import { answerOf, inputFor, Offer, offerOf, readAnswer } from "../../../engine/run/answers";
import { subjectsIn } from "../../../engine/run/purpose";
import { defaultAnswer, GivenAnswers } from "../../../engine/run/given";
import { FormWatch, NO_FORM } from "../../../engine/run/story";
import { wrongInput } from "../../../engine/run/wrong-input";
import type { World } from "../../../engine/world/world";

/** The GM's answers for every day of a trip, by their questions' keys. */
export type FixedAnswers = Record<string, Answer>;

const LATER = "Later on";

/** The questions that one `ask` produced on the first day that it ran: one, or one for each character. */
interface AskedQuestions {
  day: number;
  questions: Map<string, Question>;
  /** The GM has answered it, for someone. */
  ordered: boolean;
}

/** The GM's answer, clamped to today's bounds, or `undefined` if it is not among today's choices. */
function fitted(order: Value, { min, max, from }: Offer): Value | undefined {
  if (typeof order === "number" && !from) return clamp(order, min, max);
  if (!from || order === null) return order;
  return isList(order) ? from.filter((item) => positionIn(order, item)) : from[positionIn(from, order) - 1];
}

/** Answers a forecast's asks by the GM's orders, or else by their defaults, and keeps a list of what is asked. */
export class ForecastAnswers extends GivenAnswers {
  private today = 0;
  private phase: string | undefined;
  private readonly met = new Map<string, AskedQuestions>();
  private readonly inOrder: Question[] = [];
  private readonly values = new Map<string, Value>();

  constructor(private readonly orders: FixedAnswers) {
    super([]);
  }

  newDay(): void {
    this.phase = this.today++ ? LATER : undefined;
  }

  /** Collects the phases of a day, to head its questions as they would be headed in a form. */
  headings(): FormWatch {
    return {
      ...NO_FORM,
      heading: (text) => {
        this.phase = text;
        return true;
      },
      close: () => void (this.phase = this.inOrder.length ? LATER : undefined),
    };
  }

  /** In the order met. Each has its default for an answer. */
  questions(): Question[] {
    return this.inOrder.map((question) => ({ ...question }));
  }

  override ask(world: World, asking: Asking, frame: Frame): Value {
    const { id } = asking.site;
    const met = this.met.get(id) ?? this.meet(id);
    if (met.day !== this.today && met.questions.size && !met.ordered) return super.ask(world, asking, frame);
    const text = asking.question.text(world, frame);
    const offer = offerOf(world, asking, frame);
    if (offer.from?.length === 0) return defaultAnswer(asking, offer);
    const own = `${id} ${subjectsIn(text)}`;
    if (!met.questions.size) met.day = this.today;
    if (met.day === this.today && !met.questions.has(own)) {
      const answer = offer.initial === undefined ? undefined : answerOf(offer.initial, asking.type);
      const question = {
        key: own,
        name: asking.name,
        text,
        heading: this.phase,
        input: inputFor(world, offer),
        answer,
        shows: [],
      };
      this.list(met, id, question);
    }
    const key = own in this.orders ? own : id;
    const order = key in this.orders ? fitted(this.valueFor(world, asking, offer, key), offer) : undefined;
    return order === undefined ? defaultAnswer(asking, offer) : order;
  }

  private meet(id: string): AskedQuestions {
    const ordered = Object.keys(this.orders).some((key) => key === id || key.startsWith(`${id} `));
    const met = { day: this.today, questions: new Map(), ordered };
    this.met.set(id, met);
    return met;
  }

  /** A question that is put once in a day takes one answer, whoever it names. */
  private list({ questions }: AskedQuestions, id: string, question: Question): void {
    questions.set(question.key, question);
    this.inOrder.push(question);
    for (const [own, each] of questions) each.key = questions.size > 1 ? own : id;
  }

  private valueFor(world: World, { name, site }: Asking, { type, optional }: Offer, key: string): Value {
    const { values, orders } = this;
    const read = (): Value => readAnswer(world, { type, optional, min: -Infinity, max: Infinity }, orders[key], site);
    if (!values.has(key))
      values.set(
        key,
        attempt(read, ({ message }) => wrongInput(site, `"${orders[key]}" is no answer for ${name}. ${message}`))
      );
    return values.get(key) ?? null;
  }
}
