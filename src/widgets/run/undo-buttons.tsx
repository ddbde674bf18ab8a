import { h, VNode } from "preact";
import type { Run } from "../../api";
import { Button } from "../controls";
import { plainText } from "../markdown";
import type { RunController } from "./run-controller";

interface StepProps {
  run: Run;
  controller: RunController;
  /** Says which run is meant, where it is not the one in view. */
  named?: boolean;
}

export const runTitle = (run: Run): string =>
  run.kind === "run" ? `${plainText(run.label)}, day ${run.day}` : plainText(run.label);

function stepButton(verb: "undo" | "redo", word: string): (props: StepProps) => VNode {
  return ({ run, controller, named }) => (
    <Button
      look="quiet"
      icon={verb}
      once
      onClick={() =>
        controller.attempt((how) => controller.core.play[verb](controller.campaign, { ...how, id: run.id }))
      }
    >
      {named ? `${word} “${runTitle(run)}”` : word}
    </Button>
  );
}

export const UndoButton = stepButton("undo", "Undo");
export const RedoButton = stepButton("redo", "Redo");
