import { counted } from "../../../common/wording";
import { Hex, hexId } from "../../../hex/coordinates";
import { neighboursOf } from "../../../hex/neighbours";
import { boxOf, centreOf, cornersOf, Point, widened } from "../../../hex/plane";
import { ICON_SIZE, ICON_STROKE } from "../../map/shared/icons";
import { CASING } from "../../map/shared/line-art";
import { PARTY_ICON, partyTokens } from "../../map/shared/party-art";
import { hasSymbol, MapScene, ScenePath, ScenePlace } from "../../map/shared/scene";
import { Art, inksOn } from "../../map/shared/terrain-art";

/** Pixels from one hex's centre to the next. */
const HEX = 76;
const MARGIN = 36;
const HEADING = 64;
const COMPASS = 48;
const NARROWEST = 480;
const LEGEND = { width: 140, height: 34, scale: 0.36, letters: 15 };
const PAPER = "#fbf6e9";
const INK = "#33291c";
const UNKNOWN: Art = { color: "#efe8d6" };

type Attributes = Record<string, string | number | undefined>;

const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ").replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const short = (length: number): number => Math.round(length * 1000) / 1000;

function tag(name: string, attributes: Attributes, ...parts: (string | string[])[]): string {
  const inside = parts.flat();
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${typeof value === "number" ? short(value) : escaped(value)}"`
  );
  return `<${name}${written.join("")}${inside.length ? `>${inside.join("")}</${name}>` : "/>"}\n`;
}

const words = (text: string, attributes: Attributes): string => tag("text", attributes, escaped(text));
const placed = ({ x, y }: Point, scale = 1): string =>
  `translate(${short(x)} ${short(y)})${scale === 1 ? "" : ` scale(${short(scale)})`}`;

function symbol(
  { icon, glyph }: Pick<Art, "icon" | "glyph">,
  size: number,
  inks: { line: string; wash: string }
): string {
  if (glyph) return words(glyph, { y: size * 0.25, "font-size": size * 0.7, "text-anchor": "middle", fill: inks.line });
  if (!icon) return "";
  return tag(
    "g",
    { transform: placed({ x: -size / 2, y: -size / 2 }, size / ICON_SIZE) },
    icon.body && tag("path", { d: icon.body, fill: inks.wash }),
    tag("path", { d: icon.body + icon.lines, fill: "none", stroke: inks.line, "stroke-width": ICON_STROKE })
  );
}

function outline({ layout }: MapScene, look: Attributes): string {
  const points = cornersOf(layout).map(({ x, y }) => `${short(x * HEX)},${short(y * HEX)}`);
  return tag("polygon", { points: points.join(" "), ...look });
}

function tile(scene: MapScene, art: Art): string {
  const icon = tag("g", { transform: placed({ x: 0, y: HEX * 0.04 }) }, symbol(art, HEX * 0.56, inksOn(art.color)));
  return outline(scene, { fill: art.color, stroke: INK, "stroke-opacity": 0.3 }) + icon;
}

/** Empty hexes for the players' pencils. They ring all that is known, also past the edge of the GM's map. */
function blanks({ layout, terrain }: MapScene): Hex[] {
  return [...new Set(terrain.hexes().flatMap((hex) => neighboursOf(layout, hex)))].filter((hex) => !terrain.has(hex));
}

const compass = (at: Point): string =>
  tag(
    "g",
    { transform: placed(at) },
    tag("path", { d: "M0-18l4 14l14 4l-14 4l-4 14l-4-14l-14-4l14-4z", fill: "none", stroke: INK }),
    tag("path", { d: "M0 0v-18l4 14zh18l-14 4zv18l-4-14zh-18l14-4z" }),
    words("N", { y: -22, "font-size": 12, "text-anchor": "middle" })
  );

const frame = (width: number, height: number, inset: number, weight: number): string =>
  tag("rect", {
    x: inset,
    y: inset,
    width: width - 2 * inset,
    height: height - 2 * inset,
    fill: "none",
    stroke: INK,
    "stroke-width": weight,
  });

/** All casings go first, so that roads which meet flow into each other. */
function lines(paths: ScenePath[]): string[] {
  const line = (d: string, stroke: string, width: number, dash?: number[]): string =>
    tag("path", { d, stroke, "stroke-width": width, "stroke-dasharray": dash?.join(" ") });
  return [
    ...paths.map(({ curve, stroke }) => (stroke.casing ? line(curve, stroke.casing, stroke.width + CASING) : "")),
    ...paths.map(({ curve, stroke }) => line(curve, stroke.color, stroke.width, stroke.dash)),
  ];
}

