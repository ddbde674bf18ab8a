import { ComponentChildren, h, VNode } from "preact";
import type { Place } from "../api";
import { useWidget } from "./context";

const wantsNewPane = (event: MouseEvent): boolean => event.ctrlKey || event.metaKey || event.button === 1;

/** The app handles links only inside notes, so ours are handled here, wherever they stand. */
function handled(work: (event: MouseEvent) => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.button > 1) return;
    event.preventDefault();
    event.stopPropagation();
    work(event);
  };
}

/** `to` is what would stand in `[[ ]]`, or a path. */
export function Link({ to, children }: { to: string; children: ComponentChildren }): VNode {
  const { app, path } = useWidget();
  const open = handled((event) => app.openLink(to, path, wantsNewPane(event)));
  const preview = (event: MouseEvent): void => {
    event.stopPropagation();
    app.previewLink(event, event.currentTarget as HTMLElement, to, path);
  };
  return (
    <a class="internal-link" href={to} data-href={to} {...{ onClick: open, onAuxClick: open }} onMouseOver={preview}>
      {children}
    </a>
  );
}

/** Looks like a link. An `unresolved` one is faded, as the app fades links to notes that do not exist yet. */
export function ActionLink(props: { onClick(): void; unresolved?: boolean; children: ComponentChildren }): VNode {
  return (
    <a class={props.unresolved ? "wm-link wm-unresolved" : "wm-link"} href="#" onClick={handled(props.onClick)}>
      {props.children}
    </a>
  );
}

export function PlaceLink({ place, children }: { place: Place; children: ComponentChildren }): VNode {
  const { app } = useWidget();
  return <ActionLink onClick={() => app.openPlace(place)}>{children}</ActionLink>;
}
