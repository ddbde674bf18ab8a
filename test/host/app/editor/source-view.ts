import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { Annotation, Compartment, EditorState, Prec, Transaction } from "@codemirror/state";
import { EditorView, keymap, type ViewUpdate } from "@codemirror/view";
import { DIFF_DELETE, DIFF_INSERT, diff_match_patch as DiffMatchPatch } from "diff-match-patch";
import type * as api from "obsidian";
import { Component } from "../core/events";
import type { Offers } from "../core/offers";
import { isModern } from "../core/profile";
import { registry } from "../core/registry";
import type { MarkdownView } from "../workspace/markdown-view";
import { Editor } from "./editor";
import * as fields from "./fields";
import { livePreview } from "./live-preview";
import { offerSuggestions } from "./suggest";
import { tokenStyles } from "./token-styles";
import { flatMarkdown } from "./tokens";

const fromOutside = Annotation.define<boolean>();
const pluginExtensions = new Compartment();
const widgets = new Compartment();

/** The changed lines alone, so that the cursor and the widgets elsewhere stay put. */
function changesBetween(before: string, after: string) {
  const differ = new DiffMatchPatch();
  const { chars1, chars2, lineArray } = differ.diff_linesToChars_(before, after);
  const parts = differ.diff_main(chars1, chars2, false);
  differ.diff_charsToLines_(parts, lineArray);
  let from = 0;
  return parts.flatMap(([kind, text]) => {
    if (kind === DIFF_INSERT) return [{ from, to: from, insert: text }];
    from += text.length;
    return kind === DIFF_DELETE ? [{ from: from - text.length, to: from, insert: "" }] : [];
  });
}

/** The editing half of a note's pane: Live Preview and source mode. */
export class SourceView extends Component implements Offers<api.MarkdownSubView> {
  readonly containerEl = createDiv("markdown-source-view cm-s-obsidian mod-cm6 is-readable-line-width");
  private readonly title = this.containerEl.createDiv(isModern ? "inline-title" : "");
  readonly cm = new EditorView({ parent: this.containerEl });
  readonly editor = new Editor(this.cm);
  private live = false;

  constructor(private readonly view: MarkdownView, private readonly edited: () => void) {
    super();
  }

  onunload() {
    this.cm.destroy();
  }

  get() {
    return this.editor.getValue();
  }

  set(text: string, clear: boolean) {
    if (isModern) this.title.setText(this.view.getDisplayText());
    if (clear) return this.cm.setState(this.stateFor(text));
    const changes = changesBetween(this.get(), text.replace(/\r\n?/g, "\n"));
    if (changes.length)
      this.cm.dispatch({ changes, annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)] });
  }

  setLive(live: boolean) {
    this.containerEl.toggleClass("is-live-preview", live);
    if (live !== this.live) this.cm.dispatch({ effects: fields.setLivePreview.of((this.live = live)) });
  }

  updateExtensions() {
    this.cm.dispatch({ effects: pluginExtensions.reconfigure([...registry.editorExtensions]) });
  }

  rerender() {
    this.cm.dispatch({ effects: widgets.reconfigure(livePreview()) });
  }

  private stateFor(doc: string) {
    return EditorState.create({
      doc,
      extensions: [
        fields.editorViewField.init(() => this.view),
        fields.editorEditorField.init(() => this.cm),
        fields.editorLivePreviewField.init(() => this.live),
        fields.sectionsField,
        fields.cursorPlacedField,
        flatMarkdown,
        history(),
        EditorView.lineWrapping,
        EditorView.updateListener.of((update) => this.updated(update)),
        keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
        widgets.of(livePreview()),
        pluginExtensions.of([...registry.editorExtensions]),
        Prec.lowest(tokenStyles),
      ],
    });
  }

  private updated({ docChanged, selectionSet, transactions }: ViewUpdate) {
    if (transactions.some((transaction) => transaction.annotation(fromOutside))) return;
    if (docChanged) this.edited();
    const typed = transactions.some(
      (transaction) => transaction.isUserEvent("input") || transaction.isUserEvent("delete")
    );
    if (docChanged || selectionSet) offerSuggestions(this.editor, this.view.file ?? null, typed);
  }
}
