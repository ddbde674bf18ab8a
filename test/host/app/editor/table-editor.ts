import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { registry } from "../core/registry";
import { toDom } from "../markdown/html";
import { type Place, postProcess } from "../markdown/render";
import type { MarkdownView } from "../workspace/markdown-view";
import { editorLivePreviewField, editorViewField } from "./fields";

/** An editor of the cell's text alone, with every plugin's extensions and the note's file. It saves nothing. */
function editCell(cell: HTMLElement, doc: string, place: Place, view: MarkdownView) {
  const extensions = [editorViewField.init(() => view), editorLivePreviewField.init(() => true)];
  cell.empty();
  const editor = new EditorView({ parent: cell });
  editor.setState(EditorState.create({ doc, extensions: [extensions, registry.editorExtensions] }));
  place.owner.register(() => editor.destroy());
}

/** A table as Live Preview has it from 1.5. Post-processors see what is in each cell, and never the table. */
export function renderTableEditor(markdown: string, el: HTMLElement, place: Place, view: MarkdownView): void {
  el.append(toDom(markdown));
  const rows = markdown.split("\n").filter((_, line) => line !== 1);
  for (const cell of el.findAll("th, td") as HTMLTableCellElement[]) {
    const content = createDiv("table-cell-wrapper");
    content.append(...cell.childNodes);
    postProcess(content, place);
    cell.append(content);
    const row = rows[(cell.parentElement as HTMLTableRowElement).rowIndex];
    const source = row.replace(/^\s*\|/, "").split("|")[cell.cellIndex] ?? "";
    content.addEventListener("mousedown", (event) => {
      if ((event.target as Element).closest("a, button")) return;
      event.preventDefault();
      editCell(cell, source.trim(), place, view);
    });
  }
}
