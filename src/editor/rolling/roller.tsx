import { Fragment, h, VNode } from "preact";
import type { Line } from "../../engine/outcome";
import type { Action } from "../../engine/script";
import { useRemembered } from "../../widgets/context";
import { Button } from "../../widgets/controls";
import { Markdown } from "../../widgets/markdown";
import { Desk, useDesk } from "../../widgets/run/desk";
import { DeskResults } from "../../widgets/run/run-buttons";
import "./rolling.css";

const said = (lines: Line[]): string =>
  lines
    .filter(({ tone }) => tone === "say")
    .map(({ text }) => text)
    .join(" ");

/** What the last roll at a desk gave, as one line of Markdown. A roll that used up a row is a run. */
export function resultAt({ state: { loose, runId }, history }: Desk): string | undefined {
  if (loose) return said(loose.lines) || (loose.status === "done" ? loose.text : undefined);
  const run = runId ? history.find(runId) : undefined;
  return run?.state === "done" ? said(run.lines) : undefined;
}

/** Rolls what the notes say at this moment, typing that is not saved yet included. */
export async function rollFresh(desk: Desk, actionNow: () => Action | undefined): Promise<void> {
  await desk.session.refresh();
  const action = actionNow();
  if (action) await desk.start(action);
}

interface RollerProps {
  id: string;
  label: string;
  /** Asked at the click, since a table may have moved. */
  action(): Action | undefined;
  /** Absent where the place in the note is not known. */
  write?(result: string): void;
}

/** A die within a line of text. Its result stands beside it, and opens to show the dice. */
export function Roller({ id, label, action, write }: RollerProps): VNode {
  const desk = useDesk(id);
  const [open, setOpen] = useRemembered(`open ${id}`, false);
  const { loose } = desk.state;
  const result = resultAt(desk);
  const toJournal = (): unknown => loose && desk.attempt(() => desk.session.addToJournal(desk.campaign, loose));
  const brief = !!result && !open && !desk.state.setback;
  return (
    <Fragment>
      <Button icon="die" onClick={() => rollFresh(desk, action)}>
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
        <span class="wm-rolled-tools">
          {write && <Button look="quiet" icon="pen" label="Write into the note" onClick={() => write(result)} />}
          {loose && <Button look="quiet" icon="book" label="Add to journal" onClick={toJournal} />}
          <Button
            look="quiet"
            icon="fold"
            label={open ? "Hide the dice" : "Show the dice"}
            onClick={() => setOpen(!open)}
          />
        </span>
      )}
      {!brief && (
        <div class="wm-stack wm-inline-results">
          <DeskResults desk={desk} actions={[]} />
        </div>
      )}
    </Fragment>
  );
}
