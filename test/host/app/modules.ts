import * as autocomplete from "@codemirror/autocomplete";
import * as commands from "@codemirror/commands";
import * as language from "@codemirror/language";
import * as lint from "@codemirror/lint";
import * as search from "@codemirror/search";
import * as state from "@codemirror/state";
import * as view from "@codemirror/view";
import * as common from "@lezer/common";
import * as highlight from "@lezer/highlight";
import * as lr from "@lezer/lr";
import moment from "moment";
import { Component, Events } from "./core/events";
import { Keymap, Scope } from "./core/keymap";
import { apiVersion, isModern, isPhone, Platform, requireApiVersion, since1x } from "./core/profile";
import * as utilities from "./core/utilities";
import { Editor } from "./editor/editor";
import { editorEditorField, editorLivePreviewField, editorViewField } from "./editor/fields";
import { EditorSuggest } from "./editor/suggest";
import { TAbstractFile, TFile, TFolder, Vault } from "./files/vault";
import { MarkdownRenderChild, MarkdownRenderer } from "./markdown/render";
import { Plugin } from "./plugin";
import * as controls from "./ui/controls";
import { addIcon, setIcon } from "./ui/icons";
import * as menus from "./ui/menu";
import * as modals from "./ui/modal";
import { Notice } from "./ui/notice";
import { PluginSettingTab, Setting } from "./ui/settings";
import { WorkspaceLeaf } from "./workspace/leaf";
import { HoverPopover } from "./workspace/links";
import { MarkdownView } from "./workspace/markdown-view";
import { ItemView, View } from "./workspace/view";

since1x(MarkdownRenderer, "render");

export const obsidian = {
  ...{ apiVersion, requireApiVersion, Platform, moment, Component, Events, Keymap, Scope, Plugin, ...utilities },
  ...{ Vault, TAbstractFile, TFile, TFolder, MarkdownRenderChild, MarkdownRenderer },
  ...{ View, ItemView, MarkdownView, WorkspaceLeaf, HoverPopover },
  ...{ Editor, EditorSuggest, editorEditorField, editorLivePreviewField, editorViewField },
  ...{ addIcon, setIcon, Notice, PluginSettingTab, Setting, ...controls, ...menus, ...modals },
  ...(isModern && { editorInfoField: editorViewField }),
};

const modules = new Map<string, unknown>([
  ["obsidian", obsidian],
  ...Object.entries({ autocomplete, commands, language, lint, search, state, view }).map(
    ([name, exports]) => [`@codemirror/${name}`, exports] as const
  ),
  ...Object.entries({ common, highlight, lr }).map(([name, exports]) => [`@lezer/${name}`, exports] as const),
]);
if (!isPhone) modules.set("electron", {});

/** The `require` that a plugin gets. */
export function requireModule(name: string): unknown {
  if (!modules.has(name)) throw new Error(`Cannot find module '${name}'`);
  return modules.get(name);
}
