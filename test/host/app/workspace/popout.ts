import { installHelpers } from "../core/dom";
import { keymap } from "../core/keymap";
import { isPhone } from "../core/profile";

/** Opens a real second window, with its own globals, that follows the main window's styles and theme. */
export function openWindow(closed: () => void): Window {
  if (isPhone) throw new Error("Pop-out windows are not supported on mobile.");
  const win = window.open("", "_blank", "popup,width=800,height=700");
  if (!win) throw new Error("The browser blocked the pop-out window.");
  win.document.write("<!doctype html><title>Pop-out</title><body>");
  win.document.close();
  installHelpers(win);
  keymap._listenTo(win);
  const copyLook = () => {
    const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText));
    win.document.head.replaceChildren(createEl("style", { text: rules.join("\n") }));
    win.document.body.className = `${document.body.className} is-popout-window`;
  };
  copyLook();
  const changes = new MutationObserver(copyLook);
  changes.observe(document.head, { childList: true });
  changes.observe(document.body, { attributeFilter: ["class"] });
  win.addEventListener("pagehide", () => {
    changes.disconnect();
    Object.assign(window, { activeWindow: window, activeDocument: document });
    closed();
  });
  window.addEventListener("pagehide", () => win.close());
  return win;
}
