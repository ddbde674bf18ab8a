import { h, VNode } from "preact";
import { useState } from "preact/hooks";
import { Mismatch, noteName, Result } from "../../api";
import { useCampaign, useWidget } from "../context";
import { Button } from "../controls";
import { PlaceLink } from "../link";
import { useFirst } from "../more";
import { Alert } from "../problem";
import { tellResult } from "./run-controller";

/** Home notes that do not match the journal, and the two ways to settle them. It acts on just those that it lists. */
export function Mismatches({ mismatches }: { mismatches: Mismatch[] }): VNode | null {
  const { app } = useWidget();
  const campaign = useCampaign();
  const [busy, setBusy] = useState(false);
  const [shown, more] = useFirst(mismatches, 5);
  if (!mismatches.length) return null;
  const paths = mismatches.map(({ path }) => path);
  const settle = async (work: () => Promise<Result>): Promise<void> => {
    if (busy) return;
    setBusy(true);
    tellResult(app, await work());
    setBusy(false);
  };
  return (
    <div class="wm-mismatches" aria-busy={busy}>
      <Alert kind="Out of step" message="Nothing can be played until the notes and the journal agree.">
        {shown.map(({ problem }) => (
          <div>
            {problem.message} <PlaceLink place={problem}>Open {noteName(problem.path)}</PlaceLink>
          </div>
        ))}
        {more}
        <div class="wm-row">
          <Button onClick={() => settle(() => app.core.play.restoreHomes(campaign, paths))}>
            Restore from the journal
          </Button>
          <Button onClick={() => settle(() => app.core.play.keepHomes(campaign, paths))}>Keep as it is</Button>
        </div>
      </Alert>
    </div>
  );
}
