import { ComponentChildren, h, Ref, VNode } from "preact";
import { useImperativeHandle, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../../common/numbers";
import type { Hex } from "../../../hex/coordinates";
import type { Point } from "../../../hex/plane";
import { scaleBar } from "../shared/scale-bar";
import type { Swatch } from "../shared/scene";
import { Surface, SurfaceSettings } from "./canvas/surface";
import { MapButton, Sample } from "./controls";
import { picturesLoaded } from "./hooks";

const surfaces = new Set<Surface>();

/** Call when the theme changes. A canvas does not follow the stylesheet by itself. */
export const restyleMaps = (): void => surfaces.forEach((surface) => surface.refresh());

/** Preact draws what has changed before the next task. */
const widgetsDrawn = (): Promise<void> => new Promise((drawn) => window.setTimeout(drawn));

/** Settles once the maps in this element are painted, with their pictures. Printing does not wait for a frame. */
export async function mapsPainted(element: HTMLElement): Promise<void> {
  await widgetsDrawn();
  if (!element.querySelector(".wm-map-canvas")) return;
  await picturesLoaded();
  await widgetsDrawn();
  surfaces.forEach((surface) => surface.paintIn(element));
}

interface Props extends Omit<SurfaceSettings, "onPoint" | "onZoom"> {
  label: string;
  /** What to tell of the hex under the pointer. */
  preview(hex: Hex): ComponentChildren;
  /** Leaves out the zoom buttons and the scale. */
  bare?: boolean;
  handle?: Ref<Pick<Surface, "reveal">>;
}

const KEYS = "Arrow keys move from hex to hex, and Enter picks one. Shift and an arrow pans. Plus and minus zoom.";

/** A scene on a canvas, with its zoom buttons, scale and hover preview. */
export function HexMap({ label, preview, bare, handle, ...given }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<Surface>();
  const [pointed, onPoint] = useState<{ hex: Hex; at: Point; byKey: boolean } | undefined>(undefined);
  const [scale, onZoom] = useState(0);
  const settings = { ...given, onPoint, onZoom };

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const made = (surface.current = new Surface(element, settings));
    surfaces.add(made);
    return () => {
      surfaces.delete(made);
      made.dispose();
    };
  }, []);
  useLayoutEffect(() => surface.current?.update(settings));
  useImperativeHandle(handle ?? { current: null }, () => ({ reveal: (hex: Hex) => surface.current?.reveal(hex) }), []);

  const { miles } = given.picture.scene;
  const bar = miles && scale && !bare ? scaleBar(miles, scale, 110) : undefined;
  const touch = given.onStroke ? "tool" : given.inNote ? "scroll" : "pan";
  return (
    <div class="wm-map-frame">
      <canvas
        ref={canvas}
        class="wm-map-canvas"
        tabIndex={0}
        role="application"
        aria-roledescription={`${label}. ${KEYS}`}
        data-touch={touch}
        data-ignore-swipe="true"
      />
      {!bare && (
        <div class="wm-map-zoom">
          <MapButton sign="plus" label="Zoom in" onClick={() => surface.current?.zoom(1)} />
          <MapButton sign="minus" label="Zoom out" onClick={() => surface.current?.zoom(-1)} />
          <MapButton sign="whole" label="Show the whole map" onClick={() => surface.current?.showAll()} />
        </div>
      )}
      {bar && (
        <div class="wm-map-scale" style={{ width: `${bar.length}px` }}>
          {bar.label}
        </div>
      )}
      <div aria-live={pointed?.byKey ? "polite" : "off"}>
        {pointed && canvas.current && (
          <Preview at={pointed.at} clearance={scale * 0.55} canvas={canvas.current}>
            {preview(pointed.hex)}
          </Preview>
        )}
      </div>
    </div>
  );
}

/** Stands above or below its hex and towards the middle, because a note clips whatever leaves the block. */
function Preview(props: {
  at: Point;
  clearance: number;
  canvas: HTMLElement;
  children: ComponentChildren;
}): VNode | null {
  const { at, clearance, canvas, children } = props;
  if (!children) return null;
  const share = clamp(at.x / canvas.clientWidth, 0, 1) * 100;
  const above = at.y > canvas.clientHeight / 2;
  const style = {
    left: `${share}%`,
    top: `${above ? at.y - clearance : at.y + clearance}px`,
    transform: `translate(${-share}%, ${above ? -100 : 0}%)`,
  };
  return (
    <div class="wm-map-preview" style={style}>
      {children}
    </div>
  );
}

export function Legend({ swatches }: { swatches: Swatch[] }): VNode {
  return (
    <ul class="wm-map-legend">
      {swatches.map((swatch) => (
        <li key={swatch.name}>
          <Sample art={swatch} />
          {swatch.name}
        </li>
      ))}
    </ul>
  );
}
