import { describe, expect, test } from "vitest";
import { starterNames, starterNotes } from "../../src/rulebooks";
import { AtMap } from "../map/at-map";
import { atNote, block, Gm, PROFILES } from "../widgets/gm";
import { ROAD, roadWith } from "./road";

const PROGRESS = ".wm-forecast-progress";
const [A, B] = ["A", "B"].map((side) => `.wm-way:has(> [hidden]:text-is("Journey ${side}"))`);
const tile = (label: string) => `[data-measure=${JSON.stringify(label)}]`;
const done = (gm: Gm) => gm.page.waitForSelector(`${PROGRESS}[data-state="done"]`);
const tripsIn = async (gm: Gm) => Number(/[\d,]+/.exec(await gm.text(PROGRESS))[0].replace(",", ""));

/** Its trips never end and each day is heavy, so that even one trip takes many slices. */
const ENDLESS = roadWith(
  "Road.md",
  "repeat if pace is gallop then 3 else 1",
  "repeat 2000\n    let idle = d6\n  repeat 0"
);

async function forecasting(files = ROAD, options = {}) {
  const gm = await atNote("Plans.md", { files, ...options });
  await gm.click("Forecast");
  return gm;
}

describe.each(PROFILES)("on %s", (profile) => {
  test.each(["reading", "live"] as const)("two paces are compared, and nothing is written, in %s", async (mode) => {
    const gm = await forecasting(ROAD, { profile, mode });
    await gm.sees(PROGRESS, "10,000 trips to the journey’s end");
    await gm.sees(".wm-way", "To 0401, 3 hexes");
    await gm.sees(tile("Days"), "3 on every trip");
    expect(await gm.text(".wm-risks")).toMatch(/runs out of food on 1 trip in [23]\d \d\.\d% ± 0\.\d%/);

    await gm.click("Compare");
    await gm.page.click(`${B} [data-name="pace"] label:has-text("gallop")`);
    await gm.sees(tile("Days"), "B: 2 less A3 on every trip B1 on every trip");
    await done(gm);
    await gm.sees(".wm-risks", "on no trip under 0.04%");
    await gm.click("The worst trip of A: 3 days, runs out of food");
    await gm.sees(".wm-trip", "Day 3 3 March 1492 runs out of food SONGS They reach 0401.");

    expect(await gm.page.$eval(".wm-forecast .wm-card", (card) => card.scrollWidth - card.clientWidth)).toBe(0);
    expect(gm.host.snapshot()).toEqual(ROAD);
  });
});

test("on a card, its rule is given the card's thing as `it`", async () => {
  const gm = await forecasting({
    ...ROAD,
    "Songs.md": block(`rule sing(who: character)
  set who.songs += 2

forecast sing
  watch ann.songs "By Ann"
  watch bo.songs "By Bo"

card of character
  show forecast sing(it)`),
    "Carters.md": ROAD["Carters.md"].replace(/ *route:.*\n/, ""),
    "Plans.md": block("show [[Bo]]"),
  });
  await gm.sees(tile("By Bo"), "14 on every trip");
  await gm.sees(tile("By Ann"), "0 on every trip");
});

test("it is worked by keyboard", async () => {
  const gm = await atNote("Plans.md", { files: ROAD });
  await gm.tabTo("Forecast");
  await gm.press("Enter");
  await done(gm);
  await gm.tabTo("Change the route");
  await gm.press("Enter");
  await gm.tabTo("Stops");
  await gm.enter("0103, 0203");
  await gm.sees(".wm-way-route", "To 0203, 3 hexes, by 0103");
  await gm.tabTo("Does Bo sing?");
  await gm.press("Space");
  await done(gm);
  expect(await gm.focused()).toBe("Does Bo sing?");
  await gm.tabTo("An expression to watch");
  await gm.enter("party.members.songs");
  await gm.sees(tile("party.members.songs"), "0, 3 on every trip");
  await gm.tabTo("Rations left", "Shift+Tab");
  await gm.press("Enter");
  await gm.sees(tile("Rations left"), "trips or more 0");
  await gm.tabTo("Remove: Does Bo sing? yes", "Shift+Tab");
  await gm.press("Enter");
  await gm.sees(tile("party.members.songs"), "0, 0 on every trip");
  await gm.tabTo("food", "Shift+Tab");
  await gm.press("ArrowUp");
  await gm.sees(".wm-risks", "runs out of food on no trip");
});

