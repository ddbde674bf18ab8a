import { h, VNode } from "preact";
import { Roll, Script, skippingPauses } from "../../api";
import { useRemembered } from "../context";
import { KeyedForm } from "../fields/keyed-form";
import { plainText } from "../markdown";
import { uiKeys } from "../ui-state-store";
import { faceFault, rollName, typedFace } from "./roll-line";
import { SkipKey } from "./skip-pauses";

const typedFacesKey = uiKeys<Record<string, string>>();

interface RealDiceProps {
  id: string;
  rolls: Roll[];
  /** Gets the faces that were typed. The dice left blank are the plugin's to roll. `then` changes the script further. */
  onFaces(faces: Record<string, number>, then?: (script: Script) => Script): void;
  buttons(skip: () => void): VNode;
}

/** It has no links, so that Tab goes from one die to the next. */
const nameOf = (roll: Roll): string => plainText(rollName(roll));

/** Says in words which dice count, since players know "advantage" and not "2d20kh1". */
function whichCounts({ notation, dice }: Roll): string {
  const [, end] = (dice.length === 2 && /^2d\d+k([hl])1\b/.exec(notation)) || [];
  return end ? `The ${end === "h" ? "higher" : "lower"} counts.` : "";
}

export function RealDice({ id, rolls, onFaces, buttons }: RealDiceProps): VNode {
  const [typed, setTyped] = useRemembered(typedFacesKey(id), {});
  const entered = rolls
    .flatMap((roll) => roll.dice)
    .filter((die) => typed[die.key]?.trim())
    .map((die) => ({ die, face: typedFace(die, typed[die.key]) }));
  const wrong = entered.find(({ face }) => face === undefined)?.die;
  const submit = (then?: (script: Script) => Script): void => {
    if (!wrong) onFaces(Object.fromEntries(entered.map(({ die, face }) => [die.key, face ?? die.face])), then);
  };
  const skip = (): void => submit(skippingPauses);
  return (
    <SkipKey onSkip={skip}>
      <KeyedForm class="wm-stack wm-pause wm-real-dice" onSubmit={() => submit()}>
        {rolls.map((roll) => (
          <div key={roll.dice[0].key} class="wm-row wm-wanted-roll">
            <span>
              {nameOf(roll) ? `${nameOf(roll)} ·` : "Roll"} <strong class="wm-notation">{roll.notation}</strong>{" "}
              <span class="wm-muted">{whichCounts(roll)}</span>
            </span>
            <span class="wm-row wm-wanted-dice">
              {roll.dice.map((die) => (
                <input
                  key={die.key}
                  class="wm-input"
                  type="text"
                  inputMode={die.sides === "F" ? "text" : "numeric"}
                  aria-label={[`Face of the d${die.sides}`, nameOf(roll)].filter(Boolean).join(", ")}
                  aria-invalid={die === wrong}
                  placeholder={`d${die.sides}`}
                  value={typed[die.key] ?? ""}
                  onInput={(event) => setTyped({ ...typed, [die.key]: event.currentTarget.value })}
                />
              ))}
            </span>
          </div>
        ))}
        {wrong ? (
          <div class="wm-fault">{faceFault(wrong)}</div>
        ) : (
          <div class="wm-muted">Type what each die shows, before any bonus. A blank one is rolled for you.</div>
        )}
        {buttons(skip)}
      </KeyedForm>
    </SkipKey>
  );
}
