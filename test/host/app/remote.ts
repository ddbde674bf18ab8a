import type { Mode } from "../protocol";
import { availableCommands, runCommand } from "./commands";
import { keymap } from "./core/keymap";
import { registry } from "./core/registry";
import { editProperties, fileManager } from "./files/file-manager";
import { metadataCache } from "./files/metadata-cache";
import { type TFile, vault } from "./files/vault";
import { disablePlugin, enablePlugin } from "./loader";
import { print } from "./markdown/render";
import { setTheme } from "./shell";
import { noticesShown } from "./ui/notice";
import { SettingsModal } from "./ui/settings";
import { MarkdownView } from "./workspace/markdown-view";
import { workspace } from "./workspace/workspace";

function find(path: string) {
  const file = vault.getAbstractFileByPath(path);
  if (!file) throw new Error(`The vault has no ${path}`);
  return file as TFile;
}

function activeEditor() {
  const view = workspace.getActiveViewOfType(MarkdownView);
  if (!view) throw new Error("No note is active");
  return view.editor;
}

/** Waits for two frames in a row in which the disk is idle. */
export async function settle(): Promise<void> {
  for (let quiet = 0; quiet < 2; quiet = vault.adapter._pending ? 0 : quiet + 1) {
    await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  }
}

/** How much of everything the app holds, less what its own open views account for. */
function census(): Record<string, number> {
  const own = new Set<unknown>();
  const listeners = [vault, metadataCache, workspace].flatMap((source) => source._refs);
  workspace.iterateAllLeaves(({ view }) => {
    if (["markdown", "file-explorer"].includes(view.getViewType())) view._refs.forEach((ref) => own.add(ref));
  });
  return {
    ...Object.fromEntries(Object.entries(registry).map(([name, list]) => [name, list.length])),
    listeners: listeners.filter((ref) => !own.has(ref)).length,
    keyScopes: keymap._scopes.length,
    elements: document.querySelectorAll("body > :not(.notice-container), .side-dock-ribbon-action, .status-bar-item")
      .length,
  };
}

let withoutPlugin: Record<string, number> = {};

/** Runs a step of the app's own start-up, so that what it adds is not counted as the plugin's. */
export function asTheApp(step: () => void): void {
  const before = census();
  step();
  withoutPlugin = Object.fromEntries(
    Object.entries(census()).map(([name, count]) => [
      name,
      (withoutPlugin[name] ?? before[name]) + count - before[name],
    ])
  );
}

/** What the driver can ask of the page. */
export const remote = {
  enablePlugin,
  disablePlugin,
  setTheme,
  settle: () => undefined as void,
  notices: () => noticesShown,
  commands: () => availableCommands().map(({ name }) => name),
  editorText: () => activeEditor().getValue(),
  openSettings: () => new SettingsModal().open(),
  popOut: () => void workspace.moveLeafToPopout(workspace.activeLeaf ?? workspace.getLeaf()),
  sync: (changed: string[]) => vault.adapter._sync(changed),
  remove: (path: string) => vault.delete(find(path)),
  rename: (path: string, to: string) => fileManager.renameFile(find(path), to),
  beginRename: (path: string, to: string) => void fileManager.renameFile(find(path), to),
  print: async (path: string) => print(await vault.read(find(path)), path),
  setProperty: (path: string, key: string, value: unknown) =>
    editProperties(find(path), (keys) => void (keys[key] = value)),

  open(path: string, mode: Mode, split: boolean) {
    const state = { mode: mode === "reading" ? "preview" : "source", source: mode === "source" };
    return workspace.getLeaf(split && "split").openFile(find(path), { state, active: true });
  },

  openCanvasCard: () => workspace.getLeaf().setViewState({ type: "canvas", active: true }),

  setCursor(line: number, ch: number) {
    activeEditor().focus();
    activeEditor().setCursor(line, ch);
  },

  command(wanted: string) {
    const names = (text: string) => [text, text.replace(/^[^:]*: ?/, "")];
    const command = availableCommands().find(({ id, name }) => [...names(id), ...names(name)].includes(wanted));
    if (!command) throw new Error(`No command "${wanted}" is on offer. There are: ${remote.commands().join("; ")}`);
    runCommand(command);
  },

  leftovers(): Record<string, number> {
    const extra = Object.entries(census()).map(([name, count]) => [name, count - withoutPlugin[name]] as const);
    return Object.fromEntries(extra.filter(([, count]) => count > 0));
  },
};

export type Remote = typeof remote;

declare global {
  interface Window {
    hostCall(name: keyof Remote, args: unknown[]): Promise<unknown>;
  }
}
