import type * as api from "obsidian";
import { keymap, Scope } from "../core/keymap";
import type { Offers } from "../core/offers";
import { prepareFuzzySearch, renderResults } from "../core/utilities";
import { SuggestionList } from "./suggestion-list";

type Choice = MouseEvent | KeyboardEvent;

export class Modal implements Offers<Omit<api.Modal, "app">> {
  readonly scope = new Scope();
  readonly containerEl = createDiv("modal-container");
  private readonly _backdrop = this.containerEl.createDiv("modal-bg");
  readonly modalEl = this.containerEl.createDiv("modal");
  private readonly _closeButton = this.modalEl.createDiv("modal-close-button");
  readonly titleEl = this.modalEl.createDiv("modal-title");
  readonly contentEl = this.modalEl.createDiv("modal-content");
  shouldRestoreSelection = true;
  private _focusedBefore: HTMLElement | null = null;

  constructor(public app?: unknown) {
    this.scope.register([], "Escape", () => (this.close(), false));
    for (const el of [this._backdrop, this._closeButton]) el.onClickEvent(() => this.close());
  }

  open() {
    if (this.containerEl.isConnected) return;
    this._focusedBefore = activeDocument.activeElement as HTMLElement | null;
    this._focusedBefore?.blur();
    activeDocument.body.append(this.containerEl);
    keymap.pushScope(this.scope);
    this.onOpen();
    if (!this.modalEl.contains(activeDocument.activeElement))
      this.modalEl.find("input, select, textarea, button")?.focus();
  }

  close() {
    if (!this.containerEl.isConnected) return;
    keymap.popScope(this.scope);
    this.containerEl.detach();
    this.onClose();
    if (this.shouldRestoreSelection) this._focusedBefore?.focus({ preventScroll: true });
  }

  onOpen() {
    return;
  }
  onClose() {
    return;
  }
}

export abstract class SuggestModal<T> extends Modal {
  limit = 100;
  emptyStateText = "No results found.";
  readonly inputEl = createEl("input", { cls: "prompt-input", type: "text" });
  readonly resultContainerEl = createDiv("prompt-results");
  private readonly _list: SuggestionList<T> = new SuggestionList<T>(this.resultContainerEl, this.scope, this);

  constructor(app?: unknown) {
    super(app);
    this.modalEl.className = "prompt";
    this.modalEl.replaceChildren(this.inputEl, this.resultContainerEl);
    this.inputEl.addEventListener("input", () => this._update());
  }

  abstract getSuggestions(query: string): T[] | Promise<T[]>;
  abstract renderSuggestion(value: T, el: HTMLElement): unknown;
  abstract onChooseSuggestion(value: T, event: Choice): unknown;

  onOpen() {
    this.inputEl.value = "";
    this.inputEl.focus();
    this._update();
  }

  setPlaceholder(text: string) {
    this.inputEl.placeholder = text;
  }
  setInstructions(instructions: api.Instruction[]) {
    this._list.setInstructions(instructions);
  }
  onNoSuggestion() {
    this.resultContainerEl.createDiv({ cls: "suggestion-empty", text: this.emptyStateText });
  }

  /** As in the app, `onClose` runs before the choice is known. */
  selectSuggestion(value: T, event: Choice) {
    this.close();
    this.onChooseSuggestion(value, event);
  }

  private async _update() {
    const values = await this.getSuggestions(this.inputEl.value);
    this._list.show(values.slice(0, this.limit));
    if (!values.length) this.onNoSuggestion();
  }
}

export abstract class FuzzySuggestModal<T> extends SuggestModal<api.FuzzyMatch<T>> {
  abstract getItems(): T[];
  abstract getItemText(item: T): string;
  abstract onChooseItem(item: T, event: Choice): void;

  getSuggestions(query: string) {
    const search = prepareFuzzySearch(query);
    const found = this.getItems().flatMap((item) => {
      const match = search(this.getItemText(item));
      return match ? [{ item, match }] : [];
    });
    return found.sort((a, b) => b.match.score - a.match.score);
  }

  renderSuggestion({ item, match }: api.FuzzyMatch<T>, el: HTMLElement) {
    renderResults(el, this.getItemText(item), match);
  }
  onChooseSuggestion({ item }: api.FuzzyMatch<T>, event: Choice) {
    this.onChooseItem(item, event);
  }
}
