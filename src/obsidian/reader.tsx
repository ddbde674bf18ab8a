import { Component, MarkdownRenderer, Plugin } from "obsidian";
import { h, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Place, rulebookOf } from "../api";
import { useWidget, WidgetApp } from "../widgets/context";
import { RulebookPage, MARKED_PLACE } from "../widgets/rulebook";
import { addWidgetView } from "./widget-view";

/** The page as the app would draw it in a note, with a widget for each block. */
function PageText(): VNode {
  const { app, path } = useWidget();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!box.current) return;
    const owner = new Component();
    owner.load();
    void MarkdownRenderer.renderMarkdown(app.core.notes.text(path) ?? "", box.current, path, owner);
    return () => owner.unload();
  }, []);
  // The app follows links only in notes.
  const follow = (event: MouseEvent): void => {
    const link = (event.target as Element).closest("a.internal-link")?.getAttribute("data-href");
    if (!link) return;
    event.preventDefault();
    app.openLink(link, path, false);
  };
  return <div class="markdown-rendered" ref={box} onClick={follow} />;
}

/**
 * Registers the pane that shows built-in rulebooks. Returns a function that opens a page, and can mark a place on it.
 */
export function addReader(plugin: Plugin, app: WidgetApp): (path: string, spot?: Place) => Promise<void> {
  const open = addWidgetView(plugin, app, {
    type: "wildmarch-rulebook",
    icon: "documents",
    title: (state) => (state ? `Rulebook: ${rulebookOf(state.path)}` : "Rulebook"),
    draw: () => (
      <RulebookPage>
        <PageText />
      </RulebookPage>
    ),
  });
  return (path, spot) => {
    app.memory.set(MARKED_PLACE, spot);
    return open({ path });
  };
}
