import { Component } from "../core/events";
import { Keymap } from "../core/keymap";
import { isPhone } from "../core/profile";
import { renderEmbed } from "../markdown/render";
import { workspace } from "./workspace";

const HOVER_DELAY = 300;

interface HoverParent {
  hoverPopover: HoverPopover | null;
}

/** Makes the internal links under `el` work. The app does so in notes and their previews, and nowhere else. */
export function handleLinks(el: HTMLElement, hoverParent: HoverParent, notePath: () => string): void {
  const target = (link: HTMLElement) => ({
    linktext: link.getAttr("data-href") ?? link.getAttr("href") ?? "",
    sourcePath: link.closest<HTMLElement>(".markdown-embed")?.dataset.sourcePath ?? notePath(),
  });
  el.on("click", "a.internal-link", (event, link) => {
    event.preventDefault();
    const { linktext, sourcePath } = target(link);
    workspace.openLinkText(linktext, sourcePath, Keymap.isModEvent(event));
  });
  el.on("mouseover", "a.internal-link", (event, targetEl) =>
    workspace.trigger("hover-link", { event, source: "preview", hoverParent, targetEl, ...target(targetEl) })
  );
}

/** Appears if the pointer rests on its target, and goes when the pointer is on neither. */
export class HoverPopover extends Component {
  readonly hoverEl = createDiv("popover hover-popover");

  constructor(private readonly parent: HoverParent, readonly targetEl: HTMLElement, waitTime = HOVER_DELAY) {
    super();
    parent.hoverPopover?.hide();
    parent.hoverPopover = this;
    this._timer = window.setInterval(() => this._follow(), waitTime);
  }

  private readonly _timer: number;

  hide() {
    clearInterval(this._timer);
    this.unload();
    this.hoverEl.detach();
    if (this.parent.hoverPopover === this) this.parent.hoverPopover = null;
  }

  private _follow() {
    if (!this.targetEl.isConnected || ![this.targetEl, this.hoverEl].some((el) => el.matches(":hover")))
      return this.hide();
    if (this._loaded) return;
    const { doc, win } = this.targetEl;
    const { left, top, bottom } = this.targetEl.getBoundingClientRect();
    doc.body.append(this.hoverEl);
    this.hoverEl.style.left = `${Math.clamp(left, 0, win.innerWidth - this.hoverEl.offsetWidth)}px`;
    if (top > win.innerHeight / 2) this.hoverEl.style.bottom = `${win.innerHeight - top + 4}px`;
    else this.hoverEl.style.top = `${bottom + 4}px`;
    this.load();
  }
}

/** The app's page preview, which answers `hover-link`. */
export function previewLink(hover: {
  hoverParent: HoverParent;
  targetEl: HTMLElement;
  linktext: string;
  sourcePath?: string;
}) {
  const { hoverParent, targetEl, linktext, sourcePath = "" } = hover;
  if (isPhone || hoverParent.hoverPopover?.targetEl === targetEl) return;
  const owner = new HoverPopover(hoverParent, targetEl);
  handleLinks(owner.hoverEl, { hoverPopover: null }, () => sourcePath);
  owner.onload = () => renderEmbed(linktext, owner.hoverEl.createDiv(), { sourcePath, owner });
}
