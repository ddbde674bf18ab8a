import { StateEffect, StateField } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { splitSections } from "../markdown/sections";
import type { MarkdownView } from "../workspace/markdown-view";

/** A field whose value is given when the editor is made. */
const constant = <T>() => StateField.define<T>({ create: () => undefined as unknown as T, update: (value) => value });

export const editorViewField = constant<MarkdownView>();
export const editorEditorField = constant<EditorView>();

export const setLivePreview = StateEffect.define<boolean>();

export const editorLivePreviewField = StateField.define<boolean>({
  create: () => false,
  update: (live, { effects }) => effects.find((effect) => effect.is(setLivePreview))?.value ?? live,
});

export const sectionsField = StateField.define({
  create: ({ doc }) => splitSections(doc.toString()),
  update: (sections, { docChanged, newDoc }) => (docChanged ? splitSections(newDoc.toString()) : sections),
});

/** A note that was just opened shows no source, wherever its cursor happens to start. */
export const cursorPlacedField = StateField.define<boolean>({
  create: () => false,
  update: (placed, { selection }) => placed || selection !== undefined,
});
