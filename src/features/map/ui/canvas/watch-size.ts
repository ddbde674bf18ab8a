import { listen } from "./gestures";

export const windowOf = (element: Element): Window & typeof globalThis => element.ownerDocument.defaultView ?? window;

/**
 * Calls `measure` now, and whenever the element may have changed size or window. Returns a function that stops
 * watching.
 */
export function watchSize(element: HTMLElement, measure: () => void): () => void {
  const watch = (): (() => void) => {
    const win = windowOf(element);
    const stopListening = listen(win, { resize: measure });
    // Phones before iOS 13.4 have no observer.
    const observer = typeof win.ResizeObserver === "function" ? new win.ResizeObserver(measure) : undefined;
    observer?.observe(element);
    measure();
    return () => {
      observer?.disconnect();
      stopListening();
    };
  };
  let stop = watch();
  const stopInserted = element.onNodeInserted(measure);
  const stopMigrated = element.onWindowMigrated(() => {
    stop();
    stop = watch();
  });
  return () => [stop, stopInserted, stopMigrated].forEach((end) => end());
}
