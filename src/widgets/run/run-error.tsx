import { createContext, h, VNode } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { noteName } from "../../api";
import { Button, classes } from "../controls";
import { PlaceLink } from "../link";
import { Markdown } from "../markdown";
import { Alert, ProblemView } from "../problem";
import { Mismatches } from "./mismatches";
import { RunController, RunControllerState, useRunController } from "./run-controller";

/** True inside a card that lists every mismatch at its top. */
export const ListsMismatches = createContext(false);

const SEE_ABOVE = "First choose “Restore from the journal” or “Keep as it is”, at the top of this card.";

function Reason({
  controller,
  runError: { result, work, decisions },
}: {
  controller: RunController;
  runError: NonNullable<RunControllerState["runError"]>;
}): VNode {
  const isListed = useContext(ListsMismatches);
  switch (result.status) {
    case "failed":
      return <ProblemView problem={result.problem} />;
    case "conflict":
      return (
        <Alert kind="Changed since" mild message="Nothing was written, because that would overwrite your own edits.">
          {result.conflicts.map((conflict) => (
            <div>
              <PlaceLink place={conflict}>{noteName(conflict.path)}</PlaceLink>: {conflict.message}
            </div>
          ))}
          <div class="wm-row">
            {work && (
              <Button onClick={() => controller.attempt(work, { ...decisions, keepEdits: true })}>
                Keep my edits and do the rest
              </Button>
            )}
            <Button look="quiet" onClick={() => controller.update({ runError: undefined })}>
              Leave it
            </Button>
          </div>
        </Alert>
      );
    case "question":
      return (
        <Alert kind={result.title} mild message={<Markdown text={result.message} />}>
          <div class={classes("wm-row", !result.choices[0].decisions.stands && "wm-has-default")}>
            {work &&
              result.choices.map((choice) => (
                <Button once onClick={() => controller.attempt(work, { ...decisions, ...choice.decisions })}>
                  {choice.label}
                </Button>
              ))}
            <Button look="quiet" onClick={() => controller.update({ runError: undefined })}>
              Not now
            </Button>
          </div>
        </Alert>
      );
    case "mismatch":
      if (isListed) return <Alert kind="Not done" mild message={SEE_ABOVE} />;
      return <Mismatches mismatches={controller.core.play.mismatches(controller.campaign)} />;
    case "interrupted":
      return <Alert kind="Not finished" message={result.message} />;
    default:
      return <Alert kind="Not done" mild message={<Markdown text={result.message} />} />;
  }
}

/** Shows why a controller's last action failed. */
export function RunError({ controller }: { controller: RunController }): VNode | null {
  const { runError } = controller.state;
  // The homes can be restored from any card, or by sync, and the error is then out of date.
  const mended = runError?.result.status === "mismatch" && !controller.core.play.mismatches(controller.campaign).length;
  useEffect(() => void (mended && controller.update({ runError: undefined })), [mended]);
  if (!runError || mended) return null;
  return (
    <div class="wm-setback" role="alert">
      <Reason controller={controller} runError={runError} />
      <Button look="quiet" icon="close" label="Dismiss" onClick={() => controller.update({ runError: undefined })} />
    </div>
  );
}

/** For work that a command began, which has no button to stand beside. */
export function RunErrorAlone({ id, onSettled }: { id: string; onSettled(): void }): VNode {
  const controller = useRunController(id);
  const settled = !controller.state.runError && !controller.state.busy;
  useEffect(() => void (settled && onSettled()), [settled]);
  return <RunError controller={controller} />;
}
