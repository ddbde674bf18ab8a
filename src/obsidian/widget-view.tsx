import { ItemView, Plugin, ViewStateResult, Workspace, WorkspaceLeaf } from "obsidian";
import { h, VNode } from "preact";
import type { WidgetApp } from "../widgets/context";
import { mountWidget } from "../widgets/mount";
import { WhenReady } from "../widgets/when-ready";
import { renamedPath } from "./renamed-path";

/** On the desktop since 0.15.4, which is later than the API's types. */
type PopOuts = { openPopoutLeaf(): WorkspaceLeaf };

/** The app saves it with the layout, so it is plain JSON. `path` is a note in the campaign. */
interface ViewState {
  path: string;
}

interface ViewKind<S> {
  type: string;
  icon: string;
  /** In the right sidebar, and not among the notes. */
  place?: "side";
  /** Players are looking at it, so neither Escape nor a link may put a note in its place. */
  staysInFront?: boolean;
  /** The state is missing until the app has told the view of it. */
  title(state: S | undefined): string;
  draw(state: S): VNode;
}

/** The panes of a type that are among the notes, and not in a sidebar or another window. */
export const mainLeaves = (workspace: Workspace, type: string): WorkspaceLeaf[] =>
  workspace.getLeavesOfType(type).filter((leaf) => leaf.getRoot() === workspace.rootSplit);

/** Registers a pane that holds a widget. Returns a function that opens it, or reuses one that is open. */
export function addWidgetView<S extends ViewState>(
  plugin: Plugin,
  app: WidgetApp,
  kind: ViewKind<S>
): (state: S, where?: "here" | "window") => Promise<void> {
  const workspace = plugin.app.workspace as Workspace & PopOuts;

  class WidgetView extends ItemView {
    private shown?: { state: S; unmount(): void };
    // In a view that is not for navigation, the app answers Escape by going back to the last note.
    override navigation = kind.staysInFront === true;

    getViewType(): string {
      return kind.type;
    }
    getDisplayText(): string {
      return kind.title(this.shown?.state);
    }
    override getIcon(): string {
      return kind.icon;
    }
    override getState(): Partial<S> {
      return this.shown?.state ?? {};
    }
    override async setState(state: S, result: ViewStateResult): Promise<void> {
      if (typeof state?.path === "string") {
        this.shown?.unmount();
        // A pinned pane is passed over when a note is opened.
        if (kind.staysInFront) this.leaf.setPinned(true);
        const widget = <WhenReady draw={() => kind.draw(state)} />;
        const stops = [
          mountWidget(this.contentEl, { app, path: state.path, outsideNote: true }, widget),
          app.followPath(state.path, (path) => Object.assign(state, { path })),
        ];
        this.shown = { state, unmount: () => stops.forEach((stop) => stop()) };
      }
      await super.setState(state, result);
    }
    override async onClose(): Promise<void> {
      this.shown?.unmount();
    }
  }

  plugin.registerView(kind.type, (leaf) => new WidgetView(leaf));
  // From 1.7.2, a tab in the background holds only its saved state, with no view to follow a rename.
  plugin.registerEvent(
    plugin.app.vault.on("rename", (file, from) => {
      for (const leaf of workspace.getLeavesOfType(kind.type).filter(({ view }) => !(view instanceof WidgetView))) {
        const saved = leaf.getViewState();
        const path = renamedPath(saved.state?.path ?? "", from, file.path);
        if (path !== undefined) void leaf.setViewState({ ...saved, active: false, state: { ...saved.state, path } });
      }
    })
  );

  const leafFor = (where: "here" | "window"): WorkspaceLeaf =>
    where === "window"
      ? workspace.openPopoutLeaf()
      : workspace.getLeavesOfType(kind.type)[0] ??
        (kind.place ? workspace.getRightLeaf(false) : mainLeaves(workspace, "empty")[0] ?? workspace.getLeaf(true));

  return async (state, where = "here") => {
    const leaf = leafFor(where);
    await leaf.setViewState({ type: kind.type, state, active: true });
    workspace.revealLeaf(leaf);
  };
}
