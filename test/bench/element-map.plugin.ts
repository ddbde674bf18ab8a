// The baseline: a group for each hex with its outline, icon and number, all moved by one transform.
import { select } from "d3-selection";
import { zoom } from "d3-zoom";
import { Plugin } from "obsidian";
import { DEFAULT_LAYOUT, hexAt, hexId } from "../../src/hex/coordinates";
import { boxOf, centreOf, cornersOf } from "../../src/hex/plane";
import { terrainArt } from "../../src/features/map/shared/terrain-art";

const SIZE = 40;

function svgOf(source: string) {
  const [, legend, ...lines] = source.trim().split("\n");
  const arts = new Map(
    legend
      .split(/[:,] /)
      .slice(1)
      .map((entry) => [entry[0], terrainArt(entry.slice(2))])
  );
  const rows = lines.map((line) => line.trim().split(" ").slice(1));
  const points = cornersOf(DEFAULT_LAYOUT)
    .map(({ x, y }) => `${x * SIZE},${y * SIZE}`)
    .join(" ");
  const hexes = rows.flatMap((symbols, row) =>
    symbols.map((symbol, column) => {
      const [hex, { color, icon }] = [hexAt(column + 1, row + 1), arts.get(symbol)];
      const { x, y } = centreOf(DEFAULT_LAYOUT, hex);
      return `<g transform="translate(${x * SIZE} ${
        y * SIZE
      })"><polygon points="${points}" fill="${color}" stroke="#0003"/>
<path transform="translate(-12 -12)" d="${
        icon.body + icon.lines
      }" fill="none" stroke="#333"/><text y="-12" font-size="7">${hexId(hex)}</text></g>`;
    })
  );
  const { width, height } = boxOf(DEFAULT_LAYOUT, { left: 1, top: 1, right: rows[0].length, bottom: rows.length });
  const scale = Math.min(700 / width, 440 / height) / SIZE;
  return `<svg class="element-map" width="700" height="440"><g><g transform="scale(${scale})">${hexes.join(
    ""
  )}</g></g></svg>`;
}

export default class ElementMap extends Plugin {
  onload() {
    this.registerMarkdownCodeBlockProcessor("wildmarch", (source, element) => {
      element.innerHTML = svgOf(source);
      const svg = element.querySelector("svg");
      const moved = ({ transform }) => svg.firstElementChild.setAttribute("transform", transform);
      select(svg).call(zoom().on("zoom", moved));
    });
  }
}
