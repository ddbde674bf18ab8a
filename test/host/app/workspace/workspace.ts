import type * as api from "obsidian";
import { Events } from "../core/events";
import type { Offers } from "../core/offers";
import { isModern, isPhone } from "../core/profile";
import { registry, registryChanges } from "../core/registry";
import { debounce, parseLinktext } from "../core/utilities";
import { metadataCache } from "../files/metadata-cache";
import { type TFile, vault } from "../files/vault";
import type { WorkspaceLeaf } from "./leaf";
import { Split } from "./panes";
import { openWindow } from "./popout";
import { Placeholder, type View } from "./view";

type NewLeaf = boolean | "tab" | "split" | "window";
type SavedSplit = { collapsed: boolean; groups: (api.ViewState & { shown: boolean })[][] };

const fileOf = (leaf: WorkspaceLeaf | null) => (leaf?.view as { file?: TFile } | undefined)?.file ?? null;

export class Workspace
  extends Events
  implements Offers<Pick<api.Workspace, "onLayoutReady" | "openLinkText" | "getActiveFile" | "detachLeavesOfType">>
{
  readonly containerEl = document.createElement("div");
  readonly leftSplit: Split = new Split(this, "mod-left-split mod-sidedock is-collapsed");
  readonly rootSplit: Split = new Split(this, "mod-root", () => this.rootSplit.addLeaf(true));
  readonly rightSplit: Split = new Split(this, "mod-right-split mod-sidedock is-collapsed", () =>
    this.rightSplit.collapse()
  );
  /** Outside obsidian.d.ts. */
  readonly editorSuggest = { suggests: registry.editorSuggests };
  activeLeaf: WorkspaceLeaf | null = null;
  layoutReady = false;
  readonly requestSaveLayout = debounce(() => this.saveLayout(), 0);
  private readonly popouts: Split[] = [];
  private readonly whenReady: (() => unknown)[] = [];
  /** Leaves outside the sidebars, the most recently active first. */
  private recent: WorkspaceLeaf[] = [];
  private announcedFile: TFile | null = null;

  private get docked() {
    return [this.rootSplit, this.leftSplit, this.rightSplit];
  }
  private get leaves() {
    return [...this.docked, ...this.popouts].flatMap((split) => split.leaves);
  }

  onLayoutReady(callback: () => unknown) {
    if (this.layoutReady) callback();
    else this.whenReady.push(callback);
  }

  iterateAllLeaves(visit: (leaf: WorkspaceLeaf) => unknown) {
    this.leaves.some((leaf) => visit(leaf));
  }
  iterateRootLeaves(visit: (leaf: WorkspaceLeaf) => unknown) {
    this.rootSplit.leaves.some((leaf) => visit(leaf));
  }
  getLeavesOfType(type: string) {
    return this.leaves.filter((leaf) => leaf.view.getViewType() === type);
  }
  detachLeavesOfType(type: string) {
    for (const leaf of this.getLeavesOfType(type)) leaf.detach();
  }
  getLeafById(id: string) {
    return this.leaves.find((leaf) => leaf.id === id);
  }
  getLeftLeaf(split: boolean) {
    return this.leftSplit.addLeaf(split);
  }
  getRightLeaf(split: boolean) {
    return this.rightSplit.addLeaf(split);
  }
  getMostRecentLeaf() {
    return this.recent[0] ?? this.rootSplit.leaves[0] ?? null;
  }
  getActiveFile() {
    return this.recent.map(fileOf).find(Boolean) ?? null;
  }
  getUnpinnedLeaf() {
    return this.getLeaf(false);
  }
  splitActiveLeaf() {
    return this.rootSplit.addLeaf(!isPhone);
  }
  createLeafBySplit() {
    return this.splitActiveLeaf();
  }
  openPopoutLeaf() {
    return this.popout().addLeaf(true);
  }
  updateOptions() {
    registryChanges.trigger("editorExtensions");
  }

  getActiveViewOfType<T extends View>(type: abstract new (...args: never[]) => T): T | null {
    const view = this.activeLeaf?.view;
    return view instanceof type ? view : null;
  }

  /** In 0.15 every kind of new leaf is a split. */
  getLeaf(newLeaf: NewLeaf = false): WorkspaceLeaf {
    const recent = this.getMostRecentLeaf();
    if (!recent) throw new Error("The workspace has no layout yet.");
    if (!newLeaf && recent.view.navigation && !recent.pinned) return recent;
    if (!isModern || newLeaf === "split") return this.splitActiveLeaf();
    return newLeaf === "window" ? this.openPopoutLeaf() : recent.parent.add();
  }

  setActiveLeaf(leaf: WorkspaceLeaf) {
    if (leaf === this.activeLeaf) return;
    this.activeLeaf = leaf;
    if (!leaf.getRoot().containerEl.hasClass("mod-sidedock")) this.recent = [leaf, ...this.recent].unique();
    leaf.parent.select(leaf);
    this.trigger("active-leaf-change", leaf);
    this.announce();
  }

  revealLeaf(leaf: WorkspaceLeaf) {
    leaf.getRoot().expand();
    leaf.parent.select(leaf);
    this.requestSaveLayout();
  }

  /** As in the app, following a link to a missing note creates it. */
  async openLinkText(linktext: string, sourcePath: string, newLeaf?: NewLeaf, options: api.OpenViewState = {}) {
    const { path, subpath } = parseLinktext(linktext);
    const file =
      metadataCache.getFirstLinkpathDest(path, sourcePath) ??
      (await vault.create(`${path.replace(/\.md$/, "")}.md`, ""));
    await this.getLeaf(newLeaf).openFile(file, { active: true, ...options, eState: { subpath, ...options.eState } });
  }

  moveLeafToPopout(leaf: WorkspaceLeaf) {
    const split = this.popout();
    leaf.parent.remove(leaf);
    split.addGroup().add(leaf);
    this._layoutChanged();
    return split;
  }

  /** What Escape does in a view that is not for navigation. */
  _returnToNote() {
    const note = this.recent.find(({ view }) => view.navigation);
    if (note && this.activeLeaf?.view.navigation === false) this.setActiveLeaf(note);
  }

  _layoutChanged() {
    if (!this.layoutReady) return;
    const { leaves } = this;
    this.recent = this.recent.filter((leaf) => leaves.includes(leaf));
    if (!leaves.some((leaf) => leaf === this.activeLeaf)) this.setActiveLeaf(this.getMostRecentLeaf());
    this.announce();
    this.trigger("layout-change");
  }

  /** Brings back the panes from before a reload. Says whether there were any. */
  async _restoreLayout(): Promise<boolean> {
    const saved: SavedSplit[] = JSON.parse(sessionStorage.getItem("layout") ?? "[]");
    for (const [index, { collapsed, groups }] of saved.entries()) {
      const split = this.docked[index];
      split.containerEl.toggleClass("is-collapsed", collapsed);
      for (const states of groups) {
        const group = split.addGroup();
        for (const { shown, ...state } of states) {
          const leaf = group.add();
          if (shown) group.current = leaf;
          await (isModern && !shown ? leaf.open(new Placeholder(leaf, state)) : leaf.setViewState(state));
        }
      }
    }
    if (!this.rootSplit.groups.length) this.rootSplit.addLeaf(true);
    return saved.length > 0;
  }

  _finishLayout() {
    this.layoutReady = true;
    this._layoutChanged();
    registryChanges.on("views", () => this.leaves.forEach((leaf) => leaf._refresh()));
    window.addEventListener("resize", () => this.trigger("resize"));
    for (const callback of this.whenReady.splice(0)) queueMicrotask(callback);
  }

  private announce() {
    for (const group of this.leaves.map((leaf) => leaf.parent).unique()) group.draw();
    this.requestSaveLayout();
    const file = fileOf(this.getMostRecentLeaf());
    if (file !== this.announcedFile) this.trigger("file-open", (this.announcedFile = file));
  }

  private saveLayout() {
    const saved: SavedSplit[] = this.docked.map(({ collapsed, groups }) => ({
      collapsed,
      groups: groups.map(({ leaves, current }) =>
        leaves.map((leaf) => ({ ...leaf.getViewState(), active: leaf === this.activeLeaf, shown: leaf === current }))
      ),
    }));
    sessionStorage.setItem("layout", JSON.stringify(saved));
  }

  private popout(): Split {
    const win = openWindow(() => {
      this.popouts.remove(split);
      for (const leaf of split.leaves) leaf.detach();
      this.trigger("window-close", split, win);
    });
    const split: Split = new Split(this, "mod-root", () => win.close());
    this.popouts.push(split);
    win.document.body.createDiv("app-container").append(split.containerEl);
    this.trigger("window-open", split, win);
    return split;
  }
}

export const workspace = new Workspace();
