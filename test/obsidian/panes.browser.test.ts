import { expect, test } from "vitest";
import { atNote, block, EXAMPLE, FRONT } from "../widgets/gm";

const selected = ({ page }) => page.evaluate(() => String(getSelection()).trim());

test("neither Escape nor a link puts a note in the place of the players' view", async () => {
  const gm = await atNote(FRONT, { dir: EXAMPLE, profile: "1.x" });
  await gm.command("Open players' view");
  await gm.press("Escape");
  expect(await gm.page.isVisible('[data-type="wildmarch-players"]')).toBe(true);
  await gm.open("Saltby.md");
  expect(await gm.count('[data-type="wildmarch-players"]')).toBe(1);
});

test("text in a dialog and in a pane can be selected", async () => {
  const gm = await atNote(FRONT, { dir: EXAMPLE });
  await gm.command("Check campaign");
  await gm.page.click(".wm-checkup .wm-title", { clickCount: 3 });
  expect(await selected(gm)).toBe("The Salt Marches");
  await gm.command("Roll day");
  await gm.press("Enter");
  expect(await gm.page.$eval(".wm-modal .wm-run-area", (controller) => getComputedStyle(controller).userSelect)).toBe(
    "text"
  );
});

test.each([
  ["Open map", ".wm-map-tab"],
  ["Check campaign", ".wm-checkup"],
])("the foot of %s stays clear of the bar that newer phones float over it", async (command, content) => {
  const files = { "Faults.md": block(Array.from({ length: 12 }, (_, n) => `button missing-${n}`).join("\n")) };
  const gm = await atNote(FRONT, { dir: EXAMPLE, files, profile: "phone" });
  await gm.page.addStyleTag({ content: ".is-phone { --view-bottom-spacing: 84px }" });
  await gm.command(command);
  const gap = await gm.page.$eval(content, (element) => {
    const pane = element.closest(".view-content");
    pane.scrollTop = pane.scrollHeight;
    return pane.getBoundingClientRect().bottom - element.getBoundingClientRect().bottom;
  });
  expect(Math.round(gap)).toBeGreaterThanOrEqual(84);
});

test("groups of controls are named without aria-label, which the app shows as a tooltip", async () => {
  const gm = await atNote("Empty.md", { dir: EXAMPLE, files: { "Empty.md": "" } });
  await gm.command("Open map");
  await gm.click("Terrain");
  await gm.command("Read rulebook");
  await gm.enter("basics");
  for (const name of ["Map tools", "Terrains", "Pages"])
    expect(await gm.count(`role=group[name="${name}"]`), name).toBe(1);
  expect(await gm.count(".wm :is(nav, [role=group])[aria-label]")).toBe(0);
});

test("cards show named entities", async () => {
  const gm = await atNote("Cards.md", { files: { "Cards.md": block("table Suits\n  - &hearts; if &le; 3") } });
  await gm.sees(".wm-table", "♥ if ≤ 3");
});