test("it waits for a click, gives way within a trip, stops, goes on, and ends with the plugin", async () => {
  const gm = await atNote("Plans.md", { files: ENDLESS });
  // Only the forecast's slices are set with no delay.
  await gm.page.evaluate(() => {
    const set = window.setTimeout;
    Object.assign(window, { slices: 0 });
    window.setTimeout = ((work, ...rest) => ((window["slices"] += rest.length ? 0 : 1), set(work, ...rest))) as never;
  });
  const slices = () => gm.page.evaluate(() => window["slices"]);
  const isResting = async () => {
    const before = await slices();
    await gm.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
    return (await slices()) === before;
  };
  expect([await gm.count(".wm-forecast"), await isResting()]).toEqual([0, true]);

  await gm.click("Forecast");
  await gm.sees(".wm-risks", "is still on the way after 365 days on every trip");
  await gm.click("Stop");
  await gm.sees(PROGRESS, "Stopped after");
  await gm.sees(".wm-forecast", "The worst trip: 365 days");
  const trips = await tripsIn(gm);
  expect([await gm.focused(), await isResting()]).toEqual(["Go on", true]);
  await gm.click("Go on");
  await gm.host.until(async () => (await tripsIn(gm)) > trips);

  await gm.open("Ann.md");
  expect(await isResting()).toBe(true);
  await gm.open("Plans.md");
  await gm.sees(PROGRESS, "Stopped after");
  await gm.click("Go on");
  expect(await isResting()).toBe(false);
  await gm.host.disablePlugin();
  expect([await isResting(), await gm.host.leftovers()]).toEqual([true, {}]);
});

test("the party's card has the button, and a day played makes the forecast out of date", async () => {
  const gm = await atNote("Carters.md", { files: ROAD, height: 1400 });
  await gm.click("Forecast");
  await done(gm);
  await gm.click("Roll day");
  await gm.click("Go");
  await gm.sees(PROGRESS, "Your notes have changed");
  await gm.click("Forecast again");
  await gm.sees(tile("Days"), "2 on every trip");
});

test("on the map, it follows the route that is drawn, against the one that is set", async () => {
  const gm = await atNote("Atlas.md", { files: ROAD, height: 1600 });
  const map = new AtMap(gm);
  await map.press("Route");
  await map.click("0103");
  await map.press("Forecast");
  await gm.sees(tile("Days"), "2 on every trip");
  await gm.click("Compare");
  await gm.sees(B, "To 0401, 3 hexes, the party’s route");
  await map.click("0501");
  await gm.sees(A, "To 0501, 4 hexes, the quickest way");
  await gm.sees(tile("Days"), "A4 on every trip B3 on every trip");
  await gm.click("Close the forecast");
  expect([await gm.count(".wm-map-panel"), gm.host.snapshot()]).toEqual([0, ROAD]);
});

test("with no route it plays a week, or as many days as are typed", async () => {
  const gm = await forecasting(roadWith("Carters.md", "route: 0201, 0301, 0401", ""));
  await gm.sees(PROGRESS, "10,000 trips of 7 days");
  await gm.page.fill('[aria-label="Days"]', "");
  await gm.sees(".wm-problem", "a whole number from 1 to 365");
  await gm.page.keyboard.type("2");
  await gm.sees(tile("Days"), "2 on every trip");
});

test("a question with no default is put to the GM", async () => {
  const gm = await forecasting(roadWith("Road.md", '"How fast?" = walk', '"How fast?"'));
  await gm.sees(".wm-forecast", "has no default");
  await gm.page.click('[data-name="pace"] label:has-text("gallop")');
  await gm.sees(tile("Days"), "1 on every trip");
});

test("a slip in an expression, an answer or a route is named, and can be put right", async () => {
  const gm = await forecasting();
  await gm.page.fill(".wm-watching input", "party.fod");
  await gm.press("Enter");
  await gm.sees(".wm-watching .wm-fault", "food");
  await gm.page.fill(".wm-watching input", '"<b>{1 / (party.food - party.food)}</b>"');
  await gm.press("Enter");
  await gm.sees(".wm-problem", 'In “"<b>{1 / ');
  await gm.click('Remove: "<b>');
  await done(gm);

  await gm.click("Change the route");
  await gm.page.fill('[aria-label="Meals?"]', "two");
  await gm.sees(".wm-problem", '"two" is no answer for meals');
  await gm.page.fill('[aria-label="Meals?"]', "2");
  await gm.sees(".wm-risks", "on every trip");
  await gm.page.fill('[aria-label="Stops"]', "home");
  await gm.press("Enter");
  await gm.sees(".wm-problem", "“home” is not a hex");
});

test("odds that are only simulated say so", async () => {
  const gm = await atNote("Odds.md", { files: { "Odds.md": block("show odds sum(faces(12d6))") } });
  await gm.sees(".wm-odds", "Simulated");
});

test.each(starterNames())("the %s starter has a forecast and a worst trip", async (name) => {
  const gm = await forecasting({ ...Object.fromEntries(starterNotes(name)), "Plans.md": block("show forecast") });
  await gm.sees(".wm-risks", "trip");
  await gm.page.evaluate(() => document.querySelector<HTMLElement>('[data-state="playing"] button')?.click());
  await gm.click("The worst trip");
  await gm.sees(".wm-trip", "Day ");
  expect(await gm.count(".wm-problem")).toBe(0);
});
