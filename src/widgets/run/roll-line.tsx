import { Fragment, h, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Die, rerolled, Roll, Script, withFaces } from "../../api";
import { Button } from "../controls";
import { DieShape } from "../die";
import { Field } from "../fields/field";
import { focusField, KeyedForm } from "../fields/keyed-form";
import { Markdown } from "../markdown";
import { useFirst } from "../more";

/** Plays the run again with its script changed. */
export type Overrule = (change: (script: Script) => Script) => void;

const facesOf = ({ sides }: Die): { min: number; max: number } =>
  sides === "F" ? { min: -1, max: 1 } : { min: 1, max: sides };

export function typedFace(die: Die, typed: string): number | undefined {
  const { min, max } = facesOf(die);
  // Real percentile dice show 00 for 100, and a real d10 shows 0 for 10.
  const face = (max === 10 || max === 100) && /^\s*0+\s*$/.test(typed) ? max : Number(typed.trim() || NaN);
  return Number.isInteger(face) && face >= min && face <= max ? face : undefined;
}

export const faceFault = (die: Die): string => `A d${die.sides} shows ${facesOf(die).min} to ${facesOf(die).max}.`;

function DieEditor({ die, overrule, close }: { die: Die; overrule: Overrule; close(): void }): VNode {
  const [typed, setTyped] = useState(String(die.face));
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => focusField(box.current), []);
  const face = typedFace(die, typed);
  const apply = (change: (script: Script) => Script): void => {
    close();
    overrule(change);
  };
  const submit = (): void => {
    if (face === die.face) close();
    else if (face !== undefined) apply((script) => withFaces(script, { [die.key]: face }));
  };
  return (
    <div ref={box}>
      <KeyedForm class="wm-row" onSubmit={submit} onEscape={close}>
        <Field
          input={{ is: "number", ...facesOf(die) }}
          label={`Face of the d${die.sides}`}
          answer={typed}
          onAnswer={(answer) => setTyped(String(answer))}
        />
        <Button disabled={face === undefined}>Set</Button>
        <Button icon="again" onClick={() => apply((script) => rerolled(script, [die.key]))}>
          Reroll this die
        </Button>
        {face === undefined && typed && <span class="wm-fault">{faceFault(die)}</span>}
      </KeyedForm>
    </div>
  );
}

export const rollName = ({ by, label }: Roll): string => [by, label].filter(Boolean).join(", ");

/** A roll with each of its dice. Given `overrule`, any of them can be retyped or rerolled. */
export function RollLine({ roll, overrule }: { roll: Roll; overrule?: Overrule }): VNode {
  const [picked, pick] = useState<string | undefined>(undefined);
  const [dice, more] = useFirst(roll.dice, 24);
  const editing = roll.dice.find((die) => die.key === picked);
  const row = useRef<HTMLDivElement>(null);
  const close = (): void => {
    row.current?.querySelector<HTMLElement>('[aria-expanded="true"]')?.focus();
    pick(undefined);
  };
  const shapeOf = (die: Die): VNode => <DieShape sides={die.sides} text={String(die.face)} />;
  return (
    <Fragment>
      <div class="wm-roll" ref={row}>
        <span>
          <Markdown text={rollName(roll)} /> <span class="wm-muted">{roll.notation}</span>
        </span>
        <span class="wm-roll-dice">
          {dice.map((die) =>
            overrule ? (
              <button
                type="button"
                class="wm-bare"
                aria-label={`Change the d${die.sides} showing ${die.face}`}
                aria-expanded={die === editing}
                onClick={() => pick(die === editing ? undefined : die.key)}
              >
                {shapeOf(die)}
              </button>
            ) : (
              shapeOf(die)
            )
          )}
          {more}
          {(roll.dice.length !== 1 || roll.dice[0].face !== roll.total) && <strong>= {roll.total}</strong>}
          {overrule && roll.dice.length > 0 && (
            <Button
              look="quiet"
              icon="again"
              label="Reroll"
              once
              onClick={() =>
                overrule((script) =>
                  rerolled(
                    script,
                    roll.dice.map((die) => die.key)
                  )
                )
              }
            />
          )}
        </span>
      </div>
      {editing && overrule && <DieEditor key={editing.key} die={editing} overrule={overrule} close={close} />}
    </Fragment>
  );
}
