import type * as api from "obsidian";
import { Component } from "../core/events";
import type { Offers } from "../core/offers";
import { isModern } from "../core/profile";
import { renderProperties } from "./properties";
import { renderSection } from "./render";
import { frontmatterOf, keyed, type Section, splitSections } from "./sections";

/** How far out of sight a section may be before it leaves the document. */
const MARGIN = 2000;

interface Drawn {
  /** Holds the section's place while it is detached. */
  slot: HTMLElement;
  el: HTMLElement;
  owner: Component;
  line: number;
}

export class ReadingView extends Component implements Offers<api.MarkdownPreviewView> {
  readonly containerEl = createDiv("markdown-reading-view");
  private readonly scroller = this.containerEl.createDiv("markdown-preview-view markdown-rendered");
  private readonly sizer = this.scroller.createDiv("markdown-preview-sizer markdown-preview-section");
  private readonly title = createDiv("inline-title");
  private drawn = new Map<string, Drawn>();
  private text = "";

  constructor(private readonly note: () => { path: string; basename: string }) {
    super();
    this.scroller.addEventListener("scroll", () => this.detachFarSections());
  }

  get() {
    return this.text;
  }

  /** Draws only the sections whose text is new. The rest keep their elements and their old section info. */
  set(text: string) {
    this.text = text;
    const sections = keyed(splitSections(text));
    const wanted = new Set(sections.map(([key]) => key));
    for (const [key, { owner }] of this.drawn) if (!wanted.has(key)) this.removeChild(owner);
    const frontmatter = frontmatterOf(text);
    this.drawn = new Map(
      sections.map(([key, section]) => [
        key,
        { ...(this.drawn.get(key) ?? this.draw(section, frontmatter)), line: section.lineStart },
      ])
    );
    this.title.setText(this.note().basename);
    this.sizer.setChildrenInPlace([
      ...(isModern ? [this.title] : []),
      ...[...this.drawn.values()].map(({ slot }) => slot),
    ]);
    requestAnimationFrame(() => this.detachFarSections());
  }

  clear() {
    for (const { owner } of this.drawn.values()) this.removeChild(owner);
    this.drawn.clear();
    this.sizer.empty();
  }

  rerender(full = false) {
    if (full) this.clear();
    this.set(this.text);
  }

  applyScroll(line: number) {
    [...this.drawn.values()]
      .filter((section) => section.line <= line)
      .last()
      ?.slot.scrollIntoView();
  }

  private draw({ type, text, lineStart, lineEnd }: Section, frontmatter: unknown): Drawn {
    const [slot, el, owner] = [createDiv(), createDiv(), this.addChild(new Component())];
    const info = { text: this.text, lineStart, lineEnd };
    if (type !== "yaml")
      renderSection(text, el, { sourcePath: this.note().path, owner, frontmatter, sectionInfo: () => info });
    else if (isModern) renderProperties(text, el);
    slot.append(el);
    return { slot, el, owner, line: lineStart };
  }

  private detachFarSections() {
    if (!this.scroller.isShown()) return;
    const view = this.scroller.getBoundingClientRect();
    const measured = [...this.drawn.values()].map((drawn) => ({ ...drawn, box: drawn.slot.getBoundingClientRect() }));
    for (const { slot, el, box } of measured) {
      const far = box.bottom < view.top - MARGIN || box.top > view.bottom + MARGIN;
      slot.style.height = far ? `${box.height}px` : "";
      slot.setChildrenInPlace(far ? [] : [el]);
    }
  }
}
