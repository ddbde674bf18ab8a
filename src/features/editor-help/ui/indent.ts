import { Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { opensBlock } from "../../../api";
import type { Fence } from "../../../markdown/fences";
import { marginOf } from "../../../markdown/margin";
import { fenceAt, pointAt } from "./fences";

const leadingSpace = (text: string): string => text.slice(0, text.length - text.trimStart().length);

function indentUnit({ lines }: Fence): string {
  return lines.map(({ text }) => text.trim() && leadingSpace(text)).find(Boolean) ?? "  ";
}

/** Keeps the indent, deepens it after a line that opens a block, and takes a level off a line left empty. */
function newLine(view: EditorView): boolean {
  const { doc, selection } = view.state;
  const { from, to } = selection.main;
  const { line, column } = pointAt(doc, from);
  const fence = fenceAt(view.state, line);
  if (!fence || selection.ranges.length > 1) return false;
  const source = fence.lines[line - fence.firstLine - 1];
  if (column < source.column) return false;
  const typed = source.text.slice(0, column - source.column);
  const indent = leadingSpace(typed);
  const unit = indentUnit(fence);
  const margin = marginOf(doc.line(fence.firstLine).text);
  const change =
    indent !== "" && source.text.trim() === ""
      ? { from: doc.line(line).from, to, insert: margin + indent.slice(0, -unit.length) }
      : { from, to, insert: `\n${margin}${indent}${opensBlock(typed) ? unit : ""}` };
  const anchor = change.from + change.insert.length;
  view.dispatch({ changes: change, selection: { anchor }, scrollIntoView: true, userEvent: "input" });
  return true;
}

export const indentation = Prec.high(keymap.of([{ key: "Enter", run: newLine }]));
