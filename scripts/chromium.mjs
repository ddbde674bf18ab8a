import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell is the same engine without the browser's own windows, and runs the tests in half the time.
export const HEADLESS_SHELL = "chromium-headless-shell";
const NAMES = [HEADLESS_SHELL, "chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** The browser named in CHROMIUM, or else the first on PATH. */
export function findChromium({ CHROMIUM, PATH = "" } = process.env) {
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return (CHROMIUM ? [CHROMIUM] : onPath).find((path) => existsSync(path));
}

export function requireChromium(env = process.env) {
  const path = findChromium(env);
  if (path) return path;
  throw new Error(
    `The browser tests need Chromium, and there is none ${env.CHROMIUM ? `at ${env.CHROMIUM}` : "on PATH"}. ` +
      "Install it (on Debian: sudo apt-get install chromium), or set CHROMIUM to the path of Chromium or Chrome."
  );
}
