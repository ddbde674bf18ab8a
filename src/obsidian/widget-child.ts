import { MarkdownRenderChild } from "obsidian";
import type { VNode } from "preact";
import type { WidgetContext } from "../widgets/context";
import { mountWidget } from "../widgets/mount";

/** A widget that lasts as long as the app keeps its element. */
export class WidgetChild extends MarkdownRenderChild {
  constructor(element: HTMLElement, private readonly context: WidgetContext, private readonly widget: VNode) {
    super(element);
  }

  override onload(): void {
    this.register(mountWidget(this.containerEl, this.context, this.widget));
  }
}
