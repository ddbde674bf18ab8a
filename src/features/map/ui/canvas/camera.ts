import { select } from "d3-selection";
import { D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { clamp } from "../../../../common/numbers";
import type { Box, Point } from "../../../../hex/plane";
import { fitted, toPlane, View } from "./view";

const LARGEST_HEX = 220;

export interface CameraRules {
  /** In a note, the wheel and one finger are left to scroll it. */
  inNote(): boolean;
  /** Whether a tool handles drags with one finger or the main button, so that they do not pan. */
  strokes(): boolean;
  moved(byHand: boolean): void;
}

/** Pan and zoom. */
export class Camera {
  view: View = { scale: 1, x: 0, y: 0, width: 0, height: 0 };
  private readonly behaviour = zoom<HTMLCanvasElement, unknown>();

  constructor(private readonly canvas: HTMLCanvasElement, private readonly rules: CameraRules) {
    this.behaviour
      .touchable(true)
      .clickDistance(5)
      .filter((event: MouseEvent | TouchEvent) => this.takes(event))
      // A trackpad's pinch comes as small steps with Ctrl held, and a wheel's notch as one large one.
      .wheelDelta(({ deltaY, deltaMode, ctrlKey }: WheelEvent) =>
        clamp(-deltaY * (deltaMode ? 0.05 : ctrlKey ? 0.02 : 0.003), -0.4, 0.4)
      )
      .extent((): [[number, number], [number, number]] => [
        [0, 0],
        [this.view.width, this.view.height],
      ])
      .on("zoom", ({ transform: { k, x, y }, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
        this.view = { ...this.view, scale: k, x, y };
        rules.moved(Boolean(sourceEvent));
      });
    select(canvas).call(this.behaviour).on("dblclick.zoom", null);
  }

  /** Keeps some of the box in sight, and no smaller than half the view. */
  confine(box: Box): void {
    const { scale } = fitted(this.view, box, 48);
    const within = (offset: number, room: number, from: number, length: number, k: number): number =>
      Math.max(room * 0.2 - (from + length) * k, Math.min(room * 0.8 - from * k, offset));
    this.behaviour
      .scaleExtent([scale / 2, LARGEST_HEX])
      .constrain(({ k, x, y }) =>
        zoomIdentity
          .translate(within(x, this.view.width, box.x, box.width, k), within(y, this.view.height, box.y, box.height, k))
          .scale(k)
      );
  }

  show(view: View): void {
    this.view = view;
    this.behaviour.transform(select(this.canvas), zoomIdentity.translate(view.x, view.y).scale(view.scale));
  }

  get centre(): Point {
    return toPlane(this.view, { x: this.view.width / 2, y: this.view.height / 2 });
  }

  zoomBy(factor: number): void {
    this.behaviour.scaleBy(select(this.canvas), factor);
  }

  panBy({ x, y }: Point): void {
    this.behaviour.translateBy(select(this.canvas), x / this.view.scale, y / this.view.scale);
  }

  dispose(): void {
    select(this.canvas).on(".zoom", null);
  }

  private takes(event: MouseEvent | TouchEvent): boolean {
    const { rules } = this;
    if ("touches" in event) return event.touches.length > 1 || !(rules.inNote() || rules.strokes());
    if (event.type === "wheel") return !rules.inNote() || event.ctrlKey || event.metaKey;
    return event.button === 1 || (event.button === 0 && !rules.strokes());
  }
}
