import { Fragment, h, VNode } from "preact";
import type { Action, Line } from "../../../api";
import { useRemembered } from "../../../widgets/context";
import { Button } from "../../../widgets/controls";
import { Markdown } from "../../../widgets/markdown";
import { Overrule, RollLine } from "../../../widgets/run/roll-line";
import { RunResults } from "../../../widgets/run/run-buttons";
import { RunController, useRunController } from "../../../widgets/run/run-controller";
import { UndoButton } from "../../../widgets/run/undo-buttons";
import { uiKeys } from "../../../widgets/ui-state-store";

const openKey = uiKeys<boolean>();

const said = (lines: Line[]): string =>
  lines
    .filter(({ tone }) => tone === "say")
    .map(({ text }) => text)
    .join(" ");

/**
 * The result of a controller's last roll, as one line of Markdown. A roll that used up a row was committed as a run.
 */
export function resultAt({ state: { loose, runId }, history }: RunController): string | undefined {
  if (loose) return said(loose.lines);
  const run = runId ? history.find(runId) : undefined;
  return run?.state === "done" ? said(run.lines) : undefined;
}

/** Rolls what the notes say at this moment, typing that is not saved yet included. */
async function rollFresh(controller: RunController, actionNow: () => Action | undefined): Promise<void> {
  await controller.core.notes.refresh();
  const action = actionNow();
  if (action) await controller.start(action);
}

interface RollerProps {
  id: string;
  label: string;
  /** Asked at the click, since a table may have moved. */
  action(): Action | undefined;
  write(result: string): void;
}

/** A die within a line of text. Its result stands beside it, and opens to show the dice. */
export function Roller({ id, label, action, write }: RollerProps): VNode {
  const controller = useRunController(id);
  const [open, setOpen] = useRemembered(openKey(id), false);
  const { loose, runId } = controller.state;
  const last = controller.history.undoable();
  const result = resultAt(controller);
  const toJournal = (): unknown =>
    loose && controller.attempt(() => controller.core.play.addToJournal(controller.campaign, loose));
  // A roll that changed nothing has only its dice to show. A run, a question or an error is drawn as under any button.
  const dice = loose && open ? loose.lines.flatMap(({ roll }) => roll ?? []) : [];
  const overrule: Overrule = (change) => void (loose && controller.replayLoose(change(loose.script)));
  const inFull = !!controller.state.runError || (!loose && (open || !result));
  return (
    <Fragment>
      <Button icon="die" onClick={() => rollFresh(controller, action)}>
        {label}
      </Button>
      <span role="status">
        {result && (
          <span class="wm-rolled">
            <Markdown text={result} />
          </span>
        )}
      </span>
      {result && (
        // Writing redraws a callout during the click, which removes the widget's own handler. Stop the click here, or
        // the app would show the source.
        <span class="wm-rolled-tools" data-open={open} onClick={(event) => event.stopPropagation()}>
          <Button look="quiet" icon="pen" label="Write into the note" onClick={() => write(result)} />
          {last && last.id === runId && !open && <UndoButton run={last} controller={controller} />}
          {loose && <Button look="quiet" icon="book" label="Add to journal" onClick={toJournal} />}
          <Button
            look="quiet"
            icon="fold"
            label={open ? "Hide the dice" : "Show the dice"}
            onClick={() => setOpen(!open)}
          />
        </span>
      )}
      <div class="wm-stack wm-inline-results">
        {dice.length > 0 && (
          <div class="wm-card">
            {dice.map((roll) => (
              <RollLine roll={roll} overrule={overrule} />
            ))}
          </div>
        )}
        {inFull && <RunResults controller={controller} actions={[]} />}
      </div>
    </Fragment>
  );
}
