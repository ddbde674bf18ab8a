import type { Point } from "../../hex/plane";

export interface Gestures {
  /** Whether a drag with one finger or the main button is a stroke, and not a pan. */
  strokes(): boolean;
  stroke(phase: "start" | "move" | "end" | "cancel", point: Point): void;
  click(point: Point, event: MouseEvent): void;
  hover(point: Point | undefined): void;
}

/** Mouse and touch events, since phones of iOS 12 have no pointer events. Gives a way to stop listening. */
export function listenForGestures(canvas: HTMLCanvasElement, gestures: Gestures): () => void {
  const pointOf = ({ clientX, clientY }: MouseEvent | Touch): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  let touched: Point | undefined;
  let stopDragging: (() => void) | undefined;

  const startDrag = (event: MouseEvent): void => {
    if (event.button !== 0 || !gestures.strokes()) return;
    event.preventDefault();
    event.stopPropagation();
    gestures.stroke("start", pointOf(event));
    stopDragging = listen(canvas.ownerDocument, {
      mousemove: (moved) => gestures.stroke("move", pointOf(moved)),
      mouseup: (lifted) => {
        stopDragging?.();
        gestures.stroke("end", pointOf(lifted));
      },
    });
  };
  const endTouch = (phase: "end" | "cancel"): void => {
    if (touched) gestures.stroke(phase, touched);
    touched = undefined;
  };
  const stopListening = listen(canvas, {
    mousedown: (event) => {
      canvas.focus({ preventScroll: true });
      startDrag(event);
    },
    mousemove: (event) => gestures.hover(pointOf(event)),
    mouseleave: () => gestures.hover(undefined),
    click: (event) => {
      // In a callout, the app would take the click as a wish to edit the source.
      event.preventDefault();
      event.stopPropagation();
      if (!gestures.strokes()) gestures.click(pointOf(event), event);
    },
    touchstart: (event) => {
      if (event.touches.length > 1 || !gestures.strokes()) return endTouch("cancel");
      event.preventDefault();
      gestures.stroke("start", (touched = pointOf(event.touches[0])));
    },
    touchmove: (event) => touched && gestures.stroke("move", (touched = pointOf(event.touches[0]))),
    touchend: () => endTouch("end"),
    touchcancel: () => endTouch("cancel"),
  });
  return () => {
    stopListening();
    stopDragging?.();
  };
}

type Listeners = { [Name in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Name]) => void };

export function listen(target: EventTarget, listeners: Listeners): () => void {
  const entries = Object.entries(listeners) as [string, EventListener][];
  for (const [name, listener] of entries) target.addEventListener(name, listener, { passive: false });
  return () => entries.forEach(([name, listener]) => target.removeEventListener(name, listener));
}
