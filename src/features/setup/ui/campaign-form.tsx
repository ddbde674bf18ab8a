import { h, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Answer, CampaignOptions, campaignTitle, Input, rulebookNames, starterNames } from "../../../api";
import { useCore } from "../../../widgets/context";
import { Button } from "../../../widgets/controls";
import { Field } from "../../../widgets/fields/field";
import { focusField, KeyedForm } from "../../../widgets/fields/keyed-form";

const LONGEST_SIDE = 200;
const SIDE: Input = { is: "number", min: 1, max: LONGEST_SIDE };
const FIRST_RULEBOOK = "six-sections";

const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= LONGEST_SIDE;

function faultIn({ name, columns, rows }: CampaignOptions): string | undefined {
  if (!campaignTitle(name)) return "Give the campaign a name.";
  return isSide(columns) && isSide(rows) ? undefined : `Columns and rows are whole numbers from 1 to ${LONGEST_SIDE}.`;
}

export function CampaignForm({ onCreate }: { onCreate(wish: CampaignOptions): void }): VNode {
  const core = useCore();
  const [answers, setAnswers] = useState({ name: "", rulebook: FIRST_RULEBOOK, columns: "12", rows: "8" });
  const [fault, setFault] = useState<string | undefined>(undefined);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => focusField(box.current), []);
  const about = useMemo(() => core.setup.aboutRulebook(answers.rulebook), [answers.rulebook]);
  const choices = rulebookNames().map((value) => ({
    value,
    label: starterNames().includes(value) ? value : `${value}, and a day of my own`,
  }));
  const field = (key: keyof typeof answers, label: string, input: Input, help?: string): VNode => (
    <div class="wm-new-campaign-field">
      <span class="wm-muted">{label}</span>
      <Field
        input={input}
        label={label}
        answer={answers[key]}
        onAnswer={(answer: Answer) => setAnswers((known) => ({ ...known, [key]: String(answer) }))}
      />
      {help && <span class="wm-muted wm-new-campaign-help">{help}</span>}
    </div>
  );
  const submit = (): void => {
    const wish = { ...answers, columns: Number(answers.columns), rows: Number(answers.rows) };
    setFault(faultIn(wish));
    if (!faultIn(wish)) onCreate(wish);
  };
  return (
    <div ref={box}>
      <KeyedForm class="wm-stack wm-new-campaign" onSubmit={submit}>
        {field("name", "Name", { is: "text", hint: "The Salt Marches" })}
        {field("rulebook", "Rulebook", { is: "choice", choices }, about)}
        <div class="wm-row">
          {field("columns", "Map columns", SIDE)}
          {field("rows", "Map rows", SIDE)}
        </div>
        {fault && (
          <div class="wm-new-campaign-fault" role="alert">
            {fault}
          </div>
        )}
        <div>
          <Button look="main">Create campaign</Button>
        </div>
      </KeyedForm>
    </div>
  );
}
