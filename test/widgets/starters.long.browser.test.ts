import { expect, test } from "vitest";
import { starterNames, starterNotes } from "../../src/rulebooks";
import type { HostOptions } from "../host/driver";
import { atNote, block, Gm, OPEN } from "./gm";

const PARTY_CARD = '[data-kind="party"]';
const HEX_CARD = '[data-kind="hex"]';

async function atStarter(name: string, options: HostOptions = {}) {
  const files = { ...Object.fromEntries(starterNotes(name)), ...options.files };
  return atNote("Start here.md", { height: 2400, ...options, files });
}

/** The classes of whatever sticks out of a card or has to be scrolled sideways. */
const tooWide = (gm: Gm) =>
  gm.page.$$eval(".wm-card, .wm-scroll", (boxes) =>
    boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className)
  );

test.each(starterNames())("the form, story and cards of %s fit a phone", async (name) => {
  const gm = await atStarter(name, { profile: "phone" });
  await gm.click("Roll day");
  await gm.click("More stats", PARTY_CARD);
  expect(await tooWide(gm)).toEqual([]);
  await gm.page.focus("form.wm-pause");
  await gm.enterToTheEnd();
  await gm.click("Dice and details");
  expect(await tooWide(gm)).toEqual([]);
  await gm.page.click(".wm-whereabouts a");
  await gm.sees(HEX_CARD, "Here now");
  await gm.sees(HEX_CARD, "WHAT HAPPENED HERE Day 1");
  expect(await tooWide(gm)).toEqual([]);
});

test("travel dice are shared out, and the odds move with them", async () => {
  const gm = await atStarter("travel-dice");
  await gm.click("Roll day");
  await gm.press("Enter");
  const dice = (use: string) => gm.page.inputValue(`[data-name="${use}"] input`).then(Number);
  const pool = (await dice("food")) + (await dice("shelter")) + (await dice("speed"));
  await gm.page.fill('[data-name="food"] input', "1");
  await gm.sees('[data-name="food"]', "nothing 33.3%");
  await gm.click("More", '[data-name="food"]');
  await gm.sees('[data-name="food"]', "nothing 2.8%");
  expect((await dice("shelter")) + (await dice("speed"))).toBe(pool - 2);
});

test("a lost party's card tells where it is and where it thinks it is", async () => {
  const lost = "party Band\n  at: 0202\n  seems-at: 0302\n  lost: true\n  members: [[Ann]]";
  const files = { "Wild.md": block("campaign Wild\n  rules: frontier"), "Band.md": block(lost), "Ann.md": "" };
  const gm = await atNote("Band.md", { files });
  await gm.sees(".wm-whereabouts", "0202 Lost, and thinks it is in 0302");
  await gm.click("Tell them where they are");
  expect(await gm.text(".wm-whereabouts")).toBe("0202");
});

test("a hex's tables are shown as far as play has revealed them, and the GM can see the rest", async () => {
  const gm = await atStarter("conquest", { files: { "Look.md": block("show hex 0304") } });
  const revealed = async () => {
    await gm.open("Look.md");
    return gm.count(`${HEX_CARD} > [data-shown="grid"] tbody tr`);
  };
  expect(await revealed()).toBe(0);
  await gm.open("Start here.md");
  await gm.click("Roll day");
  await gm.enterToTheEnd();
  expect(await revealed()).toBeGreaterThan(0);
  const known = await gm.text(`${HEX_CARD} > [data-shown="grid"]`);
  await gm.click("Encounters still hidden");
  const hidden = await gm.page.locator(`${HEX_CARD} .wm-fold-body td:last-child`).allInnerTexts();
  expect(hidden.length).toBeGreaterThan(0);
  expect(hidden.filter((row) => known.includes(row))).toEqual([]);
});

test("Roll watch stands beside Roll day, and takes the place of a form that was not sent", async () => {
  const gm = await atStarter("watches");
  const firstButtons = async (within: string) =>
    (await gm.page.locator(`${within} .wm-run-area > .wm-row > button`).allInnerTexts()).slice(0, 2);
  await gm.open("The Third Survey.md");
  expect(await firstButtons(PARTY_CARD)).toEqual(["Roll day", "Roll watch"]);
  await gm.command("Roll day");
  expect(await firstButtons(".wm-modal")).toEqual(["Roll day", "Roll watch"]);
  await gm.click("Roll watch", ".wm-modal");
  expect(await gm.count(`.wm-modal ${OPEN}`)).toBe(1);
  await gm.enterToTheEnd();
  expect(gm.stored("The Third Survey.md", "time")).toContain("10:00");
});
