import type * as api from "obsidian";
import { keymap, rootScope, Scope } from "../core/keymap";
import { registry } from "../core/registry";
import { type TFile, vault } from "../files/vault";
import { SuggestionList } from "../ui/suggestion-list";
import type { Editor } from "./editor";

type Context = api.EditorSuggestTriggerInfo & { editor: Editor; file: TFile | null };

export abstract class EditorSuggest<T> {
  context: Context | null = null;
  limit = 100;
  readonly scope = new Scope(rootScope);
  readonly suggestEl = createDiv("suggestion-container");
  private readonly _list: SuggestionList<T> = new SuggestionList<T>(
    this.suggestEl.createDiv("suggestion"),
    this.scope,
    {
      renderSuggestion: (value, el) => this.renderSuggestion(value, el),
      selectSuggestion: (value, event) => {
        this.selectSuggestion(value, event);
        this.close();
      },
    }
  );

  constructor(readonly app: unknown) {
    this.scope.register([], "Escape", () => (this.close(), false));
  }

  abstract onTrigger(
    cursor: api.EditorPosition,
    editor: Editor,
    file: TFile | null
  ): api.EditorSuggestTriggerInfo | null;
  abstract getSuggestions(context: Context): T[] | Promise<T[]>;
  abstract renderSuggestion(value: T, el: HTMLElement): void;
  abstract selectSuggestion(value: T, event: MouseEvent | KeyboardEvent): void;

  setInstructions(instructions: api.Instruction[]) {
    this._list.setInstructions(instructions);
  }

  open() {
    if (!this.context) return;
    const { editor, start } = this.context;
    const { doc, win } = editor.cm.dom;
    const { left = 0, top = 0, bottom = 0 } = editor.cm.coordsAtPos(editor.posToOffset(start)) ?? {};
    doc.body.append(this.suggestEl);
    const { offsetWidth, offsetHeight, style } = this.suggestEl;
    style.left = `${Math.clamp(left, 0, win.innerWidth - offsetWidth)}px`;
    style.top = `${bottom + offsetHeight > win.innerHeight ? top - offsetHeight : bottom + 4}px`;
    keymap.pushScope(this.scope);
  }

  close() {
    this.context = null;
    this.suggestEl.detach();
    keymap.popScope(this.scope);
  }

  async _offer(context: Context) {
    this.context = context;
    const values = await this.getSuggestions(context);
    if (this.context !== context) return;
    if (!values.length) return this.close();
    this._list.show(values.slice(0, this.limit));
    this.open();
  }
}

/** The app's own list of notes after `[[`, which is asked before any plugin's. */
export class LinkSuggest extends EditorSuggest<TFile> {
  onTrigger(end: api.EditorPosition, editor: Editor) {
    const query = /\[\[([^[\]]*)$/.exec(editor.getLine(end.line).slice(0, end.ch))?.[1];
    return query === undefined ? null : { start: { line: end.line, ch: end.ch - query.length }, end, query };
  }
  getSuggestions({ query }: Context) {
    return vault.getMarkdownFiles().filter(({ basename }) => basename.toLowerCase().includes(query.toLowerCase()));
  }
  renderSuggestion(file: TFile, el: HTMLElement) {
    el.setText(file.basename);
  }
  selectSuggestion(file: TFile) {
    const { context } = this;
    const text = `${file.basename}]]`;
    context?.editor.transaction({
      changes: [{ from: context.start, to: context.end, text }],
      selection: { from: { ...context.start, ch: context.start.ch + text.length } },
    });
  }
}

/** Typing opens the first suggester that wants the cursor. Moving the cursor only updates or closes an open one. */
export function offerSuggestions(editor: Editor, file: TFile | null, typed: boolean): void {
  let taken = false;
  for (const suggest of registry.editorSuggests) {
    const trigger = !taken && (typed || suggest.context) && suggest.onTrigger(editor.getCursor(), editor, file);
    if (trigger) {
      taken = true;
      suggest._offer({ ...trigger, editor, file });
    } else if (suggest.context) suggest.close();
  }
}
