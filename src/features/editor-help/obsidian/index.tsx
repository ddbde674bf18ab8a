import type { EditorView } from "@codemirror/view";
import { Plugin } from "obsidian";
import { h } from "preact";
import { addCampaignCommand } from "../../../obsidian/campaign-command";
import { editorHost, viewOf } from "../../../obsidian/editor";
import { addWidgetView } from "../../../obsidian/widget-view";
import type { WidgetApp } from "../../../widgets/context";
import type { EditorHost } from "../../../widgets/editor/host";
import { Checkup } from "../ui/checkup";
import { definitionClicks, goToDefinition } from "../ui/definition";
import { typedProblems } from "../ui/draft";
import { fenceAt, fencesField, pointAt } from "../ui/fences";
import { highlighting } from "../ui/highlight";
import { indentation } from "../ui/indent";
import { overriddenIn, takeLine } from "../ui/overridden-lines";
import { explanationAt, pinTip, problemsAt, tips } from "../ui/tips";
import { applyFix, underlines } from "../ui/underlines";
import { addSuggest } from "./suggest";

/**
 * Commands that do what hovering and clicking do, for the keyboard and for phones. `work` returns a message if there is
 * nothing to do.
 */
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
    const onLine = typedProblems(host, view.state).filter((problem) => problem.line === line);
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
    await app.core.notes.refresh();
    await open({ path });
  });
}

/** What helps a GM to write code: colours, problems, explanations, completions and the check. */
export function addEditorHelp(plugin: Plugin, app: WidgetApp): void {
  const host = editorHost(app);
  plugin.registerEditorExtension([
    fencesField,
    highlighting,
    indentation,
    underlines(host),
    tips(host),
    definitionClicks(host),
  ]);
  addSuggest(plugin, app);
  addCodeCommands(plugin, host);
  addCheckup(plugin, app);
}
