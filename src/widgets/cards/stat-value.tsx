import { ComponentChildren, Fragment, h, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Answer, Input, Result, StatView, ThingRef } from "../../api";
import { useReadOnly, useWidget } from "../context";
import { Button, classes } from "../controls";
import { Field } from "../fields/field";
import { focusField, KeyedForm } from "../fields/keyed-form";
import { asTyped, meantBy } from "../fields/typed-number";
import { Icon } from "../icon";
import { Markdown, plainText } from "../markdown";
import { tellResult } from "../run/run-controller";
import { UiKey, uiKeys } from "../ui-state-store";
import { thingKey } from "../viewpoint";

const draftKey = uiKeys<Answer>();

export interface StatProps {
  thing: ThingRef;
  stat: StatView;
}

/** Each writes the stat as a run. An answer of `null` resets it. */
interface StatWriter {
  /** Resolves to the reason if the value could not be written. */
  write(answer: Answer | null): Promise<string | undefined>;
  /** Like `write`, but shows the reason in a notice. */
  tell(answer: Answer | null): Promise<void>;
}

export function useStatWriter(thing: ThingRef, stat: string): StatWriter {
  const { app, path } = useWidget();
  const edit = (answer: Answer | null): Promise<Result> =>
    app.core.play.edit(app.core.campaigns.of(path), [{ thing, stat, answer }]);
  return {
    async write(answer) {
      const result = await edit(answer);
      for (const notice of result.notices) app.notify(notice);
      return "message" in result ? result.message : undefined;
    },
    tell: async (answer) => tellResult(app, await edit(answer)),
  };
}

const useDraftKey = ({ thing, stat }: StatProps): UiKey<Answer> =>
  draftKey(`${useWidget().path} ${thingKey(thing)} ${stat.key}`);

function StatEditor(props: StatProps & { input: Input; close(refocus: boolean): void }): VNode {
  const { stat, input, close } = props;
  const { memory } = useWidget().app;
  const key = useDraftKey(props);
  const { write } = useStatWriter(props.thing, stat.key);
  const [opened] = useState(input.is === "number" ? asTyped(String(stat.answer)) : stat.answer);
  const present = Number(stat.answer) || 0;
  const [draft, setDraft] = useState(memory.get(key) ?? opened);
  const [fault, setFault] = useState<string | undefined>(undefined);
  const box = useRef<HTMLDivElement>(null);
  const saving = useRef(false);
  useLayoutEffect(() => focusField(box.current), []);
  const finish = async (answer: Answer | null | undefined, refocus: boolean): Promise<void> => {
    if (saving.current) return;
    saving.current = true;
    const refusal = answer === undefined ? undefined : await write(answer);
    saving.current = false;
    if (refusal) setFault(refusal);
    else close(refocus);
  };
  const save = (refocus: boolean): Promise<void> => {
    const typed = memory.get(key) ?? opened;
    const isEmpty = (input.is === "number" || input.is === "text") && !String(typed).trim();
    if (isEmpty || JSON.stringify(typed) === JSON.stringify(opened)) return finish(undefined, refocus);
    return finish(input.is === "number" ? meantBy(String(typed), present, input) : typed, refocus);
  };
  const canClear = input.is === "text" && stat.text !== "";
  const canReset = stat.origin === "play";
  // The focus also leaves when the app redraws the block or the GM changes window, and neither means "save".
  const saveIfLeft = (): void =>
    void setTimeout(() => {
      if (box.current?.isConnected && !box.current.contains(box.current.ownerDocument.activeElement)) void save(false);
    });
  const onAnswer = (answer: Answer): void => {
    memory.set(key, answer);
    setDraft(answer);
  };
  return (
    <div class="wm-stat-editor" ref={box}>
      <KeyedForm class="wm-stat-form" onSubmit={() => save(true)} onEscape={() => close(true)} onFocusOut={saveIfLeft}>
        <Field input={input} label={stat.label} answer={draft} onAnswer={onAnswer} present={present} />
        <Button look="quiet" icon="check" label="Save" />
      </KeyedForm>
      {(canClear || canReset) && (
        // Safari gives a clicked button no focus, which would count as leaving the editor.
        <div class="wm-stat-resets" onMouseDown={(event) => event.preventDefault()}>
          {canClear && (
            <Button look="quiet" once onClick={() => finish("", true)}>
              Clear
            </Button>
          )}
          {canReset && (
            <Button look="quiet" once onClick={() => finish(null, true)}>
              {stat.overridden === undefined ? "Reset" : `Reset to ${plainText(stat.overridden)}`}
            </Button>
          )}
        </div>
      )}
      {fault && (
        <div class="wm-fault" role="alert">
          {fault}
        </div>
      )}
    </div>
  );
}

/** A stat's value, which a click turns into a field. What is typed outlives a redraw of the block. */
export function StatValue(
  props: StatProps & { onEditing?(editing: boolean): void; children?: ComponentChildren }
): VNode {
  const { stat } = props;
  const { app } = useWidget();
  const key = useDraftKey(props);
  const { tell } = useStatWriter(props.thing, stat.key);
  const readOnly = useReadOnly();
  const [editing, setEditing] = useState(app.memory.get(key) !== undefined);
  const box = useRef<HTMLDivElement>(null);
  const refocus = useRef(false);
  useLayoutEffect(() => {
    if (!editing && refocus.current) box.current?.querySelector("button")?.focus({ preventScroll: true });
    refocus.current = false;
    props.onEditing?.(editing);
  }, [editing]);
  const close = (focus: boolean): void => {
    refocus.current = focus;
    app.memory.set(key, undefined);
    setEditing(false);
  };
  const text = stat.problem ? (
    <span class="wm-fault" title={stat.problem.message}>
      <Icon name="warning" /> unreadable
    </span>
  ) : (
    <Markdown text={stat.text || "–"} />
  );
  const view = (): VNode => {
    if (!stat.input || readOnly) return text;
    if (stat.input.is === "flag")
      return <Field input={stat.input} label={stat.label} answer={stat.answer} onAnswer={tell} />;
    if (editing) return <StatEditor {...props} input={stat.input} close={close} />;
    if (stat.text.includes("[["))
      return (
        <Fragment>
          {text} <Button look="quiet" icon="pen" label={`Edit ${stat.label}`} onClick={() => setEditing(true)} />
        </Fragment>
      );
    return (
      <button
        type="button"
        class="wm-bare wm-editable"
        aria-label={`Edit ${stat.label}: ${plainText(stat.text) || "none"}`}
        onClick={() => setEditing(true)}
      >
        <span>{text}</span>
      </button>
    );
  };
  return (
    <div class={classes("wm-stat-value", editing && "wm-editing")} data-stat={stat.key} ref={box}>
      {view()} {!editing && props.children}
    </div>
  );
}
