import { Editor, MarkdownView, Plugin, TFile } from "obsidian";
import { h } from "preact";
import type { CampaignOptions } from "../../../api";
import { Fence, fenced, findFences } from "../../../markdown/fences";
import { marginOf } from "../../../markdown/margin";
import { viewOf } from "../../../obsidian/editor";
import { openNote } from "../../../obsidian/open-note";
import { pick } from "../../../obsidian/pick";
import { openWidgetModal } from "../../../obsidian/widget-modal";
import type { WidgetApp } from "../../../widgets/context";
import { tellResult } from "../../../widgets/run/run-controller";
import { CampaignForm } from "../ui/campaign-form";

/** The block whose code, or either of whose marks, is on this line of the editor. */
const fenceAround = (editor: Editor, line: number): Fence | undefined =>
  findFences(editor.getValue()).find(({ firstLine, lastLine }) => firstLine <= line + 1 && line < lastLine);

const isEmpty = (line: string): boolean => /^[\s>]*$/.test(line);

/** Selects the name in a declaration's first line, ready to be typed over. */
function selectTitle(editor: Editor, line: number): void {
  const [, lead = "", title = ""] = /^([\s>]*(?:hex \S+|\w+) )([^:"]*[^:"\s])/.exec(editor.getLine(line)) ?? [];
  editor.setSelection({ line, ch: lead.length }, { line, ch: lead.length + title.length });
  editor.focus();
}

/** Under the cursor's line, or under the block that the cursor is in. */
function insertBlock(editor: Editor, cursor: number, code: string[]): void {
  const line = (fenceAround(editor, cursor)?.lastLine ?? cursor + 1) - 1;
  const own = editor.getLine(line);
  const margin = marginOf(own).replace(/>$/, "> ");
  const lines = [
    ...(isEmpty(own) ? [] : [own, margin.trimEnd()]),
    ...fenced(code).map((text) => (margin + text).trimEnd()),
  ];
  editor.replaceRange(lines.join("\n"), { line, ch: 0 }, { line, ch: own.length });
  selectTitle(editor, line + (isEmpty(own) ? 1 : 3));
}

/** The selected lines, or else the paragraph at the cursor. */
function pastedLines(editor: Editor): [first: number, last: number] {
  const from = editor.getCursor("from");
  const to = editor.getCursor("to");
  if (editor.somethingSelected()) return [from.line, to.ch === 0 ? to.line - 1 : to.line];
  const belongs = (line: number): boolean =>
    line >= 0 && line < editor.lineCount() && !/^[\s>]*(?:$|#+ |```|~~~|---|\[!)/.test(editor.getLine(line));
  let first = from.line;
  let last = from.line;
  while (belongs(first - 1)) first--;
  while (belongs(last + 1) && belongs(from.line)) last++;
  return [first, belongs(last) ? last : last - 1];
}

/** A card on a canvas has no file. */
const pathOf = ({ file }: { file: TFile | null }): string => file?.path ?? "";

/** In Live Preview, seen from the top. The cursor is at the end, where it shows no block's code and new blocks belong. */
async function openToWrite({ app }: Plugin, path: string): Promise<void> {
  await openNote(app, path, { state: { mode: "source", source: false } });
  const editor = app.workspace.getActiveViewOfType(MarkdownView)?.editor;
  const view = editor && viewOf(editor);
  view?.dispatch({ selection: { anchor: view.state.doc.length } });
}

export function addStarting(plugin: Plugin, app: WidgetApp): void {
  const { core } = app;

  const create = async (wish: CampaignOptions): Promise<void> => {
    const result = await core.setup.createCampaign(wish);
    tellResult(app, result);
    if (result.status === "done") await openToWrite(plugin, result.front);
  };

  plugin.addCommand({
    id: "new-campaign",
    name: "New campaign",
    callback: () =>
      openWidgetModal(plugin, { app, path: "" }, "New campaign", (close) => (
        <CampaignForm
          onCreate={(wish) => {
            close();
            return create(wish);
          }}
        />
      )),
  });

  plugin.addCommand({
    id: "insert-block",
    name: "Insert block",
    editorCallback: async (editor, view) => {
      const { line } = editor.getCursor("to");
      const sample = await pick(
        plugin,
        "Which kind of block?",
        core.setup.samples(),
        ({ name }) => name,
        ({ help }) => help
      );
      await core.notes.refresh();
      if (sample) insertBlock(editor, line, core.setup.sampleLines(core.campaigns.of(pathOf(view)), sample.name));
    },
  });

  plugin.addCommand({
    id: "lines-to-table",
    name: "Turn lines into a table",
    editorCallback: async (editor, view) => {
      await core.notes.refresh();
      const [first, last] = pastedLines(editor);
      const from = { line: first, ch: 0 };
      const to = { line: last, ch: editor.getLine(Math.max(last, 0)).length };
      const margin = /^(?:\s*> ?)*/.exec(editor.getLine(first))?.[0] ?? "";

      const text = editor.getRange(from, to).replace(margin ? /^(?:[^\S\n]*> ?)+/gm : /^/, "");
      const { code, fault } = core.setup.tableFromLines(core.campaigns.of(pathOf(view)), last > first ? text : "");
      if (!code) return app.notify(fault ?? "Select the lines of a table first, such as: 1-3 Wolves.");
      const inBlock = fenceAround(editor, first) !== undefined;
      editor.replaceRange((inBlock ? code : fenced(code)).map((line) => margin + line).join("\n"), from, to);
      selectTitle(editor, inBlock ? first : first + 1);
    },
  });
}
