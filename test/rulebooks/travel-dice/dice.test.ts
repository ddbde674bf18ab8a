import { describe, expect, it } from "vitest";
import { chanceText } from "../../../src/dice/chance";
import type { Outcome } from "../../../src/engine/outcome";
import { withDrafts } from "../../../src/engine/script";
import { rolled, story, told } from "../../support/rulebook";
import { goOn, questionsOf } from "../../support/day-forms";
import { FOUR_DICE, moonHills, onTheRoad, QUIET, SPEED_ONLY } from "./support";

describe("the group check", () => {
  it.each([
    ["[15, 15, 1, 1]", 5],
    ["[12, 16, 4, 9]", 4],
    ["[5, 5, 5, 1, 1]", 3],
    ["[15, 15, 4, 4, 4]", 0],
  ])("of %s against 10±5 earns %i dice", (totals, dice) =>
    expect(onTheRoad().value(`travel-dice(${totals}, 10, 5)`)).toBe(dice)
  );

  it.each(["10±5", "10+-5", "5..15"])("reads a difficulty of %s", (written) => {
    const { value } = onTheRoad({ code: [`hex 0101\n  difficulty: ${written}`] });
    expect(value("[here.difficulty.low, here.difficulty.mid, here.difficulty.high]")).toEqual([5, 10, 15]);
  });

  it("adds the skill chosen for each character, and offers it again", () => {
    const { run, value } = onTheRoad();
    expect(run("earn-dice(here)", [12, 2]).value).toBe(5);
    expect(value("party.members.travel-skill")).toEqual(["survival", "athletics"]);
    expect(run("earn-dice(here)", [12, 2], { skill: ["perception", "history"] }).value).toBe(4);
    run("earn-dice(here)", [1, 1]);
    expect(value("party.members.effort")).toEqual([3, 1]);
  });

  it("can pair a skill with another ability", () => {
    const { run, value } = onTheRoad({ settings: ["choose-abilities: true"], prepare: ["set ann.strength = 18"] });
    run("earn-dice(here)", [10, 10], { ability: "strength" });
    expect(value("party.members.effort")).toEqual([17, 11]);
  });

  it("is hindered by exhaustion", () => {
    const { run } = onTheRoad({ prepare: ["set bo.exhaustion = 1"] });
    expect(rolled(run("earn-dice(here)"))).toEqual(["Ann: Group check, 1d20 + 3", "Bo: Group check, 2d20kl1 + 1"]);
  });

  it("leaves a party that fails it slow, hungry and in the open", () => {
    const { run, value } = onTheRoad();
    expect(rolled(run("day", [1, 1, QUIET]))).toHaveLength(3);
    expect(value("[party.progress, party.food, party.water, party.nights-out]")).toEqual([18, 18, 28, 1]);
  });
});

