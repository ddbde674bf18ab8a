import { type EditorState, type Extension, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, WidgetType } from "@codemirror/view";
import { Component } from "../core/events";
import { config, isModern } from "../core/profile";
import { handlerFor } from "../core/registry";
import { renderProperties } from "../markdown/properties";
import { type Place, renderCodeBlock, renderSection } from "../markdown/render";
import { frontmatterOf, keyed, type Section } from "../markdown/sections";
import { setIcon } from "../ui/icons";
import { editorViewField, sectionsField } from "./fields";
import { renderTableEditor } from "./table-editor";
import { showsSource } from "./token-styles";

type Drawn = Map<string, { el: HTMLElement; owner: Component }>;

function isWidget({ type, language, text }: Section): boolean {
  if (language) return handlerFor(language) !== undefined;
  return type === "callout" || type === "table" || (type === "yaml" && isModern) || /^!\[\[[^\]]+\]\]\s*$/.test(text);
}

function discard(drawn: Drawn, key: string) {
  drawn.get(key)?.owner.unload();
  drawn.delete(key);
}

class SectionWidget extends WidgetType {
  constructor(readonly key: string, readonly section: Section, readonly drawn: Drawn) {
    super();
  }

  eq(other: SectionWidget) {
    return other.key === this.key && other.drawn === this.drawn;
  }

  toDOM(view: EditorView) {
    return this.drawn.get(this.key)?.el ?? this.draw(view);
  }

  destroy(el: HTMLElement) {
    // CodeMirror may put the same element straight back.
    if (!config.reuseWidgets) queueMicrotask(() => el.parentNode || discard(this.drawn, this.key));
  }

  private draw(view: EditorView): HTMLElement {
    const { type, text, language, source = "" } = this.section;
    const el = createDiv("cm-embed-block markdown-rendered");
    const owner = new Component();
    owner.load();
    this.drawn.set(this.key, { el, owner });
    const sourcePath = view.state.field(editorViewField).file?.path ?? "";
    const place: Place = { sourcePath, owner, frontmatter: frontmatterOf(view.state.doc.toString()) };
    const reveal = () => {
      view.dispatch({ selection: { anchor: view.state.doc.lineAt(view.posAtDOM(el)).to } });
      view.focus();
    };
    if (language) {
      el.addClass("cm-preview-code-block", `cm-lang-${language}`);
      renderCodeBlock(language, source, el.createDiv(), { ...place, sectionInfo: () => this.sectionInfo(view.state) });
    } else {
      const isTableEditor = type === "table" && isModern;
      el.toggleClass("cm-callout", type === "callout");
      if (type === "yaml") renderProperties(text, el);
      else if (isTableEditor) renderTableEditor(text, el.createDiv(), place, view.state.field(editorViewField));
      else renderSection(text, el.createDiv(), place);
      const revealsOnClick = type !== "paragraph" && !isTableEditor;
      el.onClickEvent(
        (event) => revealsOnClick && !event.defaultPrevented && !(event.target as Element).closest("a") && reveal()
      );
    }
    const button = el.createDiv({ cls: "edit-block-button", attr: { "aria-label": "Edit this block" } });
    setIcon(button, "code", 16);
    button.onClickEvent(reveal);
    return el;
  }

  private sectionInfo(state: EditorState) {
    const section = new Map(keyed(state.field(sectionsField))).get(this.key);
    return section ? { text: state.doc.toString(), lineStart: section.lineStart, lineEnd: section.lineEnd } : null;
  }
}

/** Swaps blocks for widgets while the cursor is elsewhere. A new one of these draws every block afresh. */
export function livePreview(): Extension {
  const drawn: Drawn = new Map();
  const decorate = (state: EditorState) =>
    Decoration.set(
      keyed(state.field(sectionsField)).flatMap(([key, section]) => {
        const [{ from }, { to }] = [state.doc.line(section.lineStart + 1), state.doc.line(section.lineEnd + 1)];
        if (!isWidget(section) || showsSource(state, from, to)) return [];
        return Decoration.replace({ widget: new SectionWidget(key, section, drawn), block: true }).range(from, to);
      })
    );
  const keepOnly = (sections: Section[]) => {
    const present = new Map(keyed(sections));
    for (const key of drawn.keys()) if (!present.has(key)) discard(drawn, key);
  };
  return [
    StateField.define<DecorationSet>({
      create: decorate,
      update: (_, { state }) => decorate(state),
      provide: (field) => EditorView.decorations.from(field),
    }),
    ViewPlugin.define(() => ({
      update: ({ docChanged, state }) => docChanged && keepOnly(state.field(sectionsField)),
      destroy: () => keepOnly([]),
    })),
  ];
}
