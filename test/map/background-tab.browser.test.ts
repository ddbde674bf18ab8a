import { expect, it } from "vitest";
import { atNote } from "../widgets/gm";
import { block } from "./support";

it("shows the same campaign in a tab that had not loaded when its folder was renamed", async () => {
  const files = { "Vale/Vale.md": block("campaign Vale\nparty Lamp\n  at: 0101\nmap\n  legend: g glacier\n  | g g") };
  const gm = await atNote("Vale/Vale.md", { files, profile: "1.x" });
  const showTab = (title) => gm.page.click(`.workspace-tab-header[data-title=${JSON.stringify(title)}]`);
  await gm.command("Open map");
  await gm.sees(".wm-map-tab .wm-map-legend", "glacier");
  await showTab("Vale");
  // The app saves its layout a moment after the click.
  await gm.idle();
  await gm.restart();
  expect(await gm.count(".wm-map-tab")).toBe(0);
  await gm.host.rename("Vale", "Dale");
  await gm.page.locator(".mod-root .workspace-tab-header").last().click();
  await gm.sees(".wm-map-tab .wm-map-legend", "glacier");
});
