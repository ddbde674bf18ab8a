import { columnOf, Hex, hexAt, inReach, rowOf } from "../../../../hex/coordinates";
import { boxOf, centreOf, hexUnder, Point } from "../../../../hex/plane";
import { BLANK_SHEET } from "../../shared/scene";
import { Camera } from "./camera";
import { listen, listenForGestures, Phase } from "./gestures";
import { isNear } from "./labels";
import { contentBox, Picture, Renderer } from "./renderer";
import { centredOn, fitted, keptWithin, Size, toPlane, toScreen, View } from "./view";
import { watchSize, windowOf } from "./watch-size";

/** A map's scroll and zoom. It is kept outside the DOM, because the app may rebuild a block at any time. */
export interface SavedViewport {
  /** Absent until the GM moves the map. Until then the map is fitted to its canvas. */
  chosen?: { centre: Point; scale: number };
  /** The view when painting began, held until the tool changes, so that the map does not shift as it grows. */
  held?: SavedViewport["chosen"];
  /** The last stroke made by key. It may have rebuilt the block, and the keyboard must carry on from there. */
  keyed?: { hex: Hex; time: number };
}

export interface SurfaceSettings {
  picture: Picture;
  inNote: boolean;
  viewport: SavedViewport;
  /** What to centre on, and how large, when the whole map would be smaller than that. */
  focus?: { hex: Hex; scale: number; alone?: boolean };
  onPick?(hex: Hex, keys: MouseEvent | KeyboardEvent): void;
  /** With this, dragging is the tool's, and Enter is a stroke of one hex. */
  onStroke?(phase: Phase, hex: Hex, point: Point): void;
  onPoint(pointed: { hex: Hex; at: Point; byKey: boolean } | undefined): void;
  onZoom(scale: number): void;
}

/** Where the canvas sits in its widget, and that widget's size. */
interface SurfaceHost extends Point {
  room: string;
}

