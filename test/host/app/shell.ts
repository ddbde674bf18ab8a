import type { Theme } from "../protocol";
import { CommandPalette } from "./commands";
import { keymap, rootScope } from "./core/keymap";
import { config, isModern, isPhone } from "./core/profile";
import { registry } from "./core/registry";
import { LinkSuggest } from "./editor/suggest";
import { iconButton } from "./ui/icons";
import { SettingsModal } from "./ui/settings";
import { CanvasCard } from "./workspace/canvas-card";
import { FileList } from "./workspace/file-list";
import { previewLink } from "./workspace/links";
import { MarkdownView } from "./workspace/markdown-view";
import { workspace } from "./workspace/workspace";

const ribbon = createDiv("workspace-ribbon side-dock-ribbon mod-left");
export const statusBar = createDiv("status-bar");

export const addRibbonIcon = (icon: string, title: string, click: (event: MouseEvent) => unknown) =>
  iconButton(ribbon, "side-dock-ribbon-action", icon, title, click);

export function setTheme(theme: Theme): void {
  document.body.toggleClass("theme-light", theme === "light");
  document.body.toggleClass("theme-dark", theme === "dark");
  workspace.trigger("css-change");
}

function toggleSourceMode() {
  const view = workspace.getActiveViewOfType(MarkdownView);
  view?.leaf.setViewState({ type: "markdown", state: { mode: "source", source: !view.getState().source } });
}

/** Draws the window's frame and adds the app's own views, commands and keys. */
export function buildShell(): void {
  const { body } = document;
  body.addClass(isModern ? "era-1x" : "era-015", ...(isPhone ? ["is-mobile", "is-phone", "is-ios"] : []));
  setTheme(config.theme);
  workspace.containerEl.addClass("workspace");
  workspace.containerEl.append(
    ribbon,
    ...[workspace.leftSplit, workspace.rootSplit, workspace.rightSplit].map((split) => split.containerEl)
  );
  body.createDiv("app-container").append(workspace.containerEl, statusBar);
  workspace.on("hover-link", previewLink);
  registry.views.push(
    { type: "markdown", create: (leaf) => new MarkdownView(leaf) },
    { type: "canvas", create: (leaf) => new CanvasCard(leaf) },
    { type: "file-explorer", create: (leaf) => new FileList(leaf) }
  );

  registry.editorSuggests.push(new LinkSuggest(window.app));

  const palette = () => new CommandPalette().open();
  const settings = () => new SettingsModal().open();
  const toggleReading = () => workspace.getActiveViewOfType(MarkdownView)?.toggleMode();
  const toggleTheme = () => setTheme(body.hasClass("theme-dark") ? "light" : "dark");
  registry.commands.push(
    { id: "markdown:toggle-preview", name: "Toggle reading view", callback: toggleReading },
    { id: "editor:toggle-source", name: "Toggle Live Preview/Source mode", callback: toggleSourceMode },
    { id: "theme:switch", name: "Switch between light and dark", callback: toggleTheme },
    { id: "app:toggle-right-sidebar", name: "Toggle right sidebar", callback: () => workspace.rightSplit.toggle() },
    { id: "app:open-settings", name: "Open settings", callback: settings }
  );
  addRibbonIcon("sidebar", "Toggle left sidebar", () => workspace.leftSplit.toggle());
  addRibbonIcon("terminal", "Open command palette", palette);
  addRibbonIcon("settings", "Settings", settings).addClass("mod-last");
  keymap._listenTo(window);
  rootScope.register([], "Escape", () => workspace._returnToNote());
  rootScope.register(["Mod"], "p", () => (palette(), false));
  rootScope.register(["Mod"], "e", () => (toggleReading(), false));
  rootScope.register(["Mod"], "s", () => (workspace.getActiveViewOfType(MarkdownView)?.save(), false));
}
