import { h, VNode } from "preact";
import { useChanges, useWidget } from "./context";

/** Draws nothing of a campaign until its notes have been read. */
export function WhenReady({ draw }: { draw(): VNode }): VNode {
  const { core } = useWidget().app;
  useChanges(core.notes);
  return core.notes.isReady() ? draw() : <div class="wm-muted wm-waiting">Reading the campaign…</div>;
}
