import type { Point } from "../../../../hex/plane";

export type Phase = "start" | "move" | "end" | "cancel";

export interface Gestures {
  /** Whether a drag with one finger or the main button is a stroke, and not a pan. */
  strokes(): boolean;
  stroke(phase: Phase, point: Point): void;
  click(point: Point, event: MouseEvent): void;
  hover(point: Point | undefined): void;
}

/**
 * Listens for mouse and touch events, since iOS 12 has no pointer events. Returns a function that removes the
 * listeners.
 */
export function listenForGestures(canvas: HTMLCanvasElement, gestures: Gestures): () => void {
  const pointOf = ({ clientX, clientY }: MouseEvent | Touch): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  let reached: Point | undefined;
  let stopDragging: (() => void) | undefined;

  const startDrag = (event: MouseEvent): void => {
    if (event.button !== 0 || !gestures.strokes()) return;
    event.preventDefault();
    event.stopPropagation();
    gestures.stroke("start", (reached = pointOf(event)));
    stopDragging = listen(canvas.ownerDocument, {
      mousemove: (moved) => gestures.stroke("move", (reached = pointOf(moved))),
      mouseup: () => endStroke("end"),
    });
  };
  const endStroke = (phase: "end" | "cancel"): void => {
    stopDragging?.();
    if (reached) gestures.stroke(phase, reached);
    reached = undefined;
  };
  const stopListening = listen(canvas, {
    mousedown: (event) => {
      // The browser treats focus given by a script as keyboard focus, and would draw a ring.
      canvas.classList.add("wm-map-clicked");
      canvas.focus({ preventScroll: true });
      startDrag(event);
    },
    blur: () => canvas.classList.remove("wm-map-clicked"),
    mousemove: (event) => gestures.hover(pointOf(event)),
    mouseleave: () => gestures.hover(undefined),
    click: (event) => {
      // In a callout, the app would otherwise answer the click by showing the block's source.
      event.preventDefault();
      event.stopPropagation();
      if (!gestures.strokes()) gestures.click(pointOf(event), event);
    },
    touchstart: (event) => {
      if (event.touches.length > 1 || !gestures.strokes()) return endStroke("cancel");
      event.preventDefault();
      gestures.stroke("start", (reached = pointOf(event.touches[0])));
    },
    touchmove: (event) => reached && gestures.stroke("move", (reached = pointOf(event.touches[0]))),
    touchend: () => endStroke("end"),
    touchcancel: () => endStroke("cancel"),
  });
  return () => {
    stopListening();
    // The app may rebuild the block during a stroke. End the stroke, so that what is painted so far is kept.
    endStroke("end");
  };
}

type Listeners = { [Name in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Name]) => void };

export function listen(target: EventTarget, listeners: Listeners): () => void {
  const entries = Object.entries(listeners) as [string, EventListener][];
  for (const [name, listener] of entries) target.addEventListener(name, listener, { passive: false });
  return () => entries.forEach(([name, listener]) => target.removeEventListener(name, listener));
}