const ARROWS = new Map([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);
const ZOOM_STEP = 1.4;
/** Milliseconds after the last movement until the map is drawn sharp. */
const SETTLE = 120;
/** Milliseconds within which the app has rebuilt a block whose text changed. */
const REBUILD = 2000;

/** A canvas that shows a picture, and turns the GM's gestures and keys into hexes. */
export class Surface {
  private readonly camera: Camera;
  private readonly stops: (() => void)[];
  private renderer?: Renderer;
  private seat?: SurfaceHost;
  private pointed?: Hex;
  private byKey = false;
  private movedAt = -Infinity;
  private cancelFrame?: () => void;

  constructor(private readonly canvas: HTMLCanvasElement, private settings: SurfaceSettings) {
    const strokes = (): boolean => this.settings.onStroke !== undefined;
    // These listeners are added first, because the camera stops the events that it handles from propagating.
    this.stops = [
      listenForGestures(canvas, {
        strokes,
        stroke: (phase, at) => this.stroke(phase, this.hexAt(at), toPlane(this.camera.view, at)),
        click: (at, event) => this.settings.onPick?.(this.hexAt(at), event),
        hover: (at) => this.point(at && this.hexAt(at), false),
      }),
      listen(canvas, { keydown: (event) => this.press(event), blur: () => this.point(undefined, true) }),
    ];
    this.camera = new Camera(canvas, {
      strokes,
      inNote: () => this.settings.inNote,
      moved: (byHand) => this.moved(byHand),
    });
    this.stops.push(
      canvas.onWindowMigrated(() => this.refresh()),
      watchSize(canvas, () => this.measure())
    );
  }

  update(settings: SurfaceSettings): void {
    const before = this.settings;
    this.settings = settings;
    const [was, now] = [before.picture, settings.picture];
    if (was.scene !== now.scene || was.shows !== now.shows || before.focus?.hex !== settings.focus?.hex) {
      this.frame(this.camera.view);
      if (settings.focus && before.focus?.hex !== settings.focus.hex) this.reveal(settings.focus.hex);
    }
    if (was !== now) this.redraw();
  }

  /** Starts afresh after a change of theme or window. */
  refresh(): void {
    this.letGo();
    this.redraw();
  }

  /** Paints now, and not at the next frame, if the canvas is inside this element. */
  paintIn(element: HTMLElement): void {
    if (element.contains(this.canvas)) this.measure();
  }

  zoom(steps: number): void {
    this.camera.zoomBy(ZOOM_STEP ** steps);
    this.remember();
  }

  showAll(): void {
    this.camera.show(this.whole(this.camera.view));
    this.remember();
  }

  /** Brings a hex into view, if it is not. */
  reveal(hex: Hex): void {
    const { view } = this.camera;
    const centre = centreOf(this.settings.picture.scene.layout, hex);
    if (!view.width || isNear(view, toScreen(view, centre), -Math.min(view.scale / 2, view.height / 3))) return;
    this.camera.show(centredOn(view, centre, view.scale));
    this.remember();
  }

  dispose(): void {
    this.stops.forEach((stop) => stop());
    this.camera.dispose();
    this.letGo();
  }

  private letGo(): void {
    this.cancelFrame?.();
    this.renderer?.dispose();
    this.renderer = this.cancelFrame = undefined;
  }

  private stroke(phase: Phase, hex: Hex, point: Point): void {
    this.settings.viewport.held = { centre: this.camera.centre, scale: this.camera.view.scale };
    this.settings.onStroke?.(phase, hex, point);
  }

  private hexAt(at: Point): Hex {
    return hexUnder(this.settings.picture.scene.layout, toPlane(this.camera.view, at));
  }

  private measure(): void {
    const size = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    // The app keeps blocks that are off the screen, and tabs that are hidden, for as long as it likes.
    if (!size.width || !size.height) return this.letGo();
    const { width, height } = this.camera.view;
    if (size.width !== width || size.height !== height) {
      const subject = width ? this.subjectInSight() : undefined;
      if (width && !this.settings.inNote) this.holdStill(size);
      this.frame(size);
      if (subject !== undefined) this.reveal(subject);
      this.tellPointed();
    }
    this.seat = this.seatNow();
    const { keyed } = this.settings.viewport;
    if (!width && keyed && Date.now() - keyed.time < REBUILD) {
      this.canvas.focus({ preventScroll: true });
      this.point(keyed.hex, true);
    }
    this.draw();
  }

  /** The picked hex, the destination or the party. A panel that takes room from the map must not hide it. */
  private subjectInSight(): Hex | undefined {
    const { picture, focus, onStroke } = this.settings;
    const { selected, stops = [] } = picture.marks;
    const { view } = this.camera;
    const picked = selected?.size === 1 && !onStroke ? [...selected] : stops.slice(-1);
    const isInSight = (hex: Hex): boolean => isNear(view, toScreen(view, centreOf(picture.scene.layout, hex)), 0);
    return picked[0] ?? (focus && !onStroke && isInSight(focus.hex) ? focus.hex : undefined);
  }

  private seatNow(): SurfaceHost {
    const inner = this.canvas.getBoundingClientRect();
    const outer = this.canvas.closest(".wm-map")?.getBoundingClientRect() ?? inner;
    const scrolled = this.canvas.closest(".wm-map-body")?.scrollTop ?? 0;
    return { x: inner.left - outer.left, y: inner.top - outer.top + scrolled, room: `${outer.width} ${outer.height}` };
  }

  /** When a panel or a tool's options take room from the canvas, the hexes stay where they are under the pointer. */
  private holdStill(size: Size): void {
    const [{ view }, was, now] = [this.camera, this.seat, this.seatNow()];
    const { viewport } = this.settings;
    const fitsItself = !viewport.chosen && view.scale <= this.whole(view).scale;
    if (was?.room !== now.room || fitsItself) return;
    const middle = { x: size.width / 2 + now.x - was.x, y: size.height / 2 + now.y - was.y };
    const still = centredOn(size, toPlane(view, middle), view.scale);
    // On a small screen, options that push the canvas far down would leave little of the map on it.
    const { layout, extent = BLANK_SHEET } = this.settings.picture.scene;
    const next = Math.abs(now.y - was.y) < size.height / 5 ? still : keptWithin(still, boxOf(layout, extent));
    viewport.chosen = { centre: toPlane(next, { x: size.width / 2, y: size.height / 2 }), scale: view.scale };
  }

  private whole(size: Size): View {
    const { layout, extent = BLANK_SHEET } = this.settings.picture.scene;
    return fitted(size, boxOf(layout, extent), this.settings.inNote ? 84 : 120);
  }

  private frame(size: Size): void {
    if (!size.width) return;
    const { picture, viewport, focus, onStroke } = this.settings;
    const { layout, extent } = picture.scene;
    let view = this.whole(size);
    if (!onStroke) viewport.held = undefined;
    const kept = viewport.chosen ?? viewport.held;
    if (kept) view = centredOn(size, kept.centre, kept.scale);
    else if (focus?.alone) view = centredOn(size, centreOf(layout, focus.hex), focus.scale);
    else if (focus && extent && view.scale < focus.scale * 0.7) {
      view = keptWithin(centredOn(size, centreOf(layout, focus.hex), focus.scale), boxOf(layout, extent));
    }
    this.camera.show(view);
    const content = contentBox(picture);
    if (content) this.camera.confine(content);
  }

  private remember(): void {
    if (this.camera.view.width)
      this.settings.viewport.chosen = { centre: this.camera.centre, scale: this.camera.view.scale };
  }

  private moved(byHand: boolean): void {
    if (byHand) {
      this.movedAt = performance.now();
      this.remember();
      this.point(undefined, false);
    }
    this.settings.onZoom(this.camera.view.scale);
    this.redraw();
  }

  private point(hex: Hex | undefined, byKey: boolean): void {
    if (hex === this.pointed) return;
    [this.pointed, this.byKey] = [hex, byKey];
    this.tellPointed();
  }

  private tellPointed(): void {
    const { pointed: hex, byKey } = this;
    const { layout } = this.settings.picture.scene;
    this.settings.onPoint(
      hex === undefined ? hex : { hex, byKey, at: toScreen(this.camera.view, centreOf(layout, hex)) }
    );
    this.redraw();
  }

  private press(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const { view } = this.camera;
    const { picture, focus, onPick, onStroke } = this.settings;
    const arrow = ARROWS.get(key);
    const hex = this.pointed ?? focus?.hex ?? hexUnder(picture.scene.layout, this.camera.centre);
    if (key === "Enter" || key === " ") {
      this.settings.viewport.keyed = { hex, time: Date.now() };
      if (onStroke)
        for (const phase of ["start", "end"] as const) this.stroke(phase, hex, centreOf(picture.scene.layout, hex));
      else onPick?.(hex, event);
    } else if (event.ctrlKey || event.metaKey || event.altKey) return;
    else if (arrow && shiftKey) {
      this.camera.panBy({ x: (-arrow.x * view.width) / 4, y: (-arrow.y * view.height) / 4 });
      this.remember();
    } else if (arrow) {
      const [column, row] = [columnOf(hex) + arrow.x, rowOf(hex) + arrow.y];
      const next = inReach(column, row) ? hexAt(column, row) : hex;
      this.reveal(next);
      this.point(next, true);
    } else if (key === "+" || key === "=" || key === "-") this.zoom(key === "-" ? -1 : 1);
    else if (key === "0") this.showAll();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  private redraw(): void {
    if (this.cancelFrame) return;
    const win = windowOf(this.canvas);
    const frame = win.requestAnimationFrame(() => this.draw());
    this.cancelFrame = () => win.cancelAnimationFrame(frame);
  }

  private draw(): void {
    this.cancelFrame?.();
    this.cancelFrame = undefined;
    if (!this.camera.view.width || !this.canvas.isConnected) return;
    const ratio = windowOf(this.canvas).devicePixelRatio;
    if (this.renderer?.pixelRatio !== ratio) {
      this.renderer?.dispose();
      this.renderer = new Renderer(this.canvas, ratio);
    }
    const moving = performance.now() - this.movedAt < SETTLE;
    if (!this.renderer.draw(this.settings.picture, this.camera.view, { pointed: this.pointed, moving })) this.redraw();
  }
}
