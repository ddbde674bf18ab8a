import { Fragment, h, VNode } from "preact";
import type { Answer, Question } from "../../engine/outcome";
import { classes } from "../controls";
import { Field } from "../fields/field";
import { Markdown, plainText } from "../markdown";
import { Labelled } from "../placed";

/** A longer form is laid out in columns, where there is room. */
const FEW = 4;

interface QuestionsProps {
  id: string;
  questions: Question[];
  onAnswer(key: string, answer: Answer): void;
}

export function Questions({ id, questions, onAnswer }: QuestionsProps): VNode {
  return (
    <div class={classes("wm-questions", questions.length > FEW && "wm-many")}>
      {questions.map(({ key, name, text, heading, input, answer, fault, shows }, index) => {
        // A click on the words ticks a box, but must not press the first button of another field.
        const Line = input.is === "flag" ? "label" : "div";
        return (
          <Fragment key={key}>
            {heading && heading !== questions[index - 1]?.heading && (
              <div class="wm-caption">
                <Markdown text={heading} />
              </div>
            )}
            <div
              class={classes(
                "wm-question",
                answer === undefined && "wm-unanswered",
                input.is === "choices" && "wm-wide"
              )}
              data-name={name}
              data-input={input.is}
            >
              <Line class="wm-question-line">
                <span class="wm-question-text">
                  <Markdown text={text} />
                </span>
                <span class="wm-question-field">
                  <Field
                    input={input}
                    label={plainText(text)}
                    answer={answer}
                    onAnswer={(next) => onAnswer(key, next)}
                  />
                </span>
              </Line>
              {fault && <div class="wm-fault">{fault}</div>}
              {shows.map((show, at) => (
                <Labelled id={`${id} ${key} ${at}`} {...show} />
              ))}
            </div>
          </Fragment>
        );
      })}
    </div>
  );
}
