import { Fragment, h, VNode } from "preact";
import {
  continueScript,
  Line,
  noteName,
  OpenRun,
  Outcome,
  Pause,
  RESTARTED,
  Script,
  skippingPauses,
  stepBack,
  withDrafts,
  withFaces,
} from "../../api";
import { Button } from "../controls";
import { KeyedForm } from "../fields/keyed-form";
import { PlaceLink } from "../link";
import { Markdown } from "../markdown";
import { Alert, ProblemView } from "../problem";
import { Changes } from "./changes";
import { Meanwhile, runNote, RunFrame } from "./finished-run";
import { PauseButtons } from "./pause-buttons";
import { Questions } from "./questions";
import { RealDice } from "./real-dice";
import { hasBegun, RunController } from "./run-controller";
import { SkipButton, SkipKey } from "./skip-pauses";
import { Story } from "./story";

interface OpenRunProps {
  open: OpenRun;
  controller: RunController;
}

const blocks = (pause: Pause): boolean =>
  pause.is === "form" &&
  (!!pause.objection || pause.questions.some(({ answer, fault }) => answer === undefined || fault));

const resume = ({ open, controller }: OpenRunProps, script: Script): Promise<void> =>
  controller.attempt((how) => controller.core.play.resume(controller.campaign, open.id, script, how));

const abandon = ({ open, controller }: OpenRunProps): Promise<void> =>
  controller.attempt((how) => controller.core.play.abandon(controller.campaign, open.id, how));

function BackButton(props: OpenRunProps): VNode | null {
  const { script } = props.open.outcome;
  if (!script.stops.length) return null;
  return (
    <Button look="quiet" icon="back" once onClick={() => resume(props, stepBack(script))}>
      Back
    </Button>
  );
}

function PauseView(props: OpenRunProps & { pause: Pause }): VNode {
  const { open, controller, pause } = props;
  // A key may come before the redraw for the last one, so each step starts from the run as it stands now.
  const current = (): Outcome =>
    (controller.core.play.paused(controller.campaign).find(({ id }) => id === open.id) ?? open).outcome;
  const goOn = (change = (script: Script) => script): void => {
    const now = current();
    if (now.status === "paused" && now.pause.is === pause.is && !blocks(now.pause))
      void resume(props, change(continueScript(now.script, now.pause)));
  };
  const buttons = (skip?: () => void): VNode => (
    <div class="wm-row">
      <Button look="main" once disabled={blocks(pause)}>
        {pause.is === "form" && !open.outcome.script.stops.length ? "Go" : "Go on"} <kbd>↵</kbd>
      </Button>
      {skip && <SkipButton onSkip={skip} />}
      <BackButton {...props} />
    </div>
  );
  if (pause.is === "dice")
    return (
      <RealDice
        key={pause.key}
        id={`${open.id} ${pause.key}`}
        rolls={pause.rolls}
        onFaces={(faces, then = (script) => script) => goOn((script) => then(withFaces(script, faces)))}
        buttons={buttons}
      />
    );
  const skip = pause.is === "wait" ? () => goOn(skippingPauses) : undefined;
  return (
    <SkipKey onSkip={skip}>
      <KeyedForm
        class="wm-stack wm-pause"
        onSubmit={goOn}
        onEscape={hasBegun(open.outcome) ? undefined : () => abandon(props)}
      >
        {pause.is === "form" && (
          <Fragment>
            <Questions
              id={open.id}
              questions={pause.questions}
              onAnswer={(key, answer) =>
                controller.core.play.draft(
                  controller.campaign,
                  open.id,
                  withDrafts(current().script, { [key]: answer })
                )
              }
            />
            {pause.objection && <Alert kind="Not like this" mild message={<Markdown text={pause.objection} />} />}
          </Fragment>
        )}
        {buttons(skip)}
      </KeyedForm>
      {pause.is === "wait" && <PauseButtons {...props} />}
    </SkipKey>
  );
}

/** A run that waits for the GM: its story so far, and the form, the dice or the word that it needs. */
export function OpenRunView(props: OpenRunProps): VNode {
  const { open, controller } = props;
  const { outcome } = open;
  const { script, diverged } = outcome;
  const id = `${controller.id} ${script.seed}`;
  const begun = hasBegun(outcome);
  // A phase that has only just begun has no lines in the story yet, and heads the pause.
  const lastLine: Line | undefined = outcome.lines[outcome.lines.length - 1];
  const tools = (
    <Button look="quiet" icon="close" onClick={() => abandon(props)}>
      {begun ? "Abandon" : "Cancel"}
    </Button>
  );

  return (
    <RunFrame state="open" title={`Day ${outcome.day}`} note={runNote(controller, outcome)} tools={tools}>
      <Story
        id={id}
        lines={outcome.lines}
        overrule={(change) => resume(props, change(script))}
        allSecret={script.action.is !== "run"}
      />
      {open.restarted && <Alert kind="This run starts again" mild message={RESTARTED} />}
      {diverged && (
        <Alert
          kind="The rules have changed"
          mild
          message={
            <Fragment>
              This run now takes another path from{" "}
              <PlaceLink place={diverged}>
                {noteName(diverged.path)}, line {diverged.line}
              </PlaceLink>
              .
            </Fragment>
          }
        />
      )}
      {begun && outcome.status === "paused" && outcome.pause.is === "wait" && (
        <Changes
          id={id}
          changes={[...(open.run?.changes ?? []), ...outcome.changes].filter((change) => !change.quiet)}
        />
      )}
      <Meanwhile runs={open.meanwhile} controller={controller} />
      {lastLine?.tone === "phase" && (
        <div class="wm-caption wm-phase-begun">
          <Markdown text={lastLine.text} />
        </div>
      )}
      {outcome.status === "paused" ? (
        <PauseView {...props} pause={outcome.pause} />
      ) : (
        <Fragment>
          {outcome.status !== "done" && <ProblemView problem={outcome.problem} />}
          <div class="wm-row">
            {outcome.status === "done" && (
              <Button look="main" onClick={() => resume(props, script)}>
                Finish
              </Button>
            )}
            <BackButton {...props} />
          </div>
        </Fragment>
      )}
    </RunFrame>
  );
}
