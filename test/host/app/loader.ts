import { vault } from "./files/vault";
import { requireModule } from "./modules";
import type { Plugin } from "./plugin";
import { Notice } from "./ui/notice";

type Exports = { default?: typeof Plugin };

declare global {
  interface Window {
    /** main.js, which the server wraps in a function. */
    pluginMain(require: typeof requireModule, module: { exports: Exports }, exports: Exports): void;
  }
}

/** The plugin while it is enabled, by its id. */
export const plugins: Record<string, Plugin> = {};

const download = async (name: string) => (await fetch(`/plugin/${name}`)).text();

async function evaluateMain(): Promise<typeof Plugin> {
  const script = document.head.createEl("script", { attr: { src: "/plugin/main.js" } });
  await new Promise((loaded, failed) => Object.assign(script, { onload: loaded, onerror: failed }));
  script.remove();
  const module = { exports: {} as Exports };
  window.pluginMain(requireModule, module, module.exports);
  return module.exports.default ?? (module.exports as typeof Plugin);
}

export async function enablePlugin(): Promise<void> {
  if (Object.keys(plugins).length) return;
  const [manifest, css] = await Promise.all([download("manifest.json").then(JSON.parse), download("styles.css")]);
  try {
    const Main = await evaluateMain();
    const plugin = new Main(window.app, { ...manifest, dir: `${vault.configDir}/plugins/${manifest.id}` });
    plugins[manifest.id] = plugin;
    await plugin.load();
    const style = document.head.createEl("style", { text: css });
    plugin.register(() => style.remove());
  } catch (error) {
    console.error(error);
    new Notice(`Failed to load plugin ${manifest.id}`);
  }
}

export function disablePlugin(): void {
  for (const [id, plugin] of Object.entries(plugins)) {
    delete plugins[id];
    plugin.unload();
  }
}
