import { FuzzyMatch, FuzzySuggestModal, Plugin } from "obsidian";
import { openModal } from "./widget-modal";

/** Asks the GM to choose one of the items. Gives `undefined` if they close the list. */
export function pick<T>(
  plugin: Plugin,
  placeholder: string,
  items: T[],
  textOf: (item: T) => string,
  detailOf?: (item: T) => string | undefined
): Promise<T | undefined> {
  return new Promise((resolve) => {
    class Picker extends FuzzySuggestModal<T> {
      getItems(): T[] {
        return items;
      }
      getItemText(item: T): string {
        return textOf(item);
      }
      onChooseItem(item: T): void {
        resolve(item);
      }
      override renderSuggestion(match: FuzzyMatch<T>, element: HTMLElement): void {
        super.renderSuggestion(match, element);
        const text = detailOf?.(match.item);
        if (text) element.createDiv({ cls: "wm-muted", text });
      }
      override onClose(): void {
        super.onClose();
        // The app closes the list before it says what was chosen.
        window.setTimeout(() => resolve(undefined));
      }
    }
    const picker = new Picker(plugin.app);
    picker.setPlaceholder(placeholder);
    openModal(plugin, picker);
  });
}
