import { h, VNode } from "preact";
import type { Shown } from "../api";
import { useViews } from "./context";
import { Fold } from "./controls";
import { Markdown } from "./markdown";
import { Contained } from "./mount";

interface LabelledProps {
  id: string;
  label?: string;
  folded?: boolean;
  shown: Shown;
}

export function Labelled({ id, label, folded, shown }: LabelledProps): VNode {
  const views = useViews();
  const view = (
    <Contained>
      <views.Shown shown={shown} id={id} />
    </Contained>
  );
  if (folded)
    return (
      <Fold
        id={id}
        summary={
          <span>
            <Markdown text={label ?? (shown.is === "text" ? "more" : shown.is)} />
          </span>
        }
      >
        {view}
      </Fold>
    );
  return (
    <div class="wm-shown" data-shown={shown.is}>
      {label && (
        <span class="wm-shown-label wm-muted">
          <Markdown text={label} />
        </span>
      )}
      {view}
    </div>
  );
}