describe("the travel dice", () => {
  it("give 5/12, 35/144 and 49/144 for two on a Speed of 7", () => {
    const { value } = onTheRoad({ code: [moonHills()] });
    const chances = ["slow", "normal", "fast"].map((pace) =>
      value(`chance(pace-with(2, moon-hills.speed) is ${pace}) * 144`)
    );
    expect(chances.map((chance) => Number(Number(chance).toFixed(3)))).toEqual([60, 35, 49]);
  });

  it.each([
    ["pace-with(2, 7)", [3, 3], "slow"],
    ["pace-with(2, 7)", [3, 4, 3, 3], "normal"],
    ["pace-with(2, 7)", [3, 4, 6, 1], "fast"],
    ["haul-with(1, 4)", [3], "nothing"],
    ["haul-with(1, 4)", [4, 3], "food or water"],
    ["haul-with(1, 4)", [4, 4], "abundance"],
    ["sheltered-with(1, 3)", [2], "in the open"],
    ["sheltered-with(1, 3)", [3], "sheltered"],
    ["[pace-with(0, 0).name, haul-with(0, 0).name, sheltered-with(0, 0).name]", [], ["slow", "nothing", "in the open"]],
  ])("%s on %j gives %j", (source, dice, result) => {
    const { game } = onTheRoad({ code: [`rule tried = ${source}`] });
    const outcome = game.run("tried", { dice });
    expect(outcome).toMatchObject({ value: result });
    expect(outcome.lines.flatMap(({ roll }) => roll?.dice ?? [])).toHaveLength(dice.length);
  });

  it("are rolled as they were shared out", () => {
    const outcome = onTheRoad().run("day", [...FOUR_DICE, 1, QUIET, 1, 1, 1], { food: "2", shelter: "1" });
    expect(rolled(outcome).slice(2)).toEqual([
      "Us: Speed, DC 7, 1d6",
      "1d6",
      "Us: Food, DC 4, 2d6",
      "Us: Shelter, DC 3, 1d6",
    ]);
  });

  it("are shared out after the skills are chosen and rolled, in a form whose odds follow the split", () => {
    const { game } = onTheRoad();
    const skills = game.play(game.script("day", { dice: FOUR_DICE }));
    const named = (outcome: Outcome, name: string) =>
      questionsOf(outcome).filter((question) => question.name === name)[0];
    expect(questionsOf(skills).map(({ name }) => name)).toEqual(["moving", "orders", "skill", "skill"]);
    expect(rolled(skills)).toEqual([]);
    const opened = goOn(game, skills);
    expect(questionsOf(opened).map(({ name }) => name)).toEqual(["food", "shelter", "speed"]);
    const speedOdds = (outcome: Outcome) =>
      named(outcome, "speed").shows.flatMap(({ shown }) =>
        shown.is === "odds" ? shown.odds.outcomes.map(({ text, chance }) => `${text} ${chanceText(chance)}`) : []
      );
    expect(speedOdds(opened)).toEqual(["slow 5/12", "normal 35/144", "fast 49/144"]);

    const moved = game.play(withDrafts(opened.script, { [named(opened, "food").key]: "2" }));
    expect([named(moved, "speed").answer, ...speedOdds(moved)]).toEqual(["1", "slow 1/1"]);

    expect(told(opened)).toContain("Totals of 10 and 2 earn 4 travel dice");
  });

  it("cannot be overspent", () => {
    const { game } = onTheRoad();
    expect(game.run("day", { dice: FOUR_DICE, answers: { food: "3", shelter: "2" } }).status).toBe("wrong-input");
  });

  it("all go to food and shelter when the party stays put", () => {
    const { run, value } = onTheRoad();
    expect(told(run("day", FOUR_DICE, { moving: "false" }))).toContain("3 for food, 1 for shelter and 0 for speed");
    expect(value("[party.progress, party.day]")).toEqual([0, 2]);
  });

  it("make a short story of a usual day", () => {
    expect(story(onTheRoad().run("day", [...FOUR_DICE, 3, 4, 1, 1, QUIET, 4, 1, 3])).length).toBeLessThanOrEqual(12);
  });
});

