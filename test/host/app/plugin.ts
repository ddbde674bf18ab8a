import type { Extension } from "@codemirror/state";
import type * as api from "obsidian";
import { Component } from "./core/events";
import type { Offers } from "./core/offers";
import { since1x } from "./core/profile";
import { type BlockHandler, handlerFor, registry, registryChanges } from "./core/registry";
import type { EditorSuggest } from "./editor/suggest";
import { vault } from "./files/vault";
import { addRibbonIcon, statusBar } from "./shell";
import type { PluginSettingTab } from "./ui/settings";

type Registry = typeof registry;

export class Plugin
  extends Component
  implements
    Offers<
      Pick<
        api.Plugin,
        | "manifest"
        | "addRibbonIcon"
        | "addStatusBarItem"
        | "loadData"
        | "saveData"
        | "registerMarkdownCodeBlockProcessor"
      >
    >
{
  constructor(public app: unknown, public manifest: api.PluginManifest) {
    super();
  }

  addRibbonIcon(...args: Parameters<typeof addRibbonIcon>) {
    return this._own(addRibbonIcon(...args));
  }
  addStatusBarItem() {
    return this._own(statusBar.createDiv("status-bar-item"));
  }
  addSettingTab(tab: PluginSettingTab) {
    this._enter("settingTabs", tab);
  }
  registerEditorExtension(extension: Extension) {
    this._enter("editorExtensions", extension);
  }
  registerMarkdownPostProcessor(processor: api.MarkdownPostProcessor) {
    return this._enter("postProcessors", processor);
  }
  /** The host previews links from every source, so there is nothing to record. */
  registerHoverLinkSource() {
    return;
  }

  addCommand(command: api.Command) {
    const { id, name } = this.manifest;
    return this._enter("commands", { ...command, id: `${id}:${command.id}`, name: `${name}: ${command.name}` });
  }

  registerEditorSuggest(suggest: EditorSuggest<unknown>) {
    this._enter("editorSuggests", suggest);
    this.register(() => suggest.close());
  }

  registerView(type: string, create: Registry["views"][number]["create"]) {
    if (registry.views.some((view) => view.type === type))
      throw new Error(`Attempting to register an existing view type "${type}"`);
    this._enter("views", { type, create });
  }

  registerMarkdownCodeBlockProcessor(language: string, handler: BlockHandler) {
    if (handlerFor(language))
      throw new Error(`Code block postprocessor for language ${language} is already registered`);
    this._enter("languages", { language, handler });
    return () => undefined;
  }

  async loadData() {
    const path = `${this.manifest.dir}/data.json`;
    return (await vault.adapter.exists(path)) ? JSON.parse(await vault.adapter.read(path)) : null;
  }

  async saveData(data: unknown) {
    await vault.adapter.mkdir(`${this.manifest.dir}`);
    await vault.adapter.write(`${this.manifest.dir}/data.json`, JSON.stringify(data, null, 2));
  }

  private _own(el: HTMLElement) {
    this.register(() => el.detach());
    return el;
  }

  private _enter<K extends keyof Registry>(name: K, item: Registry[K][number]) {
    const list: unknown[] = registry[name];
    list.push(item);
    this.register(() => {
      list.remove(item);
      registryChanges.trigger(name);
    });
    // Open notes are redrawn a moment later, once the rest of `onload` has run.
    if (name === "languages" || name === "postProcessors" || name === "views")
      queueMicrotask(() => registryChanges.trigger(name));
    else registryChanges.trigger(name);
    return item;
  }
}

since1x(Plugin.prototype, "registerHoverLinkSource");
