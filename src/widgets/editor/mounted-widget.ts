import { EditorView, WidgetType } from "@codemirror/view";

const unmounts = new WeakMap<HTMLElement, () => void>();

/** A widget of ours within the editor's text. It is unmounted when its element is removed. */
export abstract class MountedWidget extends WidgetType {
  constructor(private readonly tag: "span" | "div") {
    super();
  }

  /** Returns a function that unmounts it. */
  protected abstract mount(element: HTMLElement): () => void;

  toDOM(view: EditorView): HTMLElement {
    const element = view.dom.ownerDocument.createElement(this.tag);
    unmounts.set(element, this.mount(element));
    return element;
  }

  override destroy(element: HTMLElement): void {
    unmounts.get(element)?.();
  }
}
