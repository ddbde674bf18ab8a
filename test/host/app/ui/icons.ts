import type * as api from "obsidian";
import { isModern } from "../core/profile";

const added = new Map<string, string>();

// Simple stand-ins for the app's icons, as path data on a 24 by 24 grid.
const SHAPES = new Map(
  Object.entries({
    "align-left": "M4 6h16M4 12h10M4 18h13",
    "book-open": "M12 7L9 4H3v14h6l3 3 3-3h6V4h-6zv14",
    check: "M4 13l5 5L20 7",
    "chevron-down": "M6 9l6 7 6-7",
    "chevron-right": "M9 6l7 6-7 6",
    code: "M8 7l-5 5 5 5M16 7l5 5-5 5",
    dice: "M4 4h16v16H4zM8 8h.1M16 8h.1M12 12h.1M8 16h.1M16 16h.1",
    document: "M5 3h9l5 5v13H5zM14 3v5h5",
    folder: "M3 5h6l2 3h10v12H3z",
    hash: "M5 9h15M4 15h15M10 4L8 20M16 4l-2 16",
    list: "M4 6h.1M4 12h.1M4 18h.1M9 6h11M9 12h11M9 18h11",
    map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
    "more-vertical": "M12 5v.5M12 12v.5M12 19v.5",
    pencil: "M4 20l1-5L16 4l4 4L9 19z",
    settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
    sidebar: "M4 4h16v16H4zM10 4v16",
    terminal: "M5 6l6 6-6 6M13 19h7",
    x: "M6 6l12 12M6 18L18 6",
  })
);
const OTHER_SHAPE = "M12 3l8 4.5v9L12 21l-8-4.5v-9z";

export const addIcon: typeof api.addIcon = (id, content) => void added.set(id, content);

export const setIcon: typeof api.setIcon = (parent, id, size = isModern ? 18 : 16) => {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const box = added.has(id) ? "0 0 100 100" : "0 0 24 24";
  svg.setAttrs({ viewBox: box, width: size, height: size, class: isModern ? `svg-icon lucide-${id}` : id });
  svg.innerHTML =
    added.get(id) ??
    `<path d="${
      SHAPES.get(id) ?? OTHER_SHAPE
    }" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>`;
  parent.replaceChildren(...(id ? [svg] : []));
};

export function iconButton(
  parent: HTMLElement,
  cls: string,
  icon: string,
  label: string,
  click: (event: MouseEvent) => unknown
) {
  const button = parent.createDiv({ cls: `clickable-icon ${cls}`, attr: { "aria-label": label } });
  setIcon(button, icon, 18);
  button.onClickEvent(click);
  return button;
}
