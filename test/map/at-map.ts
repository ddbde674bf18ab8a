import { DEFAULT_LAYOUT, parseHex } from "../../src/hex/coordinates";
import { centreOf } from "../../src/hex/plane";
import type { Gm } from "../widgets/gm";

/** The colours on a canvas, most used first, as `r,g,b`. */
export const colorsOn = (canvas) =>
  canvas.evaluate((element) => {
    const { data } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
    const counts = new Map();
    for (let at = 0; at < data.length; at += 28) {
      const color = `${data[at]},${data[at + 1]},${data[at + 2]}`;
      if (data[at + 3] === 255) counts.set(color, (counts.get(color) ?? 0) + 1);
    }
    return [...counts]
      .filter(([, count]) => count > 50)
      .sort((a, b) => b[1] - a[1])
      .map(([color]) => color);
  });

/** A GM's hand on one map. It finds a hex as a GM would: by the preview under the pointer and the scale bar. */
export class AtMap {
  constructor(private readonly gm: Gm, readonly selector = ".wm-map", private readonly layout = DEFAULT_LAYOUT) {}

  part(selector: string) {
    return this.gm.page.locator(`${this.selector} >> ${selector}`).first();
  }

  get canvas() {
    return this.part("canvas");
  }

  async press(name: string) {
    await this.part(`button:is(:text-is(${JSON.stringify(name)}), [aria-label^=${JSON.stringify(name)}])`).click();
    await this.gm.idle();
  }

  /** Pixels from one hex to the next, on a map of six-mile hexes. */
  scale(): Promise<number> {
    return this.part(".wm-map-scale").evaluate(
      (bar) => (parseFloat(bar.style.width) * 6) / parseFloat(bar.textContent)
    );
  }

  async pointed() {
    return (await this.part(".wm-map-preview strong").innerText()).split(" ")[0];
  }

  async middle() {
    await this.canvas.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.canvas.boundingBox();
    const point = { x: x + width / 2 + 3, y: y + height / 2 + 3 };
    await this.gm.page.mouse.move(point.x - 1, point.y);
    await this.gm.page.mouse.move(point.x, point.y);
    await this.gm.page.evaluate(() => new Promise(requestAnimationFrame));
    return { ...point, id: await this.pointed() };
  }

  /** The centre of the hex under the pointer. The pointer itself may be on an edge, where a pixel changes the hex. */
  async pointedCentre(scale: number) {
    const { x, y, width } = await this.canvas.boundingBox();
    const { share, top, isAbove } = await this.part(".wm-map-preview").evaluate(({ style }) => ({
      share: parseFloat(style.left) / 100,
      top: parseFloat(style.top),
      isAbove: style.transform.endsWith("-100%)"),
    }));
    return { x: x + share * width, y: y + top + (isAbove ? scale : -scale) / 2 };
  }

  async spots(ids: string) {
    const [{ id }, scale] = [await this.middle(), await this.scale()];
    const middle = await this.pointedCentre(scale);
    const from = centreOf(this.layout, parseHex(id));
    return ids.split(" ").map((id) => {
      const to = centreOf(this.layout, parseHex(id));
      return { x: middle.x + (to.x - from.x) * scale, y: middle.y + (to.y - from.y) * scale };
    });
  }

  async hover(id: string) {
    const [{ x, y }] = await this.spots(id);
    await this.gm.page.mouse.move(x, y);
    await this.gm.host.until(async () => (await this.pointed()) === id);
    return this.part(".wm-map-preview").innerText();
  }

  async click(ids: string) {
    for (const id of ids.split(" ")) {
      await this.hover(id);
      await this.gm.page.mouse.down();
      await this.gm.page.mouse.up();
      await this.gm.idle();
    }
  }

  async drag(ids: string) {
    const { mouse } = this.gm.page;
    const [first, ...rest] = await this.spots(ids);
    await mouse.move(first.x, first.y);
    await mouse.down();
    for (const { x, y } of rest) await mouse.move(x, y);
    await mouse.up();
    await this.gm.idle();
  }

  async shows(color: string) {
    await this.gm.host.until(async () => (await colorsOn(this.canvas)).includes(color));
  }
}
