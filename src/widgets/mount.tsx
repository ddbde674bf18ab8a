import { ComponentChildren, Fragment, h, render, VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { logBug } from "../common/bugs";
import { Context, WidgetContext } from "./context";
import { Button } from "./controls";
import { keepFocus } from "./keep-focus";

/** Keeps a bug in one widget from taking the others with it. */
export function Contained({ children }: { children: ComponentChildren }): VNode {
  const [error, retry] = useErrorBoundary(logBug);
  if (!error) return <Fragment>{children}</Fragment>;
  return (
    <span class="wm-crash" role="alert">
      Wildmarch could not draw this: {String(error)} <Button onClick={retry}>Try again</Button>
    </span>
  );
}

/** Inside a callout in Live Preview, a click that reaches the editor swaps the widget for its source. */
function keepClick(event: MouseEvent): void {
  const target = event.target as Element;
  if (target.closest("a, button, input, select, textarea, label, canvas, form")) event.stopPropagation();
}

/** Draws a widget in `element`. Returns a function that unmounts it. */
export function mountWidget(element: HTMLElement, context: WidgetContext, widget: VNode): () => void {
  element.classList.add("wm");
  const releaseFocus = keepFocus(element);
  element.addEventListener("click", keepClick);
  const draw = (path: string): void =>
    render(
      <Context.Provider value={{ ...context, path }}>
        <Contained>{widget}</Contained>
      </Context.Provider>,
      element
    );
  draw(context.path);
  // The app does not draw a note afresh when it is renamed or moved.
  const stopFollowing = context.app.followPath(context.path, draw);
  return () => {
    stopFollowing();
    render(null, element);
    element.removeEventListener("click", keepClick);
    releaseFocus();
    element.classList.remove("wm");
  };
}
