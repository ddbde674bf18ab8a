import { expect } from "vitest";
import type { Host, HostOptions, Mode } from "../host/driver";
import { openForTest } from "../host/for-test";

export const EXAMPLE = "test/fixtures/example";
export const FRONT = "The Salt Marches.md";
export const PARTY = "Company of the Lamp.md";
export const OPEN = '.wm-run-area [data-state="open"]';
/** The versions of the app that a test is repeated in. A quick run takes just the oldest. */
export const PROFILES = (["0.15", "1.x", "phone"] as const).slice(0, process.env.WILDMARCH_ONE_PROFILE ? 1 : undefined);

export const block = (code: string) => `\`\`\`wildmarch\n${code.trim()}\n\`\`\`\n`;
export const realDice = (who: string) => ({
  ".obsidian/plugins/wildmarch/data.json": JSON.stringify({ realDice: who }),
});

/** A GM at the host. Each step waits until the plugin has finished with it. */
export class Gm {
  constructor(readonly host: Host) {}

  get page() {
    return this.host.page;
  }

  async idle() {
    await this.host.settle();
    await this.page.waitForFunction(() => !document.querySelector('[aria-busy="true"], .wm-waiting'));
  }

  async open(path: string, mode?: Mode) {
    await this.host.open(path, mode);
    await this.idle();
  }

  async command(name: string) {
    await this.host.command(name);
    await this.idle();
  }

  async restart() {
    await this.host.reload();
    await this.idle();
  }

  /** The first button whose words or label start so. */
  button(name: string, within = ".wm") {
    const words = JSON.stringify(name);
    const starts = `:text-matches(${JSON.stringify(`^${name}`)})`;
    return this.page
      .locator(
        `${within} button:is(${starts}, .wm-fold-summary:has(${starts}), .wm-button:has(${starts}), [aria-label^=${words}])`
      )
      .first();
  }

  async click(name: string, within?: string) {
    await this.button(name, within).click();
    await this.idle();
  }

  async press(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.idle();
    }
  }

  /** Types into whatever has the focus, and presses Enter. */
  async enter(text: string | number) {
    await this.page.keyboard.type(String(text));
    await this.press("Enter");
  }

  /** Takes every form as offered, and goes on from every pause. */
  async enterToTheEnd() {
    for (let stops = 0; stops < 40 && (await this.count(OPEN)); stops++) await this.press("Enter");
    expect(await this.text(".wm-setback, .wm-crash, .wm-problem")).toBe("");
  }

  /** Presses Tab until the focus is on something whose words or label start so. */
  async tabTo(name: string, key = "Tab") {
    for (let presses = 0; presses < 80; presses++) {
      if ((await this.focused()).startsWith(name)) return;
      await this.page.keyboard.press(key);
    }
    throw new Error(`Tab never reaches ${name}`);
  }

  focused() {
    return this.page.evaluate(() => {
      const element = document.activeElement;
      return element?.matches("a, button, input, select")
        ? element.getAttribute("aria-label") ?? element.textContent ?? ""
        : "";
    });
  }

  /** The words in all that matches, with white space squeezed. */
  async text(selector: string) {
    return (await this.page.locator(selector).allInnerTexts()).join(" ").replace(/\s+/g, " ").trim();
  }

  async sees(selector: string, words: string) {
    await this.host.until(async () => (await this.text(selector)).includes(words)).catch(() => undefined);
    expect(await this.text(selector)).toContain(words);
  }

  count(selector: string) {
    return this.page.locator(selector).count();
  }

  /** A frontmatter value as it stands in the note. */
  stored(path: string, key: string) {
    return new RegExp(`^${key}: *(.*?)\\r?$`, "m").exec(this.host.read(path).split(/^---/m)[1] ?? "")?.[1];
  }
}

/** Starts the app for one test, on this note. */
export async function atNote(path: string, options: HostOptions & { mode?: Mode }) {
  const gm = new Gm(await openForTest(options));
  await gm.open(path, options.mode);
  return gm;
}
