import { h, VNode } from "preact";

// Drawn here because the app's icon names differ between versions. Each is one stroked path on a 16-unit square.
const ICONS = {
  die: "M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM5.2 5.2h.1M10.7 5.2h.1M8 8h.1M5.2 10.8h.1M10.7 10.8h.1",
  undo: "M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7",
  redo: "m10.5 3 3 3-3 3m3-3h-7a3.5 3.5 0 0 0 0 7H9",
  again: "M13.5 8A5.5 5.5 0 1 1 8 2.5c2 0 3.5 1 5.5 3m0-3v3h-3",
  fold: "m6 4 4 4-4 4",
  back: "M13 8H3m4-4L3 8l4 4",
  close: "m4 4 8 8m0-8-8 8",
  check: "m3 8.5 3.2 3.2L13 4.5",
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
  secret: "M4.5 7.5h7a1 1 0 0 1 1 1v4a1 1 0 0 1-1 1h-7a1 1 0 0 1-1-1v-4a1 1 0 0 1 1-1zm1 0V5a2.5 2.5 0 0 1 5 0v2.5",
  flag: "M3.5 14V2.5h9l-2 3 2 3h-9",
  warning: "M8 2 1.5 13.5h13zm0 4.5v3m0 2h.01",
  pause: "M5.5 3.5v9m5-9v9",
  place: "M8 14s4.5-4 4.5-7.5a4.5 4.5 0 0 0-9 0C3.5 10 8 14 8 14zm0-7.5h.01",
  hex: "M4.75 2.5h6.5L14.5 8l-3.25 5.5h-6.5L1.5 8z",
  clock: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zm0 3v3l2 1.5",
  book: "M3 12.5v-9A1.5 1.5 0 0 1 4.5 2H13v12H4.5a1.5 1.5 0 0 1 0-3H13",
  pen: "m2.5 13.5.7-3.2L11 2.5 13.5 5l-7.8 7.8z",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`wm-icon wm-icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
