import { ComponentChildren, Fragment, h, VNode } from "preact";
import type { Outcome, Run } from "../../api";
import { joined } from "../../common/wording";
import { Button } from "../controls";
import { Link } from "../link";
import { plainText } from "../markdown";
import { Changes } from "./changes";
import type { Overrule } from "./roll-line";
import type { RunController } from "./run-controller";
import { Story } from "./story";
import { UndoButton } from "./undo-buttons";

/** What stands beside a run's day: what it is unless it is the day itself, whose it is among several parties, and the date. */
export const runNote = ({ core, campaign }: RunController, run: Pick<Run, "label" | "party" | "date">): string =>
  [
    run.label !== core.cards.dayButton(campaign)?.label && plainText(run.label),
    core.campaigns.parties(campaign).length > 1 && run.party,
    run.date,
  ]
    .filter(Boolean)
    .join(" · ");

/** The frame around a run: what it is, and the buttons that belong to the whole of it. */
export function RunFrame(props: {
  title: ComponentChildren;
  note?: string;
  tools: ComponentChildren;
  state: string;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="wm-card wm-sheet" data-state={props.state}>
      <header class="wm-sheet-head">
        <div>
          <strong>{props.title}</strong> <span class="wm-muted">{props.note}</span>
        </div>
        <div class="wm-sheet-tools">{props.tools}</div>
      </header>
      {props.children}
    </section>
  );
}

/** Only the last run can be overruled, since later runs depend on its results. */
export function FinishedStory({ run, controller }: { run: Run; controller: RunController }): VNode {
  const { script } = run;
  const overrule: Overrule | undefined =
    script && !run.waiting && controller.history.lastPlayed()?.id === run.id
      ? (change) =>
          controller.attempt((how) => controller.core.play.amend(controller.campaign, run.id, change(script), how))
      : undefined;
  const id = `${controller.id} ${script?.seed ?? run.id}`;
  return (
    <Fragment>
      <Story id={id} lines={run.lines} overrule={overrule} allSecret={run.kind !== "run"} />
      <Changes id={id} changes={run.changes} />
    </Fragment>
  );
}

export function FinishedRun({ run, controller }: { run: Run; controller: RunController }): VNode {
  const undoable = controller.history.undoable();
  const canUndo = [undoable, controller.history.lastPlayed()].some((each) => each?.id === run.id);
  const inside = canUndo ? controller.history.playedInside(run.id) : [];
  const tools = (
    <Fragment>
      {canUndo && <UndoButton run={run} controller={controller} />}
      <Button look="quiet" icon="close" label="Put away" onClick={() => controller.update({ dismissed: run.id })} />
    </Fragment>
  );
  return (
    <RunFrame
      state="done"
      title={<Link to={run.path}>Day {run.day}</Link>}
      note={runNote(controller, run)}
      tools={tools}
    >
      <FinishedStory run={run} controller={controller} />
      {inside.length > 0 && (
        <div class="wm-muted wm-inside">
          Undo also takes back {joined(inside.map(({ label }) => `“${plainText(label)}”`))}.
        </div>
      )}
      {undoable && undoable.id !== run.id && undoable.kind !== "run" && (
        <div>
          <UndoButton run={undoable} controller={controller} named />
        </div>
      )}
    </RunFrame>
  );
}

/** The rules that have been run in the pause where a run waits. */
export function Meanwhile({ runs, controller }: { runs: Run[]; controller: RunController }): VNode {
  const last = controller.history.lastPlayed();
  return (
    <Fragment>
      {runs
        .filter(({ waiting }) => !waiting)
        .map((run) => (
          <div key={run.id} class="wm-stack wm-meanwhile">
            <div class="wm-row">
              <span class="wm-caption">Meanwhile: {plainText(run.label)}</span>
              {run.id === last?.id && <UndoButton run={run} controller={controller} />}
            </div>
            <FinishedStory run={run} controller={controller} />
          </div>
        ))}
    </Fragment>
  );
}

/** A roll that changed nothing. It stays until the next one, and goes into the journal only if the GM says so. */
export function LooseRoll({ outcome, controller }: { outcome: Outcome; controller: RunController }): VNode {
  const tools = (
    <Fragment>
      <Button
        look="quiet"
        icon="book"
        onClick={() => controller.attempt(() => controller.core.play.addToJournal(controller.campaign, outcome))}
      >
        Add to journal
      </Button>
      <Button look="quiet" icon="close" label="Put away" onClick={() => controller.update({ loose: undefined })} />
    </Fragment>
  );
  const told = outcome.lines.some((line) => line.tone === "say");
  const text = outcome.status === "done" ? outcome.text : "";
  const result = { tone: "say", text, secret: true, party: outcome.party } as const;
  return (
    <RunFrame state="loose" title="Result" tools={tools}>
      <Story
        id={controller.id}
        lines={told ? outcome.lines : [...outcome.lines, result]}
        overrule={(change) => controller.replayLoose(change(outcome.script))}
        allSecret
      />
    </RunFrame>
  );
}
