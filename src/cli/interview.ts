import { createInterface } from "node:readline";
import {
  Answer,
  continueScript,
  Input,
  Outcome,
  Pause,
  Question,
  Script,
  skippingPauses,
  unmarked,
  withDrafts,
} from "../api";
import { Exit, WRONG_CALL } from "./exit";
import { tell } from "./output";
import { storyText } from "./story";

type Form = Extract<Pause, { is: "form" }>;
type Prompt = (text: string) => Promise<string>;

const MOST_CHOICES_LISTED = 12;

function hintFor(input: Input): string {
  if (input.is === "flag") return "yes or no";
  if (input.is === "text") return input.hint ?? "";
  if (input.is === "number")
    return input.min === undefined && input.max === undefined ? "" : `${input.min ?? ""}..${input.max ?? ""}`;
  const labels = input.choices.slice(0, MOST_CHOICES_LISTED).map(({ label }) => unmarked(label));
  const more = input.choices.length > labels.length ? ", …" : "";
  return `${input.is === "choices" ? "any of " : ""}${labels.join(", ")}${more}`;
}

const choicesOf = (input: Input): { value: string; label: string }[] => ("choices" in input ? input.choices : []);

/** A choice may be typed by its label, or by as much of that as tells it from the others. */
function answerFrom(typed: string, input: Input): Answer {
  const chosen = (words: string): string => {
    const starting = choicesOf(input).filter(({ label }) =>
      unmarked(label).toLowerCase().startsWith(words.toLowerCase())
    );
    const exact = starting.find(({ label }) => unmarked(label).length === words.length);
    return (exact ?? (starting.length === 1 ? starting[0] : undefined))?.value ?? words;
  };
  if (input.is === "flag") return /^y(?:es)?$/i.test(typed) ? "true" : /^no?$/i.test(typed) ? "false" : typed;
  return input.is === "choices" ? typed.split(/\s*,\s*/).map(chosen) : chosen(typed);
}

function promptFor({ text, input, answer }: Question): string {
  const labelOf = (value: string): string => {
    if (input.is === "flag") return value === "true" ? "yes" : "no";
    return choicesOf(input).find((choice) => choice.value === value)?.label ?? value;
  };
  const hint = hintFor(input);
  const offered = answer === undefined ? "" : ` [${unmarked([answer].flat().map(labelOf).join(", "))}]`;
  return `${unmarked(text)}${hint && ` (${hint})`}${offered} `;
}

/** Asks one question of a form, so that later ones can depend on its answer. `asked` holds the keys already asked. */
async function askNext(script: Script, form: Form, asked: Set<string>, prompt: Prompt): Promise<Script> {
  // A question is put again when its answer brings a new warning, so that the GM can think better of it.
  const newWarnings = ({ key, warnings = [] }: Question): string[] =>
    warnings.filter((text) => !asked.has(`${key} ${text}`));
  const question = form.questions.find(
    (each) => each.fault || each.answer === undefined || !asked.has(each.key) || newWarnings(each).length > 0
  );
  if (!question && !form.objection) return continueScript(script, form);
  if (!question) {
    tell(unmarked(form.objection ?? ""));
    if (!form.questions.length) return continueScript(script, form);
    asked.clear();
    return script;
  }
  const { fold } = question;
  if (fold && !fold.open && !asked.has(`${form.key} ${fold.label}`)) {
    asked.add(`${form.key} ${fold.label}`);
    const group = form.questions.filter((each) => each.fold?.label === fold.label && !each.fold.open);
    const isWanted = /^y/i.test(await prompt(`${unmarked(fold.label)}: change anything? (yes or no) [no] `));
    if (!isWanted) for (const { key } of group) asked.add(key);
    return script;
  }
  if (question.heading && question === form.questions.find(({ heading }) => heading === question.heading)) {
    tell(`\n${unmarked(question.heading)}`);
  }
  if (question.fault) tell(unmarked(question.fault));
  for (const { label, shown } of question.shows) {
    if (shown.is === "text") tell(unmarked(`  ${label ? `${label}: ` : ""}${shown.text}`));
  }
  for (const warning of newWarnings(question)) {
    tell(`  Warning: ${unmarked(warning)}`);
    asked.add(`${question.key} ${warning}`);
  }
  asked.add(question.key);
  const typed = await prompt(promptFor(question));
  return typed ? withDrafts(script, { [question.key]: answerFrom(typed, question.input) }) : script;
}

/**
 * Plays a run in memory with the GM at the terminal, until it needs nothing more.
 * Gives its script, and how many of its lines were shown on the way.
 */
export async function interview(
  first: Script,
  replay: (script: Script) => Outcome,
  untilPause = false
): Promise<{ script: Script; shown: number }> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const typedLines = terminal[Symbol.asyncIterator]();
  const prompt: Prompt = async (text) => {
    terminal.setPrompt(text);
    terminal.prompt();
    const { done, value } = await typedLines.next();
    if (done) throw new Exit(WRONG_CALL, "\nThe run was left unfinished, and nothing was written.");
    return value.trim();
  };
  const asked = new Set<string>();
  try {
    for (let script = first, shown = 0; ; ) {
      const outcome = replay(script);
      if (outcome.status !== "paused" || (untilPause && outcome.pause.is === "wait")) return { script, shown };
      storyText(outcome.lines.slice(shown)).forEach(tell);
      [script, shown] = [outcome.script, outcome.lines.length];
      const { pause } = outcome;
      if (pause.is === "form") script = await askNext(script, pause, asked, prompt);
      else {
        const skips = /^s/i.test(await prompt("Enter goes on, and s skips all pauses. "));
        script = continueScript(skips ? skippingPauses(script) : script, pause);
      }
    }
  } finally {
    terminal.close();
  }
}
