import { ComponentChildren, h, VNode } from "preact";
import { useMemo } from "preact/hooks";

let groupsDrawn = 0;

/** Controls that share a name for screen readers. The app would show an `aria-label` as a tooltip over all of them. */
export function Group(props: { label: string; class: string; children: ComponentChildren }): VNode {
  const id = useMemo(() => `wm-group-${++groupsDrawn}`, []);
  return (
    <div class={props.class} role="group" aria-labelledby={id}>
      {props.children}
      <span id={id} hidden>
        {props.label}
      </span>
    </div>
  );
}
