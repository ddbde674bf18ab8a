/**
 * Editing a stat's line does nothing once play has changed that stat. This marks such a line, and offers to use the new
 * value.
 */
import { EditorState, Range, RangeSet, RangeValue, StateField } from "@codemirror/state";
import { Decoration } from "@codemirror/view";
import { h, VNode } from "preact";
import type { Overridden } from "../../../api";
import { groupBy } from "../../../common/collections";
import { joined } from "../../../common/wording";
import type { WidgetContext } from "../../../widgets/context";
import { Button } from "../../../widgets/controls";
import type { EditorHost } from "../../../widgets/editor/host";
import { MountedWidget } from "../../../widgets/editor/mounted-widget";
import { plainText } from "../../../widgets/markdown";
import { mountWidget } from "../../../widgets/mount";
import { tellResult } from "../../../widgets/run/run-controller";
import { typedNote } from "./draft";

const MOST_NAMED = 3;

class Edit extends RangeValue {}
const EDIT = new Edit();

/** The lines that were typed in since the note was opened. Any other line that play has overridden is as it should be. */
export const editedLines = StateField.define<RangeSet<Edit>>({
  create: () => RangeSet.empty,
  update(before, change) {
    let edits = before.map(change.changes);
    if (!change.isUserEvent("input") && !change.isUserEvent("delete")) return edits;
    change.changes.iterChangedRanges((_from, _to, start, end) => {
      const { from, to } = change.newDoc.lineAt(end);
      // A line break that is typed at the end of a line does not edit that line.
      if (end > from || start === end)
        edits = edits.update({ add: [EDIT.range(from)], filter: () => false, filterFrom: from, filterTo: to });
    });
    return edits;
  },
});

export function overriddenIn(host: EditorHost, state: EditorState): Overridden[] {
  const lines = new Set<number>();
  state.field(editedLines).between(0, state.doc.length, (from) => void lines.add(state.doc.lineAt(from).number));
  const note = lines.size > 0 ? typedNote(host, state) : undefined;
  return note ? host.app.core.editor.overridden(note, lines) : [];
}

/** Removes the values that play set, as an edit on a card would, so that it is in the journal and can be undone. */
export async function takeLine({ app, path }: WidgetContext, stats: Overridden[]): Promise<void> {
  const edits = stats.map(({ thing, stat }) => ({ thing, stat, answer: null }));
  tellResult(app, await app.core.play.edit(app.core.campaigns.of(path), edits));
}

function reasonFor(stats: Overridden[]): string {
  const named = stats.slice(0, MOST_NAMED).map(({ title, text }) => `${plainText(text)} for ${title}`);
  const others = stats.length > MOST_NAMED ? [`other values for ${stats.length - MOST_NAMED} more`] : [];
  return `Play has made this ${joined([...named, ...others])}.`;
}

function Offer({ context, stats }: { context: WidgetContext; stats: Overridden[] }): VNode {
  return (
    <span class="wm-muted" role="status">
      {reasonFor(stats)} <Button onClick={() => takeLine(context, stats)}>Use the new value</Button>
    </span>
  );
}

class OfferWidget extends MountedWidget {
  constructor(private readonly context: WidgetContext, private readonly stats: Overridden[]) {
    super("span");
  }

  override eq({ stats, context }: OfferWidget): boolean {
    return context.path === this.context.path && JSON.stringify(stats) === JSON.stringify(this.stats);
  }

  protected mount(element: HTMLElement): () => void {
    element.className = "wm-overridden-line";
    // The editor keeps the focus, or Live Preview would fold the block away under the click.
    element.addEventListener("mousedown", (event) => event.preventDefault());
    return mountWidget(element, this.context, <Offer context={this.context} stats={this.stats} />);
  }
}

export function overriddenMarks(host: EditorHost, state: EditorState): Range<Decoration>[] {
  const context = { app: host.app, path: host.pathOf(state) ?? "" };
  return [...groupBy(overriddenIn(host, state), ({ line }) => String(line)).values()].map((stats) =>
    Decoration.widget({ widget: new OfferWidget(context, stats), side: 1 }).range(state.doc.line(stats[0].line).to)
  );
}
