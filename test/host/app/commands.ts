import type * as api from "obsidian";
import { isPhone } from "./core/profile";
import { registry } from "./core/registry";
import { FuzzySuggestModal } from "./ui/modal";
import { MarkdownView } from "./workspace/markdown-view";
import { workspace } from "./workspace/workspace";

/** Runs a command, or with `checking` only says whether it could run. Editor commands need a note being edited. */
export function runCommand(command: api.Command, checking = false): boolean {
  if (command.mobileOnly && !isPhone) return false;
  if (command.editorCallback || command.editorCheckCallback) {
    const view = workspace.getActiveViewOfType(MarkdownView) as unknown as api.MarkdownView | null;
    if (view?.getMode() !== "source") return false;
    if (command.editorCheckCallback) return Boolean(command.editorCheckCallback(checking, view.editor, view));
    if (!checking) command.editorCallback?.(view.editor, view);
  } else if (command.checkCallback) return Boolean(command.checkCallback(checking));
  else if (!checking) command.callback?.();
  return true;
}

export const availableCommands = () => registry.commands.filter((command) => runCommand(command, true));

export class CommandPalette extends FuzzySuggestModal<api.Command> {
  getItems() {
    return availableCommands();
  }
  getItemText({ name }: api.Command) {
    return name;
  }
  onChooseItem(command: api.Command) {
    runCommand(command);
  }
}
