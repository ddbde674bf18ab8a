import { Hex, hexAt } from "../../../../hex/coordinates";
import { Box, boxOf, rectangleAround, widened } from "../../../../hex/plane";
import type { MapScene } from "../../shared/scene";
import { Ground, Shows } from "./ground";
import { LabelWriter } from "./labels";
import { MarkPainter, Marks } from "./marks";
import { Pen, penOf, release } from "./pen";
import { readTheme, Theme } from "./theme";
import { Tiles } from "./tiles";
import type { View } from "./view";

/** Everything in a frame but the view. Parts that have not changed must be the same objects. */
export interface Picture {
  scene: MapScene;
  shows: Shows;
  marks: Marks;
  backdrop?: { image: HTMLImageElement; box: Box };
}

/** How long a frame may spend on new tiles while the map moves. The browser rasterises them on top of this. */
const TILE_MILLISECONDS = 3;

export function contentBox({ scene, shows: { margin } }: Pick<Picture, "scene" | "shows">): Box | undefined {
  const corners = margin ? [hexAt(margin.left, margin.top), hexAt(margin.right, margin.bottom)] : [];
  const all = rectangleAround(corners, scene.extent);
  return all && boxOf(scene.layout, widened(all, 1));
}

/** Draws frames on one canvas, for one theme, window and pixel ratio. */
export class Renderer {
  readonly theme: Theme;
  private readonly pen: Pen;
  private readonly tiles: Tiles;
  private readonly lettering: LabelWriter;
  private last?: { scene: MapScene; shows: Shows; ground: Ground; marker: MarkPainter };

  constructor(private readonly canvas: HTMLCanvasElement, readonly pixelRatio: number) {
    this.pen = penOf(canvas);
    this.theme = readTheme(canvas);
    this.tiles = new Tiles(canvas.ownerDocument);
    this.lettering = new LabelWriter(canvas.ownerDocument, this.theme, pixelRatio);
  }

  /**
   * Draws a frame, and returns whether it is final. While `moving`, it may draw blurred tiles to keep the frame rate.
   */
  draw(picture: Picture, view: View, { pointed, moving }: { pointed?: Hex; moving: boolean }): boolean {
    const { canvas, pen, pixelRatio: ratio, lettering } = this;
    const { scene, shows, marks, backdrop } = picture;
    const quick = moving ? { until: performance.now() + TILE_MILLISECONDS } : undefined;
    const width = Math.round(view.width * ratio);
    const height = Math.round(view.height * ratio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const device = {
      width,
      height,
      scale: view.scale * ratio,
      x: Math.round(view.x * ratio),
      y: Math.round(view.y * ratio),
    };
    const { ground, marker } = this.paintersFor(scene, shows);

    pen.setTransform(1, 0, 0, 1, 0, 0);
    pen.clearRect(0, 0, width, height);
    if (backdrop) {
      const { x, y, width: across, height: down } = backdrop.box;
      const { scale } = device;
      pen.drawImage(backdrop.image, device.x + x * scale, device.y + y * scale, across * scale, down * scale);
    }
    const content = contentBox(picture);
    const final = !content || this.tiles.draw(pen, device, ground, content, quick);

    const snapped = { ...view, x: device.x / ratio, y: device.y / ratio };
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    lettering.startFrame(view);
    marker.highlights(pen, snapped, marks, pointed);
    marker.journeys(pen, snapped, marks);
    marker.parties(pen, snapped, lettering, shows.names);
    if (shows.names) lettering.places(pen, snapped, scene);
    if (shows.names && shows.regions) lettering.regions(pen, snapped, scene);
    return final;
  }

  dispose(): void {
    this.tiles.dispose();
    this.last?.ground.dispose();
    release(this.pen);
  }

  private paintersFor(scene: MapScene, shows: Shows): { ground: Ground; marker: MarkPainter } {
    if (this.last?.scene !== scene || this.last.shows !== shows) {
      const doc = this.canvas.ownerDocument;
      this.last?.ground.dispose();
      this.tiles.forget();
      const ground = new Ground(doc, scene, this.theme, shows, this.pixelRatio);
      this.last = { scene, shows, ground, marker: new MarkPainter(doc, scene, this.theme) };
    }
    return this.last;
  }
}
