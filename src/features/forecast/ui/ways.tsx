import { Fragment, h, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Question } from "../../../api";
import { counted } from "../../../common/wording";
import { Fold } from "../../../widgets/controls";
import { KeyedForm } from "../../../widgets/fields/keyed-form";
import { Group } from "../../../widgets/group";
import { plainText } from "../../../widgets/markdown";
import { Questions } from "../../../widgets/run/questions";
import { stopsIn } from "../../map/shared/route-words";
import { SIDES } from "../shared/words";
import { Chip, SideMark } from "./marks";
import type { Way } from "./setup";

function answerText({ input }: Question, answer: Answer): string {
  if (input.is === "flag") return answer === "true" ? "yes" : "no";
  const labelOf = (value: string): string =>
    ("choices" in input && input.choices.find((choice) => choice.value === value)?.label) || value;
  return plainText([answer].flat().map(labelOf).join(", ")) || "none";
}

function Stops({ stops, onChange }: { stops: string; onChange(stops: string): void }): VNode {
  const [draft, setDraft] = useState<string | undefined>(undefined);
  const apply = (): void => {
    if (draft !== undefined && draft !== stops) onChange(draft);
    setDraft(undefined);
  };
  return (
    <KeyedForm class="wm-forecast-stops" onSubmit={apply} onFocusOut={apply}>
      <label class="wm-question-line">
        <span class="wm-question-text">Go by these hexes</span>
        <input
          class="wm-input"
          type="text"
          aria-label="Stops"
          placeholder="0505, 1102"
          value={draft ?? stops}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
      </label>
    </KeyedForm>
  );
}

interface WayProps {
  id: string;
  way: Way;
  /** Absent when there is nothing to compare it with. */
  side?: number;
  route: string[];
  supplies: Question[];
  questions: Question[];
  onChange(way: Way): void;
}

function routeText({ stops }: Way, route: string[]): string {
  if (!route.length) return stops.trim() ? `By ${stops}` : "No route";
  const length = counted(route.length, "hex");
  const passed = stopsIn(stops).slice(0, -1);
  const how = !stops.trim() ? "the party’s route" : passed.length ? `by ${passed.join(", ")}` : "the quickest way";
  return `To ${route[route.length - 1]}, ${length}, ${how}`;
}

/** One way of making the journey: its route, what it sets out with, and the answers that it keeps to. */
export function WayView({ id, way, side, route, supplies, questions, onChange }: WayProps): VNode {
  const { orders } = way;
  const without = (key: string): Way => ({
    ...way,
    orders: Object.fromEntries(Object.entries(orders).filter(([each]) => each !== key)),
  });
  const form = (all: Question[]): VNode => (
    <Questions
      id={id}
      questions={all.map((question) => ({ ...question, answer: orders[question.key] ?? question.answer }))}
      onAnswer={(key, answer) => onChange({ ...way, orders: { ...orders, [key]: answer } })}
    />
  );
  const ordered = [...questions, ...supplies].filter(({ key }) => key in orders);
  const isWanted = side === 1 || questions.some(({ answer }) => answer === undefined);
  return (
    <Group class="wm-way" label={side === undefined ? "The journey" : `Journey ${SIDES[side]}`}>
      <div class="wm-way-route">
        {side !== undefined && <SideMark side={side} />}
        {routeText(way, route)}
      </div>
      <Fold id={id} summary="Change the route, answers or supplies" open={isWanted}>
        <Stops stops={way.stops} onChange={(stops) => onChange({ ...way, stops })} />
        {questions.length > 0 && (
          <Fragment>
            {form(questions)}
            <div class="wm-muted">An answer that you change holds every day. The rest follow the rules’ advice.</div>
          </Fragment>
        )}
        {supplies.length > 0 && (
          <Fragment>
            <div class="wm-caption">Sets out with</div>
            {form(supplies)}
          </Fragment>
        )}
      </Fold>
      {ordered.length > 0 && (
        <div class="wm-row">
          {ordered.map((question) => (
            <Chip
              key={question.key}
              text={`${plainText(question.text)} ${answerText(question, orders[question.key])}`}
              onRemove={() => onChange(without(question.key))}
            />
          ))}
        </div>
      )}
    </Group>
  );
}
