import { isDark, mixed } from "../../shared/terrain-art";
import { newPen, Pen, release } from "./pen";
import { windowOf } from "./watch-size";

/** Colours are all `#rrggbb`. */
export interface Theme {
  dark: boolean;
  paper: string;
  text: string;
  accent: string;
  font: string;
}

const resolved = new Map<string, string>();

/** Painting a pixel is the one way to read any colour that the browser knows, whatever its notation. */
export function plainColor(doc: Document, color: string): string {
  if (/^#[\da-f]{6}$/i.test(color)) return color;
  let plain = resolved.get(color);
  if (!plain) {
    const pen: Pen = newPen(doc, 1, 1);
    pen.fillStyle = "#bbbbbb";
    pen.fillStyle = color;
    pen.fillRect(0, 0, 1, 1);
    const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
    plain = `#${((1 << 24) | (red << 16) | (green << 8) | blue).toString(16).slice(1)}`;
    release(pen);
    resolved.set(color, plain);
  }
  return plain;
}

/**
 * Reads the theme. The stylesheet passes the app's variables through the canvas's background, text and caret colours.
 */
export function readTheme(canvas: HTMLCanvasElement): Theme {
  const doc = canvas.ownerDocument;
  const style = windowOf(canvas).getComputedStyle(canvas);
  const [paper, text, accent] = [style.backgroundColor, style.color, style.caretColor].map((c) => plainColor(doc, c));
  return { dark: isDark(paper), paper, text, accent, font: style.fontFamily };
}

/** Darkens a colour for a dark theme. */
export const toned = (theme: Theme, color: string): string => (theme.dark ? mixed(color, "#161a22", 0.24) : color);

export const blankColor = (theme: Theme): string => mixed(theme.paper, theme.text, theme.dark ? 0.07 : 0.045);
