import { debounce } from "../core/utilities";
import { type TAbstractFile, TFolder, vault } from "../files/vault";
import { setIcon } from "../ui/icons";
import { Menu } from "../ui/menu";
import { View } from "./view";
import { workspace } from "./workspace";

const MOST_ROWS_IN_A_FOLDER = 200;
const collator = new Intl.Collator("en", { numeric: true });

const inOrder = (a: TAbstractFile, b: TAbstractFile) =>
  Number(b instanceof TFolder) - Number(a instanceof TFolder) || collator.compare(a.name, b.name);

export class FileList extends View {
  icon = "folder";
  private readonly expanded = new Set<TAbstractFile>();

  getViewType() {
    return "file-explorer";
  }
  getDisplayText() {
    return "Files";
  }

  onload() {
    const redraw = debounce(() => this.draw(), 20);
    for (const name of ["create", "delete", "rename"]) this.registerEvent(vault.on(name, redraw));
    this.registerEvent(
      workspace.on("file-open", (file) => {
        for (let folder = file?.parent; folder; folder = folder.parent) this.expanded.add(folder);
        this.draw();
      })
    );
    this.draw();
  }

  private draw() {
    this.containerEl.empty();
    this.drawFolder(vault.getRoot(), this.containerEl.createDiv("nav-files-container"));
  }

  private drawFolder(folder: TFolder, el: HTMLElement) {
    for (const file of [...folder.children].sort(inOrder).slice(0, MOST_ROWS_IN_A_FOLDER)) {
      // Names are drawn by CSS, so that a search for text finds only what is in notes and views.
      const row = el.createDiv({ attr: { "data-path": file.path, "data-title": file.name.replace(/\.md$/, "") } });
      row.addClass(file instanceof TFolder ? "nav-folder-title" : "nav-file-title");
      row.toggleClass("is-active", file === workspace.getActiveFile());
      row.onClickEvent(() => this.choose(file));
      row.addEventListener("contextmenu", (event) => {
        event.preventDefault();
        const menu = new Menu();
        workspace.trigger("file-menu", menu, file, "file-explorer-context-menu");
        menu.showAtMouseEvent(event);
      });
      if (!(file instanceof TFolder)) continue;
      setIcon(row, this.expanded.has(file) ? "chevron-down" : "chevron-right", 14);
      if (this.expanded.has(file)) this.drawFolder(file, el.createDiv("nav-folder-children"));
    }
  }

  private choose(file: TAbstractFile) {
    if (!(file instanceof TFolder)) return void workspace.openLinkText(file.path, "");
    if (!this.expanded.delete(file)) this.expanded.add(file);
    this.draw();
  }
}
