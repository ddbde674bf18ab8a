import { expect, it } from "vitest";
import { fenced } from "../support/campaign";
import { folderOf, wildmarch } from "./support";

const notesWith = (food: number) => ({
  "Rules.md": fenced(`
party Us
  food: ${food}
rule march
  ask miles: number "Miles?" = 6
  if miles > 20
    warn That far may kill.
  fold "Supplies" unless party.food < 2
    ask meals: number "Meals?" = 2
    ask drinks: number "Drinks?" = 3
  say {miles} miles, {meals} meals, {drinks} drinks.`),
});

const march = (typed: string[], food = 9) => wildmarch(folderOf(notesWith(food)), ["run", "march"], { typed });

it("puts a fold as one question, and Enter keeps all that is in it", async () => {
  const { stderr, stdout } = await march(["", ""]);
  expect(stderr).toContain("Supplies: change anything? (yes or no) [no]");
  expect(stderr).not.toMatch(/Meals|Drinks|Warning/);
  expect(stdout).toContain("6 miles, 2 meals, 3 drinks.");
});

it("asks what is in a fold after a yes", async () => {
  expect((await march(["", "y", "1", ""])).stdout).toContain("6 miles, 1 meals, 3 drinks.");
});

it("asks what is in a fold that has opened itself", async () => {
  const { stderr, stdout } = await march(["", "", "4"], 1);
  expect(stderr).not.toContain("change anything?");
  expect(stdout).toContain("6 miles, 2 meals, 4 drinks.");
});

it.each([
  ["", "30 miles"],
  ["12", "12 miles"],
])("warns once and puts the question again, where %j gives %s", async (second, told) => {
  const { stderr, stdout } = await march(["30", second, ""]);
  expect(stderr).toMatch(/Miles\? \[6][^]*Warning: That far may kill\.[^]*Miles\? \[30]/);
  expect(stderr.match(/Warning/g)).toHaveLength(1);
  expect(stdout).toContain(told);
});

const ON_THE_ROAD = {
  "Game.md": fenced(`
campaign Test
  rules: core
party Us
  at: 0101
  route: 0102, 0103
  members: Ann
character Ann`),
};

it("names the rules that a pause offers", async () => {
  const { stderr } = await wildmarch(folderOf(ON_THE_ROAD), ["run", "travel-one-hex", "--pause"]);
  expect(stderr).toContain("  Stop here for today: run stop-here\n  Spend time: run spend-time\n");
});

it("gives a refusal in the rule's own words", async () => {
  const refused = await wildmarch(folderOf(ON_THE_ROAD), ["run", "stop-here"]);
  expect(refused).toEqual({ code: 1, stdout: "", stderr: "Us is not on the march.\n" });
});
