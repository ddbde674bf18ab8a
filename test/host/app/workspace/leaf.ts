import type * as api from "obsidian";
import { Events } from "../core/events";
import type { Offers } from "../core/offers";
import { isPhone } from "../core/profile";
import { registry } from "../core/registry";
import { uniqueId } from "../core/unique-id";
import type { TFile } from "../files/vault";
import type { TabGroup } from "./panes";
import { Placeholder, type State, type View } from "./view";

export class WorkspaceLeaf
  extends Events
  implements Offers<Omit<api.WorkspaceLeaf, "view" | "open" | "getRoot" | "getContainer">>
{
  readonly id = uniqueId();
  readonly containerEl = createDiv("workspace-leaf");
  view: View = new Placeholder(this);
  pinned = false;
  private changing: Promise<unknown> = Promise.resolve();
  private readonly resizes = new ResizeObserver(() => this.view.onResize());

  constructor(public parent: TabGroup) {
    super();
    this.containerEl.append(this.view.containerEl);
    this.containerEl.addEventListener("pointerdown", () => this.workspace.setActiveLeaf(this), true);
    this.resizes.observe(this.containerEl);
  }

  private get workspace() {
    return this.parent.split.workspace;
  }

  getRoot() {
    return this.parent.split;
  }
  getContainer() {
    return this.parent.split;
  }
  getIcon() {
    return this.view.getIcon();
  }
  getDisplayText() {
    return this.view.getDisplayText();
  }
  getViewState(): api.ViewState {
    return { type: this.view.getViewType(), state: this.view.getState() };
  }
  getEphemeralState() {
    return this.view.getEphemeralState();
  }
  setEphemeralState(state: State) {
    this.view.setEphemeralState(state);
  }
  setPinned(pinned: boolean) {
    this.trigger("pinned-change", (this.pinned = pinned));
  }

  async openFile(file: TFile, { state, eState, active }: api.OpenViewState = {}) {
    if (file.extension !== "md") return;
    if (isPhone) for (const drawer of [this.workspace.leftSplit, this.workspace.rightSplit]) drawer.collapse();
    await this.setViewState({ type: "markdown", state: { ...state, file: file.path }, active }, eState);
  }

  setViewState(viewState: api.ViewState, eState?: State): Promise<void> {
    return this.inTurn(async () => {
      const { type, state = {}, active } = viewState;
      const create = registry.views.find((each) => each.type === type)?.create;
      if (!create) await this.open(new Placeholder(this, viewState));
      else if (this.view instanceof Placeholder || this.view.getViewType() !== type) await this.open(create(this));
      // As in the app, a view is opened first and told its state afterwards.
      await this.view.setState(state, {});
      if (active) this.workspace.setActiveLeaf(this);
      if (eState) this.setEphemeralState(eState);
      this.workspace._layoutChanged();
    });
  }

  async open(view: View) {
    await this.closeView();
    this.view = view;
    this.containerEl.replaceChildren(view.containerEl);
    view.load();
    await view.onOpen();
    return view;
  }

  detach() {
    this.resizes.disconnect();
    this.parent.remove(this);
    this.inTurn(() => this.closeView());
    this.workspace._layoutChanged();
  }

  /** Starts the view that a placeholder holds, or puts one in the place of a view whose plugin has gone. */
  async _refresh() {
    const registered = registry.views.some(({ type }) => type === this.view.getViewType());
    if (registered === this.view instanceof Placeholder) await this.setViewState(this.getViewState());
  }

  private async closeView() {
    const { view } = this;
    view.containerEl.detach();
    view.unload();
    await view.onClose();
  }

  private inTurn(change: () => Promise<void>) {
    const done = this.changing.then(change);
    this.changing = done.catch(() => undefined);
    return done.then();
  }
}
