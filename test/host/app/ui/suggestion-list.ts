import type * as api from "obsidian";
import type { Scope } from "../core/keymap";

/** A list to choose from with the arrow keys and Enter, or with the pointer. */
export class SuggestionList<T> {
  private values: T[] = [];
  private selected = 0;

  constructor(private readonly el: HTMLElement, scope: Scope, private readonly owner: api.ISuggestOwner<T>) {
    scope.register([], "ArrowDown", () => this.select(this.selected + 1));
    scope.register([], "ArrowUp", () => this.select(this.selected - 1));
    scope.register([], "Enter", (event) => {
      if (this.values.length) owner.selectSuggestion(this.values[this.selected], event);
      return false;
    });
    // The input keeps the focus.
    el.addEventListener("mousedown", (event) => event.preventDefault());
  }

  show(values: T[]) {
    this.values = values;
    this.el.empty();
    for (const value of values) {
      const item = this.el.createDiv("suggestion-item");
      item.onClickEvent((event) => this.owner.selectSuggestion(value, event));
      this.owner.renderSuggestion(value, item);
    }
    this.select(0);
  }

  setInstructions(instructions: api.Instruction[]) {
    const bar = createDiv("prompt-instructions");
    for (const { command, purpose } of instructions) {
      const instruction = bar.createDiv("prompt-instruction");
      instruction.createSpan({ cls: "prompt-instruction-command", text: command });
      instruction.createSpan({ text: purpose });
    }
    this.el.nextSibling?.remove();
    this.el.after(bar);
  }

  private select(index: number) {
    this.selected = (index + this.values.length) % this.values.length;
    [...this.el.children].forEach((item, at) => item.toggleClass("is-selected", at === this.selected));
    this.el.children[this.selected]?.scrollIntoView({ block: "nearest" });
    return false;
  }
}
