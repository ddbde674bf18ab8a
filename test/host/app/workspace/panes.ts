import { iconButton, setIcon } from "../ui/icons";
import { WorkspaceLeaf } from "./leaf";
import { ItemView } from "./view";
import type { Workspace } from "./workspace";

/** Leaves that share a place, of which one is shown. The 0.15 styles hide the tabs outside the sidebars. */
export class TabGroup {
  readonly el = createDiv("workspace-tabs");
  readonly leaves: WorkspaceLeaf[] = [];
  current: WorkspaceLeaf | undefined;
  private readonly tabs = this.el.createDiv("workspace-tab-header-container");

  constructor(readonly split: Split) {}

  add(leaf = new WorkspaceLeaf(this)) {
    leaf.parent = this;
    this.leaves.push(leaf);
    this.el.append(leaf.containerEl);
    this.current ??= leaf;
    this.draw();
    return leaf;
  }

  remove(leaf: WorkspaceLeaf) {
    this.leaves.remove(leaf);
    leaf.containerEl.detach();
    if (this.current === leaf) this.current = this.leaves.last();
    if (!this.current) this.split.remove(this);
  }

  select(leaf: WorkspaceLeaf) {
    this.current = leaf;
    this.draw();
    leaf._refresh();
  }

  draw() {
    const { workspace } = this.split;
    this.tabs.empty();
    for (const leaf of this.leaves) {
      leaf.containerEl.toggle(leaf === this.current);
      leaf.containerEl.toggleClass("mod-active", leaf === workspace.activeLeaf);
      if (leaf.view instanceof ItemView) leaf.view._titleEl.setText(leaf.getDisplayText());
      // The title is drawn by CSS, so that a search for a note's name finds it once.
      const tab = this.tabs.createDiv({ cls: "workspace-tab-header", attr: { "data-title": leaf.getDisplayText() } });
      tab.toggleClass("is-active", leaf === this.current);
      tab.onClickEvent((event) => event.defaultPrevented || workspace.setActiveLeaf(leaf));
      setIcon(tab.createDiv("workspace-tab-header-inner-icon"), leaf.getIcon());
      iconButton(tab, "workspace-tab-header-inner-close-button", "x", "Close tab", (event) => {
        event.preventDefault();
        leaf.detach();
      });
    }
  }
}

/** The main area, a sidebar or a pop-out window. */
export class Split {
  readonly groups: TabGroup[] = [];
  readonly containerEl: HTMLElement;

  constructor(readonly workspace: Workspace, cls: string, private readonly emptied?: () => void) {
    this.containerEl = createDiv(`workspace-split ${cls}`);
  }

  get win() {
    return this.containerEl.win;
  }
  get doc() {
    return this.containerEl.doc;
  }
  get leaves() {
    return this.groups.flatMap((group) => group.leaves);
  }
  get collapsed() {
    return this.containerEl.hasClass("is-collapsed");
  }
  getRoot() {
    return this;
  }
  expand() {
    this.containerEl.removeClass("is-collapsed");
  }
  collapse() {
    this.containerEl.addClass("is-collapsed");
  }
  toggle() {
    this.containerEl.toggleClass("is-collapsed", !this.collapsed);
  }

  addGroup() {
    const group = new TabGroup(this);
    this.groups.push(group);
    this.containerEl.append(group.el);
    return group;
  }

  addLeaf(split: boolean) {
    return ((split ? undefined : this.groups[0]) ?? this.addGroup()).add();
  }

  remove(group: TabGroup) {
    this.groups.remove(group);
    group.el.detach();
    if (!this.groups.length) this.emptied?.();
  }
}
