/** Inline code and table dice wherever the app draws Markdown: Reading view, callouts, embeds and previews. */
import { MarkdownPostProcessorContext, Plugin, TFile } from "obsidian";
import { h } from "preact";
import { Rolling, RollAnchorView } from "../ui/roll-anchor-view";
import { likeliest, RollAnchor } from "../ui/roll-anchors";
import { inlineSource } from "../../../markdown/inline-code";
import type { WidgetApp } from "../../../widgets/context";
import { WidgetChild } from "../../../obsidian/widget-child";

/** With the cells of a table apart, which `textContent` runs together. */
function textAround(element: HTMLElement): string {
  const block = element.closest("table, ul, ol, tr, p, li, h1, h2, h3, h4, h5, h6") ?? element.parentElement;
  const cells = Array.from(block?.querySelectorAll("th, td, li") ?? []);
  return cells.length > 0 ? cells.map((cell) => cell.textContent).join(" ") : block?.textContent ?? "";
}

/**
 * Pairs each element with the roll in the note that it was drawn from. Rolls with the same text are paired in order.
 */
function paired(elements: HTMLElement[], anchors: RollAnchor[]): [HTMLElement, RollAnchor][] {
  const left = new Set(anchors);
  return elements.flatMap((element): [HTMLElement, RollAnchor][] => {
    const source = element.tagName === "CODE" ? inlineSource(element.textContent ?? "") : undefined;
    const candidates = [...left].filter((anchor) =>
      source
        ? anchor.is === "code" && anchor.source === source
        : anchor.is === (element.tagName === "TABLE" ? "table" : "list")
    );
    const [anchor] = likeliest(candidates, textAround(element));
    left.delete(anchor);
    return anchor ? [[element, anchor]] : [];
  });
}

function mayRoll(element: HTMLElement): boolean {
  if (element.tagName === "CODE") return inlineSource(element.textContent ?? "") !== undefined;
  return element.tagName === "TABLE" || !element.closest("li");
}

export function addDrawnRollAnchors(plugin: Plugin, app: WidgetApp, rolling: Rolling): void {
  const { vault } = plugin.app;

  const spotsFor = async (section: HTMLElement, context: MarkdownPostProcessorContext): Promise<RollAnchor[]> => {
    const info = context.getSectionInfo(section);
    // A callout in Live Preview comes with no text of its note, and may be drawn before its typing is saved.
    if (!info) await app.saveTyping(context.sourcePath).catch(() => undefined);
    const file = vault.getAbstractFileByPath(context.sourcePath);
    const text = info?.text ?? (file instanceof TFile ? await vault.cachedRead(file) : "");
    const anchors = rolling.anchors.in(context.sourcePath, text);
    return info ? anchors.filter(({ line }) => line > info.lineStart && line <= info.lineEnd + 1) : anchors;
  };

  plugin.registerMarkdownPostProcessor(async (section, context) => {
    const elements = Array.from(section.querySelectorAll<HTMLElement>("table, code, ul, ol")).filter(
      (element) => !element.closest("pre, .wm") && mayRoll(element)
    );
    if (elements.length === 0) return;
    for (const [element, anchor] of paired(elements, await spotsFor(section, context))) {
      const holder = element.ownerDocument.createElement(anchor.is === "code" ? "span" : "div");
      holder.className = `wm-inline wm-inline-${anchor.is === "code" ? "code" : "table"}`;
      if (anchor.is === "code") element.replaceWith(holder);
      else element.before(holder);
      context.addChild(
        new WidgetChild(holder, { app, path: context.sourcePath }, <RollAnchorView anchor={anchor} rolling={rolling} />)
      );
    }
  });
}
