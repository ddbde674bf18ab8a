import { diff_match_patch as DiffMatchPatch } from "diff-match-patch";
import type * as api from "obsidian";
import { Keymap } from "../core/keymap";
import type { Offers } from "../core/offers";
import { registryChanges } from "../core/registry";
import { debounce } from "../core/utilities";
import { SourceView } from "../editor/source-view";
import { linesOfSubpath } from "../files/note-metadata";
import { type TFile, vault } from "../files/vault";
import { ReadingView } from "../markdown/reading-view";
import { Menu } from "../ui/menu";
import { Notice } from "../ui/notice";
import { handleLinks } from "./links";
import { ItemView, type State } from "./view";
import { workspace } from "./workspace";

const SAVE_DELAY = 2000;

export class MarkdownView extends ItemView implements Offers<Omit<api.MarkdownView, "app" | "leaf">> {
  file: TFile | undefined;
  data = "";
  navigation = true;
  hoverPopover = null;
  readonly previewMode = this.addChild(new ReadingView(() => this.file ?? { path: "", basename: "" }));
  readonly editMode: SourceView = this.addChild(new SourceView(this, () => this.edited()));
  readonly editor = this.editMode.editor;
  readonly requestSave = debounce(
    () => this.save().catch((error) => new Notice(`Failed to save: ${error.message}`)),
    SAVE_DELAY
  );
  private mode: api.MarkdownViewModeType = "source";
  private plainSource = false;
  private lastSaved = "";
  private dirty = false;

  onload() {
    handleLinks(this.contentEl, this, () => this.file?.path ?? "");
    this.addAction("book-open", "Toggle reading view", () => this.toggleMode());
    this.registerEvent(vault.on("modify", (file) => file === this.file && this.reload(file)));
    this.registerEvent(vault.on("delete", (file) => file === this.file && this.abandon()));
    this.registerEvent(vault.on("rename", (file) => file === this.file && workspace._layoutChanged()));
    this.registerEvent(
      workspace.on("quick-preview", (file, text) => file === this.file && this.setViewData(text, false))
    );
    this.registerEvent(registryChanges.on("editorExtensions", () => this.file && this.editMode.updateExtensions()));
    for (const list of ["languages", "postProcessors"])
      this.registerEvent(registryChanges.on(list, () => this.rerender()));
    this.editMode.containerEl.on(
      "mousedown",
      ".is-live-preview .cm-hmd-internal-link",
      (event, link) => {
        // Before the editor moves its cursor here and redraws the line.
        event.stopPropagation();
        this.followEditorLink(event, link);
      },
      true
    );
    this.editMode.containerEl.addEventListener("contextmenu", (event) => {
      if (event.defaultPrevented) return;
      event.preventDefault();
      const menu = new Menu();
      workspace.trigger("editor-menu", menu, this.editor, this);
      menu.showAtMouseEvent(event);
    });
  }

  async onClose() {
    if (this.dirty) await this.save();
  }
  getViewType() {
    return "markdown";
  }
  getDisplayText() {
    return this.file?.basename ?? "No file";
  }
  getMode() {
    return this.mode;
  }
  getViewData() {
    return this.mode === "source" ? this.editMode.get() : this.data;
  }
  getState() {
    return { file: this.file?.path, mode: this.mode, source: this.plainSource };
  }
  onPaneMenu(menu: Menu, source: string) {
    workspace.trigger("file-menu", menu, this.file, source, this.leaf);
  }
  get currentMode() {
    return this.mode === "source" ? this.editMode : this.previewMode;
  }

  toggleMode() {
    return this.leaf.setViewState({ type: "markdown", state: { mode: this.mode === "source" ? "preview" : "source" } });
  }

  setViewData(text: string, clear: boolean) {
    if (text === this.data && !clear) return;
    this.data = text;
    if (clear) this.previewMode.clear();
    this.editMode.set(text, clear);
    if (this.mode === "preview") this.previewMode.set(text);
  }

  async setState({ file: path, mode = this.mode, source = this.plainSource }: State) {
    if (this.dirty) await this.save();
    const file = vault._file(String(path)) ?? this.file;
    if (!file) return;
    const text = file === this.file ? undefined : await vault.read(file);
    Object.assign(this, { file, mode, plainSource: source });
    if (text !== undefined) {
      this.editMode.setLive(false);
      this.setViewData((this.lastSaved = text), true);
    }
    if (mode === "source") this.editMode.setLive(!source);
    else this.previewMode.set(this.data);
    // The other mode's blocks leave the document but stay loaded.
    this.contentEl.setChildrenInPlace([this.currentMode.containerEl]);
  }

  setEphemeralState({ subpath, line = subpath && linesOfSubpath(this.data, String(subpath))?.[0], cursor }: State) {
    if (this.mode === "preview") return typeof line === "number" ? this.previewMode.applyScroll(line) : undefined;
    const { from, to } = (cursor ?? { from: typeof line === "number" && { line, ch: 0 } }) as api.EditorRange;
    if (!from) return;
    this.editor.setSelection(from, to);
    this.editor.focus();
  }

  /** Writes whatever differs from the file. The editor holds LF, so that includes a CRLF note nobody typed in. */
  async save() {
    this.requestSave.cancel();
    this.dirty = false;
    const text = this.getViewData();
    if (!this.file || text === this.lastSaved) return;
    this.data = this.lastSaved = text;
    await vault.modify(this.file, text);
  }

  private followEditorLink(event: MouseEvent, link: HTMLElement) {
    const { line, ch } = this.editor.offsetToPos(this.editor.cm.posAtDOM(link));
    const text = this.editor.getLine(line);
    const [linktext] = text.slice(text.lastIndexOf("[[", ch) + 2).split(/\||\]\]/);
    workspace.openLinkText(linktext, this.file?.path ?? "", Keymap.isModEvent(event));
  }

  private edited() {
    this.data = this.editMode.get();
    this.dirty = true;
    this.requestSave();
    workspace.trigger("editor-change", this.editor, this);
    if (this.file) workspace.trigger("quick-preview", this.file, this.data);
  }

  private async reload(file: TFile) {
    const [base, stored] = [this.lastSaved, await vault.read(file).catch(() => this.lastSaved)];
    if (file !== this.file || base !== this.lastSaved || stored === base) return;
    this.lastSaved = stored;
    if (!this.dirty) return this.setViewData(stored, false);
    // The typing is replayed on the new text, and hunks that no longer fit are dropped without a word.
    const differ = new DiffMatchPatch();
    this.setViewData(differ.patch_apply(differ.patch_make(base, this.data), stored)[0], false);
    new Notice(`"${file.name}" has been modified externally, merging changes automatically.`);
  }

  private abandon() {
    this.file = undefined;
    this.leaf.setViewState({ type: "empty" });
  }

  private rerender() {
    if (!this.file) return;
    this.editMode.rerender();
    this.previewMode.clear();
    if (this.mode === "preview") this.previewMode.set(this.data);
  }
}
