import { Fragment, h, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { nameKey } from "../../../grammar/names";
import { Action, DAY_RULE_NAME, Outcome, Run } from "../../api";
import { useReadOnly } from "../context";
import { Button } from "../controls";
import { plainText } from "../markdown";
import { FinishedRun, LooseRoll } from "./finished-run";
import { useFormsHere } from "./one-form";
import { OpenRunView } from "./open-run";
import { RunController, useRunController } from "./run-controller";
import { RunError } from "./run-error";
import { RedoButton, runTitle } from "./undo-buttons";

/** How far back to look for the last story of a note's buttons. */
const RECALLED_RUNS = 20;

const actionKey = (action: Action | undefined): string | undefined =>
  action && "source" in action
    ? [action.is, nameKey(action.source), "it" in action && action.it?.name].map((part) => part || "").join(" ")
    : JSON.stringify(action);

const isAtWait = (outcome: Outcome): boolean => outcome.status === "paused" && outcome.pause.is === "wait";

interface ResultsProps {
  controller: RunController;
  /** Runs of these actions are shown here wherever they were started, also after a restart. */
  actions: Action[];
  /** Finished ones are too, and not only those that wait. */
  recall?: boolean;
}

/** The forms, stories and errors of the runs that were started through a controller. */
export function RunResults({ controller, actions, recall }: ResultsProps): VNode {
  const { core, history, state, campaign } = controller;
  const keys = actions.map(actionKey);
  const playing = core.campaigns.playing(campaign);
  const suits = (party: string | null, action?: Action): boolean =>
    party === playing && keys.includes(actionKey(action));
  // Hide another party's story, unless its run has just switched to this party.
  const belongs = (run: Run): boolean =>
    (run.id === state.runId && (run.party === playing || run.id === (history.undoable() ?? run).id)) ||
    (!!recall && suits(run.party, run.script?.action));
  // A day can be played by another rule than its own, so Roll day shows whatever its party is in the middle of.
  const isDayDesk = keys.includes(actionKey({ is: "run", source: DAY_RULE_NAME }));
  const open = core.play
    .paused(campaign)
    .filter(
      ({ id, outcome, run }) =>
        controller.holds(id) ||
        suits(outcome.party, outcome.script.action) ||
        (isDayDesk && outcome.party === playing && (!!run || isAtWait(outcome)))
    );
  const here = useFormsHere(controller, open, isDayDesk);
  const idle = !open.length && !state.loose && (recall || !!state.runId);
  const last = idle ? history.runs({ limit: RECALLED_RUNS }).find(belongs) : undefined;
  // The story under a card's lesser button would otherwise stand there for the rest of the evening.
  const isPast = !recall && last?.kind === "run" && last.id !== history.lastPlayed()?.id;
  const undone = idle ? history.redoable() : undefined;
  return (
    <Fragment>
      {open.map((each) =>
        here.includes(each) ? (
          <OpenRunView key={each.id} open={each} controller={controller} />
        ) : (
          isDayDesk && (
            <div key={each.id} class="wm-row wm-elsewhere">
              <span class="wm-muted">Day {each.outcome.day} is waiting elsewhere in this note.</span>
              <Button look="quiet" onClick={() => controller.takeUp(each.id)}>
                Show it here
              </Button>
            </div>
          )
        )
      )}
      <RunError controller={controller} />
      {state.loose && <LooseRoll outcome={state.loose} controller={controller} />}
      {undone && belongs(undone) && (
        <div class="wm-row wm-undone">
          <span class="wm-muted">Undone: {runTitle(undone)}</span>
          <RedoButton run={undone} controller={controller} />
        </div>
      )}
      {last && !isPast && last.id !== state.dismissed && <FinishedRun run={last} controller={controller} />}
    </Fragment>
  );
}

/**
 * After the GM acts here, the focus goes to whatever Enter should do next: the pause, or else the button.
 * The same block in another pane leaves the focus alone.
 */
function useNextFocus(box: RefObject<HTMLElement>, busy: boolean, atOnce: boolean): (pressed?: Element | null) => void {
  const wanted = useRef(atOnce);
  const button = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (!box.current) return;
    const { activeElement, body } = box.current.ownerDocument;
    if (busy) wanted.current ||= box.current.contains(activeElement);
    if (busy || !wanted.current) return;
    wanted.current = false;
    const dropped = activeElement === body || activeElement === box.current.closest(".wm");
    if (!atOnce && !dropped && !box.current.contains(activeElement)) return;
    const find = (selector: string): HTMLElement | null | undefined =>
      box.current?.querySelector<HTMLElement>(selector);
    const pressed = button.current?.isConnected ? (button.current as HTMLElement) : find("button");
    const latest = Array.from(box.current.querySelectorAll<HTMLElement>("form.wm-pause")).pop();
    const pause =
      find(".wm-has-default button") ??
      find(".wm-real-dice input, .wm-unanswered input, .wm-unanswered select") ??
      latest;
    if (pause) pause.focus();
    else if (!box.current.contains(activeElement)) pressed?.focus({ preventScroll: true });
  });
  return (pressed) => {
    wanted.current = true;
    if (pressed) button.current = pressed;
  };
}

interface RunButtonsProps {
  id: string;
  buttons: { label: string; action: Action }[];
  /** The note's own buttons: the first stands out, and their last story stays in view. */
  leading?: boolean;
  /** Takes the focus when first drawn. */
  focused?: boolean;
}

/** Buttons that run rules or roll, with the form, the story and Undo opening beneath them. */
export function RunButtons({ id, buttons, leading, focused = false }: RunButtonsProps): VNode | null {
  const readOnly = useReadOnly();
  const controller = useRunController(id);
  const box = useRef<HTMLDivElement>(null);
  const wantFocus = useNextFocus(box, !!controller.state.busy, focused);
  const press = (event: MouseEvent, action: Action): void => {
    wantFocus(event.currentTarget as Element);
    void controller.start(action);
  };
  // A held Enter would otherwise play day after day.
  const dropRepeats = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  };
  if (readOnly || (!buttons.length && !controller.state.runId)) return null;
  return (
    <div class="wm-stack wm-run-area" ref={box} aria-busy={controller.state.busy} onKeyDown={dropRepeats}>
      <div class="wm-row">
        {buttons.map(({ label, action }, index) => {
          const main = leading && index === 0;
          return (
            <Button
              key={label}
              look={main ? "main" : undefined}
              icon={main || action.is !== "run" ? "die" : undefined}
              once={action.is === "run"}
              onClick={(event) => press(event, action)}
            >
              {plainText(label)}
            </Button>
          );
        })}
      </div>
      <RunResults controller={controller} actions={buttons.map(({ action }) => action)} recall={leading} />
    </div>
  );
}
