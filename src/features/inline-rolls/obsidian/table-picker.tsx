import { MarkdownView, Plugin } from "obsidian";
import { h, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Action, ListedTable, noteName } from "../../../api";
import { counted } from "../../../common/wording";
import { pick } from "../../../obsidian/pick";
import { openWidgetModal } from "../../../obsidian/widget-modal";
import type { WidgetApp } from "../../../widgets/context";
import { Button } from "../../../widgets/controls";
import { RunButtons } from "../../../widgets/run/run-buttons";
import { useRunController } from "../../../widgets/run/run-controller";
import { Insert, insertionAfter } from "../ui/insertion";
import { resultAt } from "../ui/roller";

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
  const { core } = app;

  const rollTable = async (): Promise<void> => {
    const view = plugin.app.workspace.getActiveViewOfType(MarkdownView);
    const here = view?.file?.path;
    const cursor = view?.getMode() === "source" ? view.editor.getCursor("to") : undefined;
    await core.notes.open();
    await core.notes.refresh();
    const hereFirst = (a: ListedTable, b: ListedTable): number => Number(b.path === here) - Number(a.path === here);
    const tables = [...core.cards.tables(), ...core.cards.bareLists(here)].sort(hereFirst);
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
