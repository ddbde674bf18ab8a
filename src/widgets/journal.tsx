import { Fragment, h, VNode } from "preact";
import { useState } from "preact/hooks";
import { changeText, Line, Run } from "../api";
import { useCampaign, useCore, useWidget } from "./context";
import { Button, Card, Fold } from "./controls";
import { Link } from "./link";
import { plainText } from "./markdown";
import { FinishedStory } from "./run/finished-run";
import { OpenRunView } from "./run/open-run";
import { useRunController } from "./run/run-controller";
import { RunError } from "./run/run-error";
import { RedoButton, UndoButton } from "./run/undo-buttons";

const PAGE = 6;

/** The lines from the first that names the hex up to the one that names the next hex entered, or else all of them. */
function linesIn(hex: string, said: Line[], moves: Run["moves"]): Line[] {
  const later = moves.slice(moves.findIndex((move) => move.hex === hex) + 1).filter((move) => move.hex !== hex);
  const stay = said.slice(
    Math.max(
      0,
      said.findIndex(({ text }) => text.includes(hex))
    )
  );
  const left = stay.findIndex(({ text }) => later.some((move) => text.includes(move.hex)));
  return left > 0 ? stay.slice(0, left) : stay;
}

/** Where the run led, and what stood out in it: its pauses and lines that open in bold, or else its first lines. */
function gistOf({ lines, moves, label, changes }: Run, hex?: string): string[] {
  const all = lines.filter(({ tone, text }) => text && (tone === "say" || tone === "pause"));
  const said = hex ? linesIn(hex, all, moves) : all;
  const notable = said.filter(({ tone, text }) => tone === "pause" || /^\*\*[^*]+:\*\*/.test(text));
  const told = (notable.length ? notable : said).slice(0, 3).map(({ text }) => text);
  const changed = changes.slice(0, 3).map(changeText);
  const led = !moves.length ? [label] : hex ? [] : [`to ${moves[moves.length - 1].hex}`];
  return [...led, ...(told.length ? told : changed)].map(plainText);
}

function Entry({ id, run, hex, withParty }: { id: string; run: Run; hex?: string; withParty: boolean }): VNode {
  const { app } = useWidget();
  const controller = useRunController(id);
  const summary = (
    <Fragment>
      <strong>Day {run.day}</strong>
      <span class="wm-entry-gist">{[withParty && run.party, ...gistOf(run, hex)].filter(Boolean).join(" · ")}</span>
    </Fragment>
  );
  return (
    <div class="wm-entry">
      <Fold id={`${id} ${run.script?.seed ?? run.id}`} summary={summary}>
        <div class="wm-stack">
          <FinishedStory run={run} controller={controller} />
          <div class="wm-muted">
            <Link to={run.path}>Open in the journal</Link> · played {app.realDate(run.played)}
          </div>
        </div>
      </Fold>
    </div>
  );
}

/** Runs, newest first, each a line that opens into its story. With `hex`, only what was played there. */
export function Entries({ id, hex }: { id: string; hex?: string }): VNode {
  const core = useCore();
  const campaign = useCampaign();
  const [limit, setLimit] = useState(PAGE);
  const runs = core.play.history(campaign).runs({ hex, kind: hex ? "run" : undefined, limit: limit + 1 });
  return (
    <div class="wm-entries">
      {runs.slice(0, limit).map((run) => (
        <Entry key={run.id} id={id} run={run} hex={hex} withParty={core.campaigns.parties(campaign).length > 1} />
      ))}
      {runs.length > limit && (
        <Button look="quiet" onClick={() => setLimit(limit * 4)}>
          Earlier
        </Button>
      )}
    </div>
  );
}

export function Journal({ id }: { id: string }): VNode {
  const controller = useRunController(id);
  const { history } = controller;
  const undoable = history.undoable();
  const redoable = history.redoable();
  const waiting = controller.core.play.paused(controller.campaign);
  return (
    <Card kind="journal" title={controller.core.campaigns.name(controller.campaign)}>
      {waiting.map((open) => (
        <Fold key={open.id} id={`${id} ${open.id}`} summary={`Not finished: ${plainText(open.outcome.label)}`}>
          <OpenRunView open={open} controller={controller} />
        </Fold>
      ))}
      {history.runs({ limit: 1 }).length ? <Entries id={id} /> : <div class="wm-muted">Nothing has happened yet.</div>}
      {(undoable || redoable) && (
        <div class="wm-row">
          {undoable && <UndoButton run={undoable} controller={controller} named />}
          {redoable && <RedoButton run={redoable} controller={controller} named />}
        </div>
      )}
      <RunError controller={controller} />
    </Card>
  );
}
