import { MarkdownView } from "./markdown-view";

/** A text card on a canvas, which has an editor and no file. */
export class CanvasCard extends MarkdownView {
  getViewType() {
    return "canvas";
  }

  async setState() {
    Object.assign(this, { file: null });
    this.setViewData("", true);
    this.editMode.setLive(true);
    this.contentEl.setChildrenInPlace([this.editMode.containerEl]);
  }
}
