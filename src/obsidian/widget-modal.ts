import { Modal, Plugin } from "obsidian";
import type { VNode } from "preact";
import type { WidgetApp, WidgetContext } from "../widgets/context";
import { mountWidget } from "../widgets/mount";

/** Opens a modal that the plugin's unloading closes. */
export function openModal(plugin: Plugin, modal: Modal): void {
  modal.open();
  plugin.register(() => modal.containerEl.isConnected && modal.close());
}

/** Shows a widget over the notes. Following a link closes it, since the note would open behind it. */
export function openWidgetModal(
  plugin: Plugin,
  { app, path }: WidgetContext,
  title: string,
  draw: (close: () => void) => VNode
): void {
  const modal = new Modal(plugin.app);
  const close = (): void => modal.close();
  const leaving: WidgetApp = {
    ...app,
    openLink: (...link) => {
      close();
      return app.openLink(...link);
    },
    openPlace: (place) => {
      close();
      return app.openPlace(place);
    },
  };
  modal.titleEl.setText(title);
  modal.modalEl.addClass("wm-modal");
  modal.onOpen = () => {
    modal.onClose = mountWidget(modal.contentEl, { app: leaving, path, outsideNote: true }, draw(close));
  };
  openModal(plugin, modal);
}
