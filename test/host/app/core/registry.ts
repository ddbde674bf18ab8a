import type { Extension } from "@codemirror/state";
import type * as api from "obsidian";
import type { EditorSuggest } from "../editor/suggest";
import type { PluginSettingTab } from "../ui/settings";
import type { WorkspaceLeaf } from "../workspace/leaf";
import type { View } from "../workspace/view";
import { Events } from "./events";

export type BlockHandler = Parameters<api.Plugin["registerMarkdownCodeBlockProcessor"]>[1];

/** What plugins have added to the app. */
export const registry = {
  commands: [] as api.Command[],
  languages: [] as { language: string; handler: BlockHandler }[],
  postProcessors: [] as api.MarkdownPostProcessor[],
  editorExtensions: [] as Extension[],
  editorSuggests: [] as EditorSuggest<unknown>[],
  settingTabs: [] as PluginSettingTab[],
  views: [] as { type: string; create: (leaf: WorkspaceLeaf) => View }[],
};

/** Fires the name of a list in the registry when it changes. */
export const registryChanges = new Events();

export const handlerFor = (language: string) => registry.languages.find((each) => each.language === language)?.handler;
