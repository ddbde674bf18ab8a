import { createElement, icons } from "lucide";
import type * as api from "obsidian";
import { isModern } from "../core/profile";

const added = new Map<string, string>();

// The app's own older names, which still work beside Lucide's.
const OLD_NAMES = new Map(
  Object.entries({
    dice: "dice-5",
    document: "file",
    documents: "files",
    gear: "settings",
    cross: "x",
    checkmark: "check",
    reset: "rotate-ccw",
    trash: "trash-2",
    "magnifying-glass": "search",
    "vertical-three-dots": "more-vertical",
    "right-triangle": "chevron-right",
    "left-arrow": "chevron-left",
    "right-arrow": "chevron-right",
  })
);

function lucideIcon(id: string): Element | undefined {
  const name = (OLD_NAMES.get(id) ?? id.replace(/^lucide-/, "")).replace(/(?:^|-)(.)/g, (_, letter) =>
    letter.toUpperCase()
  );
  return name in icons ? createElement(icons[name as keyof typeof icons]) : undefined;
}

function addedIcon(id: string): Element | undefined {
  const content = added.get(id);
  if (content === undefined) return undefined;
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttr("viewBox", "0 0 100 100");
  svg.innerHTML = content;
  return svg;
}

export const addIcon: typeof api.addIcon = (id, content) => void added.set(id, content);

/** As in the app, an unknown name draws nothing. */
export const setIcon: typeof api.setIcon = (parent, id, size = isModern ? 18 : 16) => {
  const svg = addedIcon(id) ?? lucideIcon(id);
  svg?.setAttrs({ width: size, height: size, class: isModern ? `svg-icon lucide-${id}` : id });
  parent.replaceChildren(...(svg ? [svg] : []));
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
