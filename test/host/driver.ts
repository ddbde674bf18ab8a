/**
 * The stand-in for Obsidian, as tests use it. It runs the built plugin in Chromium over a temporary vault.
 *
 *   const host = await openHost({ files: { "Party.md": "…" }, profile: "phone", theme: "dark" });
 *   await host.open("Party.md", "live");
 *   await host.page.click("text=Roll day");
 *   await host.until(() => host.read("Party.md").includes("day: 2"));
 *   expect(host.errors()).toEqual([]);
 *   await host.close();
 *
 * `HostOptions` and `Host` in host.ts list the rest. Inside `page.evaluate`, `app` and `obsidian` are the app's API.
 * A test file shares one browser, which closes with the file.
 * Scripts and benchmarks import `openHost` from host.ts instead, and end with `closeBrowser` from browser.ts.
 */
import { afterFile } from "../support/clean-up";
import { closeBrowser } from "./browser";

export { Host, type HostOptions, openHost } from "./host";
export type { Mode, Profile, Theme } from "./protocol";

afterFile.add(closeBrowser);
