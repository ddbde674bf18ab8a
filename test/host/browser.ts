import { type Browser, chromium } from "playwright-core";
import { requireChromium } from "../../scripts/chromium.mjs";

let browser: Promise<Browser> | undefined;

export function sharedBrowser(): Promise<Browser> {
  return (browser ??= chromium.launch({
    executablePath: requireChromium(),
    args: ["--disable-gpu", "--disable-quic", "--disable-component-update"],
  }));
}

export async function closeBrowser(): Promise<void> {
  const closing = browser;
  browser = undefined;
  await (await closing)?.close();
}
