// First, since the other modules use the DOM helpers as they load.
import "./core/globals";
import moment from "moment";
import { runCommand } from "./commands";
import { keymap, rootScope } from "./core/keymap";
import { config, isPhone } from "./core/profile";
import { registry } from "./core/registry";
import { fileManager } from "./files/file-manager";
import { metadataCache } from "./files/metadata-cache";
import { vault } from "./files/vault";
import { enablePlugin, plugins } from "./loader";
import { obsidian } from "./modules";
import { asTheApp, remote, settle } from "./remote";
import { buildShell } from "./shell";
import { workspace } from "./workspace/workspace";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/workspace.css";
import "./styles/overlays.css";
import "./styles/notes.css";

const NARROW = 700;

function executeCommandById(id: string): boolean {
  const command = registry.commands.find((each) => each.id === id);
  if (command) runCommand(command);
  return command !== undefined;
}

const app = {
  ...{ vault, metadataCache, fileManager, workspace, keymap, scope: rootScope, lastEvent: null },
  // Outside obsidian.d.ts, but in the app, and useful to tests.
  ...{ plugins: { plugins }, commands: { executeCommandById } },
};
Object.assign(window, { app, obsidian, moment });

/** The app's order: the plugin loads into an empty vault, then files appear, then the cache, then the panes. */
async function start() {
  asTheApp(buildShell);
  await vault.adapter._sync();
  if (!config.enableLate) await enablePlugin();
  vault._scan();
  asTheApp(() => metadataCache._start());
  if (!(await workspace._restoreLayout())) {
    await workspace.getLeftLeaf(false).setViewState({ type: "file-explorer" });
    if (!isPhone && innerWidth >= NARROW) workspace.leftSplit.expand();
  }
  workspace._finishLayout();
  if (config.enableLate) await enablePlugin();
  if (config.watch) setInterval(() => vault.adapter._sync(), 1000);
}

const started = start();

window.hostCall = async (name, args) => {
  await started;
  const result = await Reflect.apply(remote[name], remote, args);
  await settle();
  return result;
};
