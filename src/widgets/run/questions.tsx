import { Fragment, h, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Answer, FormFold, Question } from "../../api";
import { useRemembered } from "../context";
import { classes } from "../controls";
import { Field } from "../fields/field";
import { Icon } from "../icon";
import { Labelled } from "../labelled";
import { Markdown, plainText } from "../markdown";
import { uiKeys } from "../ui-state-store";

/** A longer form is laid out in columns, where there is room. */
const FEW = 4;

const foldKey = uiKeys<boolean>();

interface QuestionsProps {
  id: string;
  questions: Question[];
  onAnswer(key: string, answer: Answer): void;
}

function QuestionRow({ id, question, onAnswer }: Omit<QuestionsProps, "questions"> & { question: Question }): VNode {
  const { key, name, text, heading, input, answer, fault, shows, warnings = [] } = question;
  // A click on the words ticks a box, but must not press the first button of another field.
  const Line = input.is === "flag" ? "label" : "div";
  return (
    <Fragment>
      {heading && (
        <div class="wm-caption">
          <Markdown text={heading} />
        </div>
      )}
      <div
        class={classes("wm-question", answer === undefined && "wm-unanswered", input.is === "choices" && "wm-wide")}
        data-name={name}
        data-input={input.is}
      >
        <Line class="wm-question-line">
          <span class="wm-question-text">
            <Markdown text={text} />
          </span>
          <span class="wm-question-field">
            <Field input={input} label={plainText(text)} answer={answer} onAnswer={(next) => onAnswer(key, next)} />
          </span>
        </Line>
        {fault && <div class="wm-fault">{fault}</div>}
        {warnings.map((warning) => (
          <div class="wm-question-warning" role="status">
            <Markdown text={warning} />
          </div>
        ))}
        {shows.map((show, at) => (
          <Labelled id={`${id} ${key} ${at}`} {...show} />
        ))}
      </div>
    </Fragment>
  );
}

/** Once the rules have unfolded it, it stays open, so that a field does not vanish as the GM corrects it. */
function FoldedQuestions({ fold, ...props }: QuestionsProps & { fold: FormFold }): VNode {
  const [isOpened, setOpened] = useRemembered(foldKey(`questions ${props.id} ${fold.key}`), false);
  const isWanted = props.questions.some((question) => question.fold?.open);
  useLayoutEffect(() => void (isWanted && setOpened(true)), [isWanted]);
  const isOpen = isOpened || isWanted;
  return (
    <div class="wm-fold">
      <button type="button" class="wm-bare wm-fold-summary" aria-expanded={isOpen} onClick={() => setOpened(!isOpen)}>
        <Icon name="fold" />
        <span>
          <Markdown text={fold.label} />
        </span>
      </button>
      {isOpen && (
        <div class={classes("wm-fold-body wm-questions", props.questions.length > FEW && "wm-many")}>
          {props.questions.map((question) => (
            <QuestionRow key={question.key} id={props.id} question={question} onAnswer={props.onAnswer} />
          ))}
        </div>
      )}
    </div>
  );
}

/** Folds with one label are drawn as one, where the first of them stands. */
export function Questions({ id, questions: all, onAnswer }: QuestionsProps): VNode {
  const questions = all.map((question, at) =>
    question.heading === all[at - 1]?.heading ? { ...question, heading: undefined } : question
  );
  const unfolded = questions.filter(({ fold }) => !fold);
  return (
    <div class={classes("wm-questions", unfolded.length > FEW && "wm-many")}>
      {questions.map((question) => {
        const { fold } = question;
        if (!fold) return <QuestionRow key={question.key} id={id} question={question} onAnswer={onAnswer} />;
        const group = questions.filter((other) => other.fold?.label === fold.label);
        return (
          group[0] === question && (
            <FoldedQuestions key={fold.key} id={id} fold={fold} questions={group} onAnswer={onAnswer} />
          )
        );
      })}
    </div>
  );
}
