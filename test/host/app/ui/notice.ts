import type * as api from "obsidian";
import type { Offers } from "../core/offers";

export const noticesShown: string[] = [];

export class Notice implements Offers<api.Notice> {
  readonly noticeEl: HTMLElement;

  constructor(message: string | DocumentFragment, timeout = 5000) {
    const { body } = activeDocument;
    this.noticeEl = (body.find(".notice-container") ?? body.createDiv("notice-container")).createDiv("notice");
    this.noticeEl.onClickEvent(() => this.hide());
    this.setMessage(message);
    if (timeout) setTimeout(() => this.hide(), timeout);
  }

  setMessage(message: string | DocumentFragment) {
    this.noticeEl.setText(message);
    noticesShown.push(this.noticeEl.getText());
    return this;
  }

  hide() {
    this.noticeEl.detach();
  }
}
