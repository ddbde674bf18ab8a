import type * as api from "obsidian";
import { Component } from "../core/events";
import type { Offers } from "../core/offers";
import { iconButton } from "../ui/icons";
import { Menu } from "../ui/menu";
import type { WorkspaceLeaf } from "./leaf";

export type State = Record<string, unknown>;

export abstract class View extends Component implements Offers<Omit<api.View, "app" | "leaf">> {
  app = window.app;
  icon = "document";
  navigation = false;
  readonly containerEl = createDiv("workspace-leaf-content");

  constructor(public leaf: WorkspaceLeaf) {
    super();
    // The app asks here too, before a subclass has set its own fields.
    this.containerEl.dataset.type = this.getViewType();
  }

  abstract getViewType(): string;
  abstract getDisplayText(): string;

  getIcon() {
    return this.icon;
  }
  getState(): State {
    return {};
  }
  getEphemeralState(): State {
    return {};
  }
  async onOpen() {
    return;
  }
  async onClose() {
    return;
  }
  async setState(_state: State, _result: api.ViewStateResult) {
    return;
  }
  setEphemeralState(_state: State) {
    return;
  }
  onResize() {
    return;
  }
  onPaneMenu(_menu: Menu, _source: string) {
    return;
  }
}

export abstract class ItemView extends View {
  private readonly _header = this.containerEl.createDiv("view-header");
  readonly _titleEl = this._header.createDiv("view-header-title");
  private readonly _actions = this._header.createDiv("view-actions");
  readonly contentEl = this.containerEl.createDiv("view-content");

  constructor(leaf: WorkspaceLeaf) {
    super(leaf);
    this.addAction("more-vertical", "More options", (event) => {
      const menu = new Menu();
      this.onPaneMenu(menu, "more-options");
      menu.addItem((item) =>
        item
          .setTitle("Close")
          .setIcon("x")
          .onClick(() => this.leaf.detach())
      );
      menu.showAtMouseEvent(event);
    });
  }

  addAction(icon: string, title: string, callback: (event: MouseEvent) => unknown): HTMLElement {
    const action = iconButton(this._actions, "view-action", icon, title, callback);
    this._actions.prepend(action);
    return action;
  }
}

/** Stands for a view that is not running: none at all, a disabled plugin's, or a background tab of 1.7.2. */
export class Placeholder extends ItemView {
  constructor(leaf: WorkspaceLeaf, private readonly held: api.ViewState = { type: "empty" }) {
    super(leaf);
    this.navigation = held.type === "empty";
    this.contentEl.createDiv({
      cls: "empty-state",
      text: this.navigation ? "No file is open" : "This view is not running",
    });
  }

  getViewType() {
    return this.held?.type ?? "empty";
  }
  getDisplayText() {
    return this.navigation ? "New tab" : this.held.state?.file ?? this.held.type;
  }
  getState() {
    return this.held.state ?? {};
  }
}
