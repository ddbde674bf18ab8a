import type { HostOptions, Mode } from "../host/driver";
import { atNote, block, EXAMPLE, Gm } from "../widgets/gm";

export const NOTE = "Draft.md";

/** A GM in the example campaign, with the cursor at the `‸` of a note. */
export async function typingIn(text: string, options: HostOptions & { mode?: Mode } = {}) {
  const before = text.slice(0, text.indexOf("‸")).split("\n");
  const files = { ...options.files, [NOTE]: text.replace("‸", "") };
  const gm = await atNote(NOTE, { dir: EXAMPLE, mode: "live", ...options, files });
  await gm.host.setCursor(before.length - 1, before[before.length - 1].length);
  return gm;
}

export const typingCode = (code: string, options?: Parameters<typeof typingIn>[1]) => typingIn(block(code), options);

export async function pointAt({ page }: Gm, word: string) {
  const token = page
    .locator(`.cm-line [class^="wm-code-"]:text-is("${word}"), .cm-line .wm-underline:text-is("${word}")`)
    .first();
  await page.mouse.move(0, 0);
  await page.waitForSelector(".wm-tip", { state: "detached" });
  await token.hover();
  return token;
}

export const selection = ({ page }: Gm) => page.evaluate(() => String(getSelection()));
