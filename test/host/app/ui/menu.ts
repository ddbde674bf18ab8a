import type * as api from "obsidian";
import { Component } from "../core/events";
import { keymap, Scope } from "../core/keymap";
import type { Offers } from "../core/offers";
import { setIcon } from "./icons";

export class MenuItem implements Offers<api.MenuItem> {
  readonly dom = createDiv("menu-item");
  private readonly iconEl = this.dom.createDiv("menu-item-icon");
  private readonly titleEl = this.dom.createDiv("menu-item-title");

  setTitle(title: string | DocumentFragment) {
    return this.titleEl.setText(title), this;
  }
  setIcon(icon: string | null) {
    return setIcon(this.iconEl, icon ?? "", 16), this;
  }
  setActive(active: boolean) {
    return this.dom.toggleClass("is-active", active), this;
  }
  setChecked(checked: boolean) {
    return this.setIcon(checked ? "check" : null);
  }
  setDisabled(disabled: boolean) {
    return this.dom.toggleClass("is-disabled", disabled), this;
  }
  setIsLabel(isLabel: boolean) {
    return this.dom.toggleClass("is-label", isLabel), this;
  }
  setSection(section: string) {
    return this.dom.setAttr("data-section", section), this;
  }

  onClick(callback: (event: MouseEvent) => unknown) {
    this.dom.onclick = (event) => void (this.dom.matches(".is-disabled, .is-label") || callback(event));
    return this;
  }
}

export class Menu extends Component implements Offers<api.Menu> {
  readonly dom = createDiv("menu");

  setNoIcon() {
    return this.dom.addClass("mod-no-icon"), this;
  }
  addSeparator() {
    return this.dom.createDiv("menu-separator"), this;
  }
  showAtMouseEvent(event: MouseEvent) {
    return this.showAtPosition({ x: event.clientX, y: event.clientY }, event.doc);
  }
  hide() {
    return this.unload(), this;
  }
  onHide(callback: () => unknown) {
    this.register(callback);
  }

  addItem(build: (item: MenuItem) => unknown) {
    const item = new MenuItem();
    this.dom.append(item.dom);
    build(item);
    return this;
  }

  showAtPosition({ x, y }: api.Point, doc = activeDocument) {
    if (!this.dom.firstChild) return this;
    this.load();
    doc.body.append(this.dom);
    const { offsetWidth, offsetHeight, style, win } = this.dom;
    style.left = `${Math.clamp(x + 2, 0, win.innerWidth - offsetWidth)}px`;
    style.top = `${Math.clamp(y + 2, 0, win.innerHeight - offsetHeight)}px`;
    this.registerDomEvent(this.dom, "click", () => this.hide());
    this.registerDomEvent(
      doc,
      "pointerdown",
      (event: UIEvent) => this.dom.contains(event.targetNode) || this.hide(),
      true
    );
    const scope = new Scope();
    scope.register([], "Escape", () => (this.hide(), false));
    scope.register([], "ArrowDown", () => this._step(1));
    scope.register([], "ArrowUp", () => this._step(-1));
    scope.register([], "Enter", () => (this.dom.find(".selected")?.click(), false));
    keymap.pushScope(scope);
    this.register(() => {
      keymap.popScope(scope);
      this.dom.detach();
    });
    return this;
  }

  private _step(by: number) {
    const items = this.dom.findAll(".menu-item:not(.is-disabled):not(.is-label)");
    const next = Math.clamp(items.findIndex((item) => item.hasClass("selected")) + by, 0, items.length - 1);
    items.forEach((item, index) => item.toggleClass("selected", index === next));
    return false;
  }
}
