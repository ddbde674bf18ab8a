import { Fragment, h, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Choice, Input } from "../../api";
import { useCampaign, useWidget } from "../context";
import { Button } from "../controls";
import { plainText } from "../markdown";
import { asTyped, meantBy, within } from "./typed-number";

/** Choices whose labels together are no longer than this stand side by side. */
const ROOM_IN_A_ROW = 22;

interface FieldProps<I = Input> {
  input: I;
  /** Plain text, for screen readers. */
  label: string;
  answer: Answer | undefined;
  onAnswer(answer: Answer): void;
  /** Given this, a number takes `+5` and `-7` as changes to it, and `=-3` for a negative. */
  present?: number;
}

let groups = 0;

const textOf = (answer: Answer | undefined): string => (Array.isArray(answer) ? answer.join(", ") : answer ?? "");

function NumberField({ input, label, answer, onAnswer, present }: FieldProps<Extract<Input, { is: "number" }>>): VNode {
  const { min = -Infinity } = input;
  const takesChanges = present !== undefined;
  const step = (by: number): void => {
    const typed = textOf(answer);
    const now = Number(takesChanges ? meantBy(typed, present, input) || present : typed) || 0;
    const next = String(within(now + by, input));
    onAnswer(takesChanges ? asTyped(next) : next);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  };
  // The arrows do the steppers' work for the keyboard, so the steppers never take the focus.
  const stepper = (by: number): VNode => (
    <span onMouseDown={(event) => event.preventDefault()}>
      <Button
        look="quiet"
        icon={by > 0 ? "plus" : "minus"}
        label={by > 0 ? "More" : "Less"}
        untabbed
        onClick={() => step(by)}
      />
    </span>
  );
  // A phone's number pad has no signs.
  const keyboard = min >= 0 && !takesChanges ? "decimal" : "text";
  return (
    <span class="wm-stepper">
      {stepper(-1)}
      <input
        class="wm-input"
        type="text"
        inputMode={keyboard}
        placeholder={takesChanges ? "+5, -7" : undefined}
        aria-label={label}
        value={textOf(answer)}
        onInput={(event) => onAnswer(event.currentTarget.value)}
        onFocus={(event) => event.currentTarget.select()}
        onKeyDown={onKeyDown}
      />
      {stepper(1)}
    </span>
  );
}

function TableOffers({ id }: { id: string }): VNode {
  const { core } = useWidget().app;
  const campaign = useCampaign();
  const [names] = useState(() => core.cards.ownTables(campaign));
  return (
    <datalist id={id}>
      {names.map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}

function TextField({ input, label, answer, onAnswer }: FieldProps<Extract<Input, { is: "text" }>>): VNode {
  const [list] = useState(() => `wm-tables-${++groups}`);
  return (
    <Fragment>
      <input
        class="wm-input"
        type="text"
        aria-label={label}
        placeholder={input.hint}
        list={input.table && list}
        value={textOf(answer)}
        onInput={(event) => onAnswer(event.currentTarget.value)}
      />
      {input.table && <TableOffers id={list} />}
    </Fragment>
  );
}

function Pills({ input, label, answer, onAnswer }: FieldProps<{ is: "choice" | "choices"; choices: Choice[] }>): VNode {
  const several = input.is === "choices";
  // Two questions in a form may read the same, and their radio buttons must not share a name.
  const [group] = useState(() => `wm-choice-${++groups}`);
  const chosen = answer === undefined ? [] : ([] as string[]).concat(answer);
  const toggled = (value: string): string[] =>
    chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value];
  return (
    <span
      class={several ? "wm-row wm-pills" : "wm-segments"}
      role={several ? "group" : "radiogroup"}
      aria-label={label}
    >
      {input.choices.map((choice) => (
        <label key={choice.value}>
          <input
            type={several ? "checkbox" : "radio"}
            checked={chosen.includes(choice.value)}
            name={group}
            onChange={() => onAnswer(several ? toggled(choice.value) : choice.value)}
          />
          <span>{plainText(choice.label)}</span>
        </label>
      ))}
    </span>
  );
}

function Select({ input, label, answer, onAnswer }: FieldProps<{ choices: Choice[] }>): VNode {
  const value = textOf(answer);
  return (
    <select
      class="wm-input dropdown"
      aria-label={label}
      value={value}
      onChange={(event) => onAnswer(event.currentTarget.value)}
    >
      {!input.choices.some((choice) => choice.value === value) && <option value={value}>{value || "Choose…"}</option>}
      {input.choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {plainText(choice.label)}
        </option>
      ))}
    </select>
  );
}

const fitsInARow = (choices: Choice[]): boolean =>
  choices.length <= 4 &&
  choices.reduce((length, choice) => length + plainText(choice.label).length, 0) <= ROOM_IN_A_ROW;

/** The control that suits a question or a stat. */
export function Field(props: FieldProps): VNode {
  const { input, label, answer, onAnswer } = props;
  switch (input.is) {
    case "number":
      return <NumberField {...props} input={input} />;
    case "flag":
      return (
        <input
          class="wm-check"
          type="checkbox"
          aria-label={label}
          checked={answer === "true"}
          onChange={(event) => onAnswer(String(event.currentTarget.checked))}
        />
      );
    case "text":
      return <TextField {...props} input={input} />;
    default:
      if (input.is === "choice" && input.choices.length === 1 && input.choices[0].value === answer)
        return <span>{plainText(input.choices[0].label)}</span>;
      return input.is === "choices" || fitsInARow(input.choices) ? (
        <Pills {...props} input={input} />
      ) : (
        <Select {...props} input={input} />
      );
  }
}