function landmark(place: ScenePlace, at: Point): string {
  const halo = { stroke: PAPER, "stroke-width": 4, "paint-order": "stroke" };
  return tag(
    "g",
    { transform: placed(at) },
    hasSymbol(place) ? tag("circle", { r: HEX * 0.25, fill: PAPER }) : "",
    symbol(place, HEX * 0.48, { line: INK, wash: PAPER }),
    words(place.title, { y: HEX * 0.42, "font-size": 14, "font-weight": "bold", "text-anchor": "middle", ...halo })
  );
}

function land(scene: MapScene): string[] {
  const { layout, terrain, paths } = scene;
  const inPixels = ({ x, y }: Point): Point => ({ x: x * HEX, y: y * HEX });
  const hexes = terrain.hexes().map((hex) => ({ hex, ...inPixels(centreOf(layout, hex)) }));
  const white = { line: "#fff", wash: "#fff" };
  return [
    ...blanks(scene).map((hex) => tag("use", { "xlink:href": "#blank", ...inPixels(centreOf(layout, hex)) })),
    ...hexes.map(({ hex, x, y }) => tag("use", { "xlink:href": `#t${terrain.numberAt(hex)}`, x, y })),
    tag(
      "g",
      { transform: `scale(${HEX})`, fill: "none" },
      [true, false].flatMap((water) => lines(paths.filter(({ stroke }) => stroke.water === water)))
    ),
    tag(
      "g",
      { "font-size": 10, "text-anchor": "middle", "font-family": "sans-serif" },
      hexes.map(({ hex, x, y }) => {
        const { color } = terrain.at(hex) ?? UNKNOWN;
        const halo = { stroke: color, "stroke-width": 3, "paint-order": "stroke" };
        return words(hexId(hex), { x, y: y - HEX * 0.3, fill: inksOn(color).line, ...halo });
      })
    ),
    ...[...scene.places.values()].map((place) => landmark(place, inPixels(centreOf(layout, place.hex)))),
    ...partyTokens(scene).map(({ party, at }) =>
      tag(
        "g",
        { transform: placed(inPixels(at)) },
        tag("circle", { r: HEX * 0.22, fill: party.color, stroke: "#fff", "stroke-width": 2 }),
        symbol({ icon: PARTY_ICON }, HEX * 0.36, white)
      )
    ),
  ];
}

/** A scene's terrain, paths, places and parties as a page to print, with a legend. It refers to no other file. */
export function sceneAsSvg(scene: MapScene, title: string): string {
  const { layout, extent, terrain, miles } = scene;
  const box = extent ? boxOf(layout, widened(extent, 1)) : { x: 0, y: 0, width: 0, height: 0 };
  const width = Math.ceil(Math.max(NARROWEST, title.length * 13 + 2 * COMPASS, box.width * HEX) + 2 * MARGIN);
  const longest = terrain.swatches.reduce((most, { name }) => Math.max(most, name.length), LEGEND.letters);
  const entryWidth = (LEGEND.width * longest) / LEGEND.letters;
  const columns = Math.max(1, Math.floor((width - 2 * MARGIN) / entryWidth));
  const legendTop = MARGIN + HEADING + box.height * HEX + MARGIN;
  const height = Math.ceil(legendTop + Math.ceil(terrain.swatches.length / columns) * LEGEND.height + MARGIN * 0.6);
  const legend = terrain.swatches.map(({ name }, at) => {
    const x = MARGIN + 16 + (at % columns) * entryWidth;
    const y = legendTop + 12 + Math.floor(at / columns) * LEGEND.height;
    const sample = tag("use", { "xlink:href": `#t${at + 1}`, transform: placed({ x, y }, LEGEND.scale) });
    return sample + words(name, { x: x + 22, y: y + 5, "font-size": 14 });
  });
  const corner = { x: (width - box.width * HEX) / 2 - box.x * HEX, y: MARGIN + HEADING - box.y * HEX };
  const centred = { x: width / 2, "text-anchor": "middle" };
  return tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      "xmlns:xlink": "http://www.w3.org/1999/xlink",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      fill: INK,
      "font-family": "Georgia, serif",
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    tag("title", {}, escaped(title)),
    tag(
      "defs",
      {},
      outline(scene, { id: "blank", fill: "none", stroke: "#ddd3bc" }),
      [UNKNOWN, ...terrain.swatches].map((art, at) => tag("g", { id: `t${at}` }, tile(scene, art)))
    ),
    tag("rect", { width, height, fill: PAPER }),
    frame(width, height, 10, 2),
    frame(width, height, 15, 0.6),
    compass({ x: width - MARGIN - COMPASS / 2, y: MARGIN + 28 }),
    words(title, { ...centred, y: MARGIN + 18, "font-size": 24 }),
    words(`One hex is ${counted(miles, "mile")}`, {
      ...centred,
      y: MARGIN + 40,
      "font-size": 13,
      "font-style": "italic",
    }),
    tag("g", { transform: placed(corner) }, land(scene)),
    legend
  );
}
