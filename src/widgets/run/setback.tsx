import { h, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { noteName } from "../../language/notes/note-source";
import { Button } from "../controls";
import { PlaceLink } from "../link";
import { Markdown } from "../markdown";
import { Alert, ProblemView } from "../problem";
import { Desk, DeskState, useDesk } from "./desk";
import { Mismatches } from "./mismatches";

function Reason({
  desk,
  setback: { result, work },
}: {
  desk: Desk;
  setback: NonNullable<DeskState["setback"]>;
}): VNode {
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
            {work && <Button onClick={() => desk.attempt(work, true)}>Keep my edits and do the rest</Button>}
            <Button look="quiet" onClick={() => desk.update({ setback: undefined })}>
              Leave it
            </Button>
          </div>
        </Alert>
      );
    case "mismatch":
      return <Mismatches mismatches={desk.session.mismatches(desk.campaign)} />;
    case "interrupted":
      return <Alert kind="Not finished" message={result.message} />;
    default:
      return <Alert kind="Not done" mild message={<Markdown text={result.message} />} />;
  }
}

/** Why the last thing tried at a desk did not happen. */
export function Setback({ desk }: { desk: Desk }): VNode | null {
  const { setback } = desk.state;
  // The notes can be mended from any card, or by sync, and the refusal is then out of date.
  const mended = setback?.result.status === "mismatch" && !desk.session.mismatches(desk.campaign).length;
  useEffect(() => void (mended && desk.update({ setback: undefined })), [mended]);
  if (!setback || mended) return null;
  return (
    <div class="wm-setback" role="alert">
      <Reason desk={desk} setback={setback} />
      <Button look="quiet" icon="close" label="Dismiss" onClick={() => desk.update({ setback: undefined })} />
    </div>
  );
}

/** For work that a command began, which has no button to stand beside. */
export function SetbackAlone({ id, onSettled }: { id: string; onSettled(): void }): VNode {
  const desk = useDesk(id);
  const settled = !desk.state.setback && !desk.state.busy;
  useEffect(() => void (settled && onSettled()), [settled]);
  return <Setback desk={desk} />;
}
