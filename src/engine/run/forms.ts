import { clamp } from "../../common/numbers";
import { isNumeric } from "../../language/data/types";
import { EMPTY, Value } from "../../language/data/values";
import { attempt, orElse } from "../../language/problem";
import type { Asking, FormFold, Frame, Site } from "../../language/runtime/machine";
import type { Answer, Question } from "../outcome";
import { showingNow } from "../views/evaluate-show";
import type { World } from "../world/world";
import { answerOf, inputFor, Offer, offerOf, optionsFor, readAnswer } from "./answers";
import { defaultAnswer } from "./given";
import { subjectsIn } from "./purpose";
import type { FormWatch } from "./story";
import { Paused, ScriptCursor } from "./script-cursor";

export interface FormOptions {
  /** Asks take their defaults, and pauses are skipped. */
  unattended?: boolean;
  /** Pauses stop the run even when it is unattended. */
  pauses?: boolean;
  lastAnswer?(memory: string): Answer | undefined;
}

/** Where a run stood when its open form began. */
export interface FormStart {
  key: string;
  trail: number;
  passed: number;
}

/** A placeholder for a question with no answer yet, so that the run can continue and find the rest of the form. */
function blankFor({ type, min, max }: Offer): Value {
  if (isNumeric(type)) return clamp(0, min, max);
  return type.is === "text" ? "" : null;
}

/**
 * Answers a run's asks from its script. At the first ask with no answer it opens a form, and keeps running on defaults
 * to collect the other questions of that form.
 */
export class Forms implements FormWatch {
  readonly answered: [memory: string, answer: Answer][] = [];
  asked = 0;
  start: FormStart | undefined;
  private readonly questions: Question[] = [];
  private pendingHeading: string | undefined;
  private fold: FormFold | undefined;

  constructor(
    private readonly cursor: ScriptCursor,
    private readonly options: FormOptions,
    readonly reached: (key: string) => void
  ) {}

  ask(world: World, asking: Asking, frame: Frame): Value {
    const { cursor } = this;
    const text = asking.question.text(world, frame);
    const memory = `${asking.site.id}${subjectsIn(text)}`;
    const key = cursor.keyFor(asking.site, text);
    this.asked++;
    cursor.passes(asking.site);
    const offer = offerOf(world, asking, frame);
    // A default can roll dice, which come before the stop.
    if (!this.start) this.reached(key);
    if (offer.from?.length === 0) return offer.initial ?? null;
    const settled = this.start ? undefined : this.settled(world, asking, offer, key);
    if (settled !== undefined) {
      const answer = answerOf(settled, asking.type);
      cursor.answers.set(key, answer);
      if (!asking.initial) this.answered.push([memory, answer]);
      return settled;
    }
    this.start ??= { key, trail: world.trail.length, passed: cursor.trail.length };
    const { value, ...standing } = this.standing(world, asking, offer, key, memory);
    frame[asking.slot] = value;
    asking.store?.(world, frame, value);
    const shows = asking.shows.flatMap((showing) => showingNow(world, showing, frame) ?? []);
    const heading = this.pendingHeading === undefined ? {} : { heading: this.pendingHeading };
    this.questions.push({
      key,
      name: asking.name,
      text,
      ...heading,
      input: inputFor(world, offer),
      ...standing,
      shows,
      ...(this.fold && { fold: this.fold }),
    });
    if (this.fold && (standing.fault || standing.answer === undefined)) this.fold.open = true;
    this.pendingHeading = undefined;
    return value;
  }

  /** A fold inside another is part of the outer one, and can open it. */
  folding<T>(fold: FormFold, work: () => T): T {
    const outer = this.fold;
    if (outer) outer.open ||= fold.open;
    this.fold = outer ?? { ...fold, key: `${fold.key}${subjectsIn(fold.label)}` };
    try {
      return work();
    } finally {
      this.fold = outer;
    }
  }

  warn(text: () => string): void {
    const question = this.questions[this.questions.length - 1];
    if (!question) return;
    question.warnings = [...(question.warnings ?? []), text()];
    if (question.fold) question.fold.open = true;
  }

  pause(site: Site, news: string, always: boolean): void {
    const { cursor } = this;
    const { unattended, pauses } = this.options;
    this.close();
    const key = cursor.keyFor(site);
    this.reached(key);
    cursor.passes(site);
    if (!cursor.goesPast(key, news, !always && ((unattended && !pauses) || cursor.script.skipPauses)))
      throw new Paused({ is: "wait", key });
  }

  heading(text: string): boolean {
    if (this.start) this.pendingHeading = text;
    return this.start !== undefined;
  }

  close(objection?: string): void {
    if (this.start)
      throw new Paused({
        is: "form",
        key: this.start.key,
        questions: this.questions,
        ...(objection ? { objection } : {}),
      });
  }

  /** The answer that is already known, if there is one, so that the GM need not be asked. */
  private settled(world: World, asking: Asking, offer: Offer, key: string): Value | undefined {
    const { cursor, options } = this;
    const { site } = asking;
    const kept = cursor.answers.get(key);
    if (kept !== undefined) {
      const value = orElse(() => readAnswer(world, offer, kept, site), undefined);
      if (value !== undefined) return value;
      cursor.answers.delete(key);
      cursor.drafts.set(key, kept);
    }
    const given = cursor.given.next(world, asking, offer);
    return given === undefined && options.unattended ? defaultAnswer(asking, offer) : given;
  }

  /** What a question shows, and the value to play on with meanwhile. */
  private standing(
    world: World,
    asking: Asking,
    offer: Offer,
    key: string,
    memory: string
  ): { value: Value; answer?: Answer; fault?: string } {
    const { type, site } = asking;
    const read = (answer: Answer | undefined): Value | undefined =>
      answer === undefined ? undefined : orElse(() => readAnswer(world, offer, answer, site), undefined);
    const obvious = type.is === "list" ? EMPTY : type.is === "flag" ? false : optionsFor(world, offer)?.[0];
    const remembered = offer.initial === undefined ? read(this.options.lastAnswer?.(memory)) : offer.initial;
    const usual = remembered === undefined ? obvious : remembered;
    const standIn = usual === undefined ? blankFor(offer) : usual;
    const offered = (value: Value): { value: Value; answer: Answer } => ({ value, answer: answerOf(value, type) });
    const draft = this.cursor.drafts.get(key) ?? this.cursor.answers.get(key);
    if (draft === undefined) return usual === undefined ? { value: standIn } : offered(usual);
    return attempt<{ value: Value; answer: Answer; fault?: string }>(
      () => ({ value: readAnswer(world, offer, draft, site), answer: draft }),
      ({ message }) => {
        // Another answer has changed this one's bounds or choices, so adjust it instead of reporting an error.
        if (asking.follows && draft !== "" && Number.isFinite(Number(draft)))
          return offered(clamp(Number(draft), offer.min, offer.max));
        if (offer.from && Array.isArray(draft))
          return offered(read(draft.filter((item) => read([item]) !== undefined)) ?? EMPTY);
        return offer.from ? offered(standIn) : { value: standIn, answer: draft, fault: message };
      }
    );
  }
}
