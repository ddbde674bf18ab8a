import type { EditorView } from "@codemirror/view";
import { editorLivePreviewField, editorViewField, Plugin, requireApiVersion } from "obsidian";
import { h } from "preact";
import { Checkup } from "../ui/checkup";
import { definitionClicks, goToDefinition } from "../ui/definition";
import { draftOf } from "../ui/draft";
import { fenceAt, fencesField, pointAt } from "../ui/fences";
import { highlighting } from "../ui/highlight";
import type { EditorHost } from "../ui/host";
import { indentation } from "../ui/indent";
import { overriddenIn, takeLine } from "../ui/overridden-lines";
import { liveRollAnchors } from "../../inline-rolls/ui/live-preview";
import { RollAnchors } from "../../inline-rolls/ui/roll-anchors";
import { explanationAt, pinTip, problemsAt, tips } from "../ui/tips";
import { applyFix, underlines } from "../ui/underlines";
import type { WidgetApp } from "../../../widgets/context";
import { addCampaignCommand } from "../../../obsidian/campaign-command";
import { addWidgetView } from "../../../obsidian/widget-view";
import { addDrawnRollAnchors } from "../../inline-rolls/obsidian/reading-view";
import { inserter } from "../../inline-rolls/obsidian/insert";
import { addStarting } from "../../setup/obsidian/commands";
import { addSuggest, viewOf } from "./suggest";
import { addTablePicker } from "../../inline-rolls/obsidian/table-picker";

/** What a pointer does in code, for the keyboard and for phones. `work` gives a message if it can do nothing. */
function addCodeCommands(plugin: Plugin, host: EditorHost): void {
  const add = (id: string, name: string, work: (view: EditorView, position: number) => string | void): unknown =>
    plugin.addCommand({
      id,
      name,
      editorCheckCallback(checking, editor) {
        const view = viewOf(editor);
        const position = view?.state.selection.main.head ?? 0;
        if (!view || !fenceAt(view.state, pointAt(view.state.doc, position).line)) return false;
        const message = checking ? undefined : work(view, position);
        if (message) host.app.notify(message);
        return true;
      },
    });

  add("go-to-definition", "Go to definition", (view, position) =>
    goToDefinition(host, view, position) ? undefined : "This word is not declared in any note."
  );

  add("explain-word", "Explain this word", (view, position) =>
    explanationAt(host, view.state, position) || problemsAt(host, view.state, position).length > 0
      ? view.dispatch({ effects: pinTip.of(true) })
      : "There is nothing to explain here."
  );

  add("fix-problem", "Fix the problem on this line", (view, position) => {
    const { line } = pointAt(view.state.doc, position);
    const onLine = draftOf(host, view.state)?.problems.filter((problem) => problem.line === line) ?? [];
    const [fix] = [...problemsAt(host, view.state, position), ...onLine].flatMap(({ fixes = [] }) => fixes);
    if (fix) return applyFix(view, fix);
    const overridden = overriddenIn(host, view.state).filter((each) => each.line === line);
    if (overridden.length) return void takeLine({ app: host.app, path: host.pathOf(view.state) ?? "" }, overridden);
    return onLine[0]?.message ?? "This line has no problem.";
  });
}

function addCheckup(plugin: Plugin, app: WidgetApp): void {
  const open = addWidgetView(plugin, app, {
    type: "wildmarch-check",
    icon: "checkmark",
    place: "side",
    title: () => "Check campaign",
    draw: () => <Checkup />,
  });
  addCampaignCommand(plugin, app, { id: "check-campaign", name: "Check campaign" }, async (_, path) => {
    await app.session.refresh();
    await open({ path });
  });
}

/** All that helps a GM to write: the code editor, the check, blocks to start from, and rolling within a note's text. */
export function addEditing(plugin: Plugin, app: WidgetApp): void {
  const host: EditorHost = {
    app,
    pathOf: (state) => state.field(editorViewField, false)?.file?.path,
    isLivePreview: (state) => state.field(editorLivePreviewField, false) === true,
    hasTableEditor: requireApiVersion("1.5.0"),
  };
  const rolling = { spots: new RollAnchors(), insert: inserter(plugin, app) };
  plugin.registerEditorExtension([
    fencesField,
    highlighting,
    indentation,
    underlines(host),
    tips(host),
    definitionClicks(host),
    liveRollAnchors(host, rolling),
  ]);
  addSuggest(plugin, app);
  addCodeCommands(plugin, host);
  addCheckup(plugin, app);
  addStarting(plugin, app);
  addDrawnRollAnchors(plugin, app, rolling);
  addTablePicker(plugin, app, rolling.insert);
}
