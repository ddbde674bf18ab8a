import { ComponentChildren, h, VNode } from "preact";
import { useRemembered } from "./context";
import { Icon, IconName } from "./icon";
import { uiKeys } from "./ui-state-store";

const foldKey = uiKeys<boolean>();

export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(" ");

interface ButtonProps {
  /** Without it, the button submits its form. */
  onClick?: (event: MouseEvent) => void;
  look?: "main" | "quiet";
  icon?: IconName;
  /** The name of a button that shows only its icon. The app also makes it the tooltip. */
  label?: string;
  disabled?: boolean;
  /** The second click of a double click does nothing. */
  once?: boolean;
  /** Left out of the tab order, because a key does the same. */
  untabbed?: boolean;
  children?: ComponentChildren;
}

export function Button({ onClick, look, icon, label, disabled, once, untabbed, children }: ButtonProps): VNode {
  const click = (event: MouseEvent): void => (once && event.detail > 1 ? event.preventDefault() : onClick?.(event));
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={classes("wm-button", look && `wm-${look}`, look === "main" && "mod-cta", !children && "wm-icon-only")}
      aria-label={label}
      disabled={disabled}
      tabIndex={untabbed ? -1 : undefined}
      onClick={click}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface FoldProps {
  /** Names the fold, so that it stays open when the app redraws the block. */
  id: string;
  summary: ComponentChildren;
  open?: boolean;
  children: ComponentChildren;
}

/** Its children are not drawn until it is open. */
export function Fold({ id, summary, open: initial = false, children }: FoldProps): VNode {
  const [open, setOpen] = useRemembered(foldKey(id), initial);
  return (
    <div class="wm-fold">
      <button type="button" class="wm-bare wm-fold-summary" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name="fold" />
        {summary}
      </button>
      {open && <div class="wm-fold-body">{children}</div>}
    </div>
  );
}

interface CardProps {
  /** The small word above the title: "party", "table". */
  kind: string;
  title: ComponentChildren;
  /** Stands at the far end of the heading. */
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

export function Card({ kind, title, aside, children }: CardProps): VNode {
  return (
    <section class="wm-card" data-kind={kind}>
      <header class="wm-card-head">
        <div class="wm-card-name">
          <div class="wm-caption">{kind}</div>
          <div class="wm-title">{title}</div>
        </div>
        {aside && <div class="wm-card-aside">{aside}</div>}
      </header>
      {children}
    </section>
  );
}

export function Tag({ icon, children }: { icon?: IconName; children: ComponentChildren }): VNode {
  return (
    <span class="wm-tag">
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}
