import { h, VNode } from "preact";
import type { OpenRun } from "../../api";
import { Button } from "../controls";
import { plainText } from "../markdown";
import { useThingCard } from "../viewpoint";
import type { RunController } from "./run-controller";

/** The `in pause` buttons of the party whose run waits. */
export function PauseButtons({ open, controller }: { open: OpenRun; controller: RunController }): VNode | null {
  const party = useThingCard({ kind: "party", name: open.outcome.party ?? "" });
  const buttons = party?.pauseButtons.flatMap((line) => (line.is === "button" ? line : [])) ?? [];
  return buttons.length ? (
    <div class="wm-row wm-pause-buttons">
      {buttons.map(({ label, action }) => (
        <Button key={label} once onClick={() => controller.startInPause(open, action)}>
          {plainText(label)}
        </Button>
      ))}
      <span class="wm-muted">It is {party?.clock?.time}.</span>
    </div>
  ) : null;
}