describe("the road", () => {
  const milesAfter = (dice: number[], answers = {}, options = {}) => {
    const { run, value } = onTheRoad(options);
    run("day", [...FOUR_DICE, ...dice, QUIET], { ...SPEED_ONLY, ...answers });
    return value("distance(hex 0101, here) * 24 + party.progress");
  };
  const [SLOW, NORMAL, FAST] = [
    [1, 1],
    [6, 6, 1, 1],
    [6, 6, 6, 6],
  ];

  it.each([
    [SLOW, "never", 18],
    [NORMAL, "never", 24],
    [FAST, "never", 30],
    [[...SLOW, 7], "if slow", 24],
    [NORMAL, "if slow", 24],
    [[...NORMAL, 7], "if not fast", 30],
    [FAST, "if not fast", 30],
    [[...SLOW, 7], "ask after the roll", 24],
    [[...SLOW, 6], "if slow", 12],
  ])("on %j with Double Time %s is %i miles", (dice, orders, miles) =>
    expect(milesAfter(dice, { orders })).toBe(miles)
  );

  it("lets the players turn Double Time down after the roll", () =>
    expect(milesAfter(SLOW, { orders: "ask after the roll", hurry: "false" })).toBe(18));

  it("costs Perception and stealth at Double Time, for that day only", () => {
    const { run, value } = onTheRoad();
    const outcome = run("day", [...FOUR_DICE, ...SLOW, 20, 1], { ...SPEED_ONLY, orders: "if slow" });
    expect(told(outcome)).toMatch(/nobody can use stealth[^]*best passive Perception is 7/);
    expect(value("[passive-perception(ann), party.encounters-met]")).toEqual([12, 1]);
  });

  it("is halved by two levels of exhaustion", () => {
    const { run, value } = onTheRoad({ prepare: ["set bo.exhaustion = 2"] });
    run("march(normal)");
    expect(value("party.progress")).toBe(12);
  });

  it("keeps spare miles, and stops at the route's end", () => {
    const { run, value } = onTheRoad({ prepare: ["set party.route = [hex 0102, hex 0103]"] });
    run("day-at(fast)");
    expect(value("[here.id, party.progress]")).toEqual(["0102", 6]);
    expect(told(run("march(fast)"))).toContain("arrives at 0103");
    expect(value("[party.progress, party.trip-days]")).toEqual([0, 0]);
  });

  it("asks the way with no route, and halts at a barrier", () => {
    const { run, value } = onTheRoad({ code: ["hex 0103\n  impassable: true"], prepare: ["set party.route = []"] });
    const day = () => run("day", [...FOUR_DICE, ...NORMAL, QUIET], { ...SPEED_ONLY, way: "south" });
    day();
    expect(told(day())).toContain("no way into 0103");
    expect(value("[here.id, travel-days(hex 0101, hex 0102)]")).toEqual(["0102", 1]);
    expect(value("travel-days(hex 0102, hex 0103)")).toBe(null);
  });

  it("needs no map", () => {
    const { run, value } = onTheRoad({
      party: "party Us\n  members: Ann, Bo\n  food: 9\n  water: 9\ncharacter Ann\ncharacter Bo",
    });
    const day = () => run("day", [10, 1, ...NORMAL, QUIET], { ...SPEED_ONLY, length: "40", measure: "miles" });
    expect(told(day())).toContain("16 miles remain");
    expect(told(day())).toContain("journey's end");
    expect(value("[party.day, party.miles-to-go, party.trip-days]")).toEqual([3, 0, 0]);
    expect(told(run("day", [10, 1]))).toContain("stays where it is");
  });

  it("measures a journey that is written in the party's block", () => {
    const { run, value } = onTheRoad({
      party: "party Us\n  members: Ann, Bo\n  crossing: Downs\n  miles-to-go: 288\ncharacter Ann\ncharacter Bo",
    });
    run("day", [10, 1, ...NORMAL, QUIET], SPEED_ONLY);
    expect(value("[party.miles-to-go, rest-cost()]")).toEqual([264, "3 days"]);
  });
});

describe("camp", () => {
  it.each([
    ["nothing", 20, 30, [20, 30]],
    ["food-or-water", 20, 30, [22, 30]],
    ["food-or-water", 20, 5, [20, 7]],
    ["abundance", 20, 30, [24, 34]],
  ])("finding %s with %i rations and %i gallons leaves %j", (haul, food, water, stores) => {
    const { run, value } = onTheRoad({ prepare: [`set party.food = ${food}`, `set party.water = ${water}`] });
    run(`gather(${haul})`);
    expect(value("[party.food, party.water]")).toEqual(stores);
  });

  it.each([
    ["food", 9, 1],
    ["food", 10, 0],
    ["water", 14, 1],
    ["water", 15, 0],
  ])("serves the last %s to the most exhausted, and the other's save of %i costs %i", (store, face, levels) => {
    const { run, value } = onTheRoad({ prepare: [`set party.${store} = 1`, "set bo.exhaustion = 1"] });
    run("supper", [face]);
    expect(value("party.members.exhaustion")).toEqual([levels, 1]);
  });

  it("needs no dice for shelter when the day ends at a haven", () => {
    const { run, value } = onTheRoad({ code: ["hex 0102\n  haven: true"] });
    run("day", [...FOUR_DICE, 6, 6, 1, 1, QUIET], SPEED_ONLY);
    expect(value("[here.id, party.nights-out]")).toEqual(["0102", 0]);
  });

  it("leaves a night in the open to the table, unless the land has an exposure", () => {
    expect(onTheRoad().run("bed-down(in-the-open)").lines).toMatchObject([{ tone: "remind" }]);
    const { run, value } = onTheRoad({ code: ["hex 0101\n  exposure: 12"] });
    run("bed-down(sheltered)");
    run("bed-down(in-the-open)", [12, 11]);
    expect(value("party.members.exhaustion")).toEqual([0, 1]);
  });
});
