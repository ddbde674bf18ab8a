import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exampleFolder, folderOf, jsonFrom, wildmarch } from "../cli/support";
import { ROAD, roadWith } from "./road";

const road = folderOf(ROAD);
const forecast = (...args: string[]) => jsonFrom(road, "forecast", "day", "--seed", "1", ...args);

test("it reports what is watched, agrees with the exact odds, and writes nothing", async () => {
  const json = await forecast("--watch", "party.food", "here", "--watch", "party.food is 0");
  const share = expect.any(Number);
  expect(json).toEqual({
    runs: 10_000,
    watch: {
      "party.food": { mean: share, counts: { 0: share, 1: share, 2: share, 3: share } },
      here: { mean: null, counts: { "0401": 10_000 } },
      "party.food is 0": { mean: share, counts: { true: share, false: share } },
    },
  });
  expect(json.watch["party.food"].mean).toBeCloseTo(2, 1);
  expect(json.watch["party.food is 0"].mean).toBeCloseTo(1 / 27, 2);
  expect(Object.fromEntries(readdirSync(road).map((path) => [path, readFileSync(join(road, path), "utf8")]))).toEqual(
    ROAD
  );
});

test("one run with a seed ends as playing those days does", async () => {
  const vault = exampleFolder();
  const watches = ["party.at", "party.food", "party.lost", "sum(party.members.fatigue)", "here.visits"];
  const answers = ["--answer", "way=southeast", "--answer", "speed=fast"];
  const { watch } = await jsonFrom(
    vault,
    "forecast",
    "day",
    "--times",
    "3",
    "--runs",
    "1",
    "--seed",
    "7",
    ...answers,
    "--watch",
    ...watches
  );
  for (const seed of ["7", "8", "9"]) await wildmarch(vault, ["run", "day", "--seed", seed, ...answers]);
  const { value } = await jsonFrom(vault, "roll", `[${watches.map((source) => `"{${source}}"`).slice(1)}, here.id]`);
  expect([...watches.slice(1), "party.at"].map((source) => Object.keys(watch[source].counts)[0])).toEqual(value);
});

test("answers are used in order on every trip, and the last repeats", async () => {
  const { watch } = await forecast("--runs", "20", "--answer", "pace=walk", "--answer", "pace=gallop");
  expect(Object.keys(watch)).toEqual(["Days", "Rations left", "runs out of food"]);
  expect(watch.Days).toEqual({ mean: 2, counts: { 2: 20 } });
});

test("two routes and paces are compared, with their worst trips", async () => {
  const { watch, worst, versus } = await forecast(
    "--route",
    "0103",
    "--versus-route",
    "0501",
    "--versus",
    "pace=gallop",
    "--worst",
    "--runs",
    "200",
    "--watch",
    "here",
    "party.day"
  );
  expect([watch.here.counts, watch["party.day"].mean]).toEqual([{ "0103": 200 }, 3]);
  expect([versus.watch.here.counts, versus.watch["party.day"].mean]).toEqual([{ "0501": 200 }, 3]);
  expect([worst, versus.worst].map((days) => days.map(({ date }) => date))).toEqual(
    new Array(2).fill(["1 March 1492", "2 March 1492"])
  );
});

test("two loads of rations are compared", async () => {
  const { watch, versus } = await forecast("--with", "food=3", "--versus-with", "Food=7", "--runs", "50");
  expect([watch, versus.watch].map((each) => each["runs out of food"].mean)).toEqual([1, 0]);
});

test("odds that are only simulated say so", async () => {
  expect((await wildmarch(road, ["odds", "sum(faces(12d6))"])).stdout).toMatch(/^Simulated\n/);
  expect(await jsonFrom(road, "odds", "sum(faces(12d6))")).toHaveProperty("simulated");
});

test("the chart gives chances in words, and the worst trip as a story", async () => {
  const { stdout, stderr, code } = await wildmarch(road, ["forecast", "day", "--seed", "1", "--worst"]);
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toContain("Roll day: 10,000 trips to the journey’s end");
  expect(stdout).toMatch(/runs out of food +on 1 trip in 2\d +\(3\.\d% ± 0\.4%\)/);
  expect(stdout).toContain("Days: 3 on every trip");
  expect(stdout).toMatch(/Rations left: usually 1 to 3, on average [\d.]+ ± 0.02\n {2}0 +4% +█+\n/);
  expect(stdout).toMatch(/Day 3, 3 March 1492: runs out of food\n\nSongs\n {2}They reach 0401.\n {2}Rats!\n$/);
});

test.each([
  [["day", "--runs", "0"], "from 1 to"],
  [["day", "--times", "many"], "not a whole number"],
  [["dai"], "day"],
  [["day", "--watch", "party.fod"], "food"],
  [["day", "--watch", "here", "1 / count(party.route)"], "In “1 / count(party.route)”"],
  [["day", "--answer", "pase=walk"], "pace"],
  [["day", "--answer", "pace=fly"], "no answer for pace"],
  [["day", "--with", "fod=3"], "food"],
  [["day", "--with", "food=-1"], "at least 0"],
  [["day", "--route", "home"], "“home” is not a hex"],
  [["day", "--party", "Nobody"], "Carters"],
])("%j is a wrong call", async (args, words) => {
  expect(await wildmarch(road, ["forecast", ...args])).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
});

test.each([
  ["no route and no --times", roadWith("Carters.md", "route: 0201, 0301, 0401", ""), 2, "no journey ahead"],
  ["an ask with no default", roadWith("Road.md", '"How fast?" = walk', '"How fast?"'), 2, "no default"],
  ["a fault in the rule", roadWith("Road.md", "-= meals", "-= meels"), 1, "Road.md:"],
  ["a rule that refuses at once", roadWith("Road.md", "pass 1 day", "refuse Not today."), 1, "Not today."],
  ["trips that are cut short", roadWith("Road.md", "say Rats!", "refuse Rats!"), 0, "cut short"],
  ["trips that never end", roadWith("Road.md", "then 3 else 1", "then 3 else 0"), 0, "had not ended"],
])("%s", async (_, files, code, words) => {
  const result = await wildmarch(folderOf(files), ["forecast", "day", "--runs", "20", "--seed", "1", "--json"]);
  expect(result).toMatchObject({ code, stderr: expect.stringContaining(words) });
});
