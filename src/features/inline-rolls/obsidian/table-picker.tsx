import { MarkdownView, Plugin } from "obsidian";
import { h, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { counted } from "../../../common/wording";
import { Insert, insertionAfter } from "../ui/insertion";
import { resultAt } from "../ui/roller";
import type { Action } from "../../../engine/script";
import { noteName } from "../../../language/notes/note-source";
import { listBareLists, ListedTable, listTables } from "../../../vault/table-list";
import type { WidgetApp } from "../../../widgets/context";
import { Button } from "../../../widgets/controls";
import { useRunController } from "../../../widgets/run/run-controller";
import { RunButtons } from "../../../widgets/run/run-buttons";
import { pick } from "../../../obsidian/pick";
import { openWidgetModal } from "../../../obsidian/widget-modal";

interface PickedProps {
  id: string;
  action: Action;
  target?: { name: string; write(result: string): void };
}

function PickedTable({ id, action, target }: PickedProps): VNode {
  const controller = useRunController(id);
  useLayoutEffect(() => void controller.start(action), []);
  const result = resultAt(controller);
  return (
    <div class="wm-stack">
      <RunButtons id={id} buttons={[{ label: "Roll again", action }]} focused />
      {target && result && (
        <div>
          <Button icon="pen" onClick={() => target.write(result)}>
            Write into {target.name}
          </Button>
        </div>
      )}
    </div>
  );
}

function summaryOf({ die, rows, problems }: ListedTable): string {
  const fault = problems.find(({ severity }) => severity === "error");
  return fault ? `Cannot be rolled. ${fault.message}` : `${die}, ${counted(rows.length, "row")}`;
}

export function addTablePicker(plugin: Plugin, app: WidgetApp, insert: Insert): void {
  const { session } = app;

  const rollTable = async (): Promise<void> => {
    const view = plugin.app.workspace.getActiveViewOfType(MarkdownView);
    const here = view?.file?.path;
    const cursor = view?.getMode() === "source" ? view.editor.getCursor("to") : undefined;
    await session.open();
    await session.refresh();
    const hereFirst = (a: ListedTable, b: ListedTable): number => Number(b.path === here) - Number(a.path === here);
    const tables = [...listTables(session, () => true), ...listBareLists(session, here)].sort(hereFirst);
    if (tables.length === 0) return app.notify("This vault has no tables to roll yet.");
    const table = await pick(
      plugin,
      "Which table?",
      tables,
      ({ title, path }) => (title === noteName(path) ? title : `${title} · ${noteName(path)}`),
      summaryOf
    );
    if (!table) return;
    openWidgetModal(plugin, { app, path: table.path }, table.title, (close) => {
      const writeTo = (path: string) => (result: string) => {
        close();
        void insert(path, (text) => (cursor ? { ...cursor, text: result } : insertionAfter(text, result)));
      };
      const target = here === undefined ? undefined : { name: noteName(here), write: writeTo(here) };
      return (
        <PickedTable id={`picked ${table.path} ${table.line} ${table.title}`} action={table.roll} target={target} />
      );
    });
  };

  plugin.addCommand({ id: "roll-table", name: "Roll a table", callback: rollTable });
}
