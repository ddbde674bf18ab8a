import { redo, undo } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import type * as api from "obsidian";
import type { Offers } from "../core/offers";

type Position = api.EditorPosition;

export class Editor implements Offers<api.Editor> {
  constructor(readonly cm: EditorView) {}

  getDoc() {
    return this;
  }
  refresh() {
    this.cm.requestMeasure();
  }
  getValue() {
    return this.cm.state.doc.toString();
  }
  setValue(insert: string) {
    this.cm.dispatch({ changes: { from: 0, to: this.cm.state.doc.length, insert } });
  }
  getLine(line: number) {
    return this.cm.state.doc.line(line + 1).text;
  }
  setLine(line: number, text: string) {
    this.replaceRange(text, { line, ch: 0 }, { line, ch: Infinity });
  }
  lineCount() {
    return this.cm.state.doc.lines;
  }
  lastLine() {
    return this.lineCount() - 1;
  }
  getSelection() {
    return this.getRange(this.getCursor("from"), this.getCursor("to"));
  }
  somethingSelected() {
    return !this.cm.state.selection.main.empty;
  }
  getRange(from: Position, to: Position) {
    return this.cm.state.sliceDoc(this.posToOffset(from), this.posToOffset(to));
  }
  replaceSelection(text: string) {
    this.cm.dispatch(this.cm.state.replaceSelection(text), { scrollIntoView: true });
  }
  replaceRange(text: string, from: Position, to = from) {
    this.transaction({ changes: [{ text, from, to }] });
  }
  getCursor(end: "from" | "to" | "head" | "anchor" = "head") {
    return this.offsetToPos(this.cm.state.selection.main[end]);
  }
  listSelections() {
    return [{ anchor: this.getCursor("anchor"), head: this.getCursor("head") }];
  }
  setCursor(at: Position | number, ch = 0) {
    this.setSelection(typeof at === "number" ? { line: at, ch } : at);
  }
  focus() {
    this.cm.focus();
  }
  blur() {
    this.cm.contentDOM.blur();
  }
  hasFocus() {
    return this.cm.hasFocus;
  }
  undo() {
    undo(this.cm);
  }
  redo() {
    redo(this.cm);
  }
  getScrollInfo() {
    return { top: this.cm.scrollDOM.scrollTop, left: this.cm.scrollDOM.scrollLeft };
  }
  scrollTo(left?: number | null, top?: number | null) {
    this.cm.scrollDOM.scrollTo({ left: left ?? undefined, top: top ?? undefined });
  }

  setSelection(anchor: Position, head = anchor) {
    this.cm.dispatch({
      selection: { anchor: this.posToOffset(anchor), head: this.posToOffset(head) },
      scrollIntoView: true,
    });
  }

  scrollIntoView({ from }: api.EditorRange, center = false) {
    this.cm.dispatch({
      effects: EditorView.scrollIntoView(this.posToOffset(from), { y: center ? "center" : "nearest" }),
    });
  }

  transaction({ replaceSelection, changes = [], selection }: api.EditorTransaction) {
    if (replaceSelection !== undefined) this.replaceSelection(replaceSelection);
    this.cm.dispatch({
      changes: changes.map(({ text, from, to = from }) => ({
        from: this.posToOffset(from),
        to: this.posToOffset(to),
        insert: text,
      })),
    });
    if (selection) this.setSelection(selection.from, selection.to);
  }

  wordAt(position: Position) {
    const word = this.cm.state.wordAt(this.posToOffset(position));
    return word && { from: this.offsetToPos(word.from), to: this.offsetToPos(word.to) };
  }

  posToOffset({ line, ch }: Position) {
    const { doc } = this.cm.state;
    if (line >= doc.lines) return doc.length;
    const { from, to } = doc.line(Math.max(line, 0) + 1);
    return Math.min(from + ch, to);
  }

  offsetToPos(offset: number): Position {
    const { number, from } = this.cm.state.doc.lineAt(offset);
    return { line: number - 1, ch: offset - from };
  }
}
