import { EditorView } from "@codemirror/view";
import { Keymap, MarkdownView, parseLinktext, Plugin } from "obsidian";
import type { ThingRef } from "../api";
import type { WidgetApp } from "../widgets/context";
import { tellResult } from "../widgets/run/run-controller";
import { openNote } from "./open-note";

/** The link that Reading view or Live Preview has drawn at this element. */
function linkAt(target: HTMLElement): string | undefined {
  const anchor = target.closest("a.internal-link");
  if (anchor) return anchor.getAttr("data-href") ?? undefined;
  const editor = target.closest(".cm-hmd-internal-link")?.closest<HTMLElement>(".is-live-preview .cm-editor");
  const view = editor && EditorView.findFromDOM(editor);
  if (!view) return undefined;
  const position = view.posAtDOM(target);
  const { text, from } = view.state.doc.lineAt(position);
  return /^\[\[([^\]|]+?)\\?[\]|]/.exec(text.slice(text.lastIndexOf("[[", position - from)))?.[1];
}

/** Says whether the note was made, and tells the GM why if it was not. `from` is the note that links to the hex. */
export async function makeHexNote(app: WidgetApp, hex: ThingRef, from: string): Promise<boolean> {
  const result = await app.core.play.makeHome(app.core.campaigns.of(from), hex);
  tellResult(app, result);
  return result.status === "done";
}

/**
 * The app takes a link such as `[[0202]]` to whichever note of that name it finds first. Where it finds none,
 * or one in another campaign, a click leads to this campaign's own note or hex of that name.
 */
export function followCampaignLinks(plugin: Plugin, app: WidgetApp): void {
  const { workspace, metadataCache } = plugin.app;
  const { notes, map } = app.core;

  const sourceOf = (target: HTMLElement): string | undefined =>
    workspace
      .getLeavesOfType("markdown")
      .flatMap(({ view }) =>
        view instanceof MarkdownView && view.containerEl.contains(target) ? view.file.path : []
      )[0];

  const follow = (event: MouseEvent): void => {
    const target = event.target as HTMLElement;
    const link = target.closest?.(".markdown-embed") ? undefined : linkAt(target);
    const from = link && sourceOf(target);
    if (!link || !from) return;
    const { path, subpath } = parseLinktext(link);
    const appFinds = metadataCache.getFirstLinkpathDest(path, from)?.path;
    if (appFinds && !notes.inOtherCampaign(appFinds, from)) return;
    const own = notes.ownNoteFor(path, from);
    const hex = own ? undefined : map.hexWithoutNote(path, from);
    if (!own && !hex) return;
    event.preventDefault();
    event.stopPropagation();
    const how = { from, newPane: Boolean(Keymap.isModEvent(event)) };
    if (hex)
      void makeHexNote(app, hex.thing, from).then((made) => (made ? openNote(plugin.app, hex.path, how) : undefined));
    else void openNote(plugin.app, own + subpath, how);
  };

  const listen = (win: Window): void => plugin.registerDomEvent(win, "click", follow, { capture: true });
  listen(window);
  plugin.registerEvent(workspace.on("window-open", (_, win) => listen(win)));
}
