import { describe, expect, it } from "vitest";
import { rolled, story, told } from "../../support/rulebook";
import { column, ON_THE_ROAD, QUIET, run, scene, times } from "./support";
import type { Scene } from "./support";

const STAY = { plan: "stay put" };
const MIXED = { plan: "travel at a mixed pace", "slow-hours": "4", "fast-hours": "4" };

const rollsOf = (outcome: ReturnType<typeof run>, label: RegExp) => rolled(outcome).filter((roll) => label.test(roll));
const dcsOf = (outcome: ReturnType<typeof run>, label: RegExp) =>
  rollsOf(outcome, label).map((roll) => Number(/DC (\d+)/.exec(roll)[1]));

describe("stealth", () => {
  const sneaking = (party = {}) => scene({ party: { ...ON_THE_ROAD, sneaks: true, ...party } });

  it.each([
    ["slow", ["Ann: stealth, 1d20", "6d6"]],
    ["normal", ["Ann: stealth, 2d20kl1", "6d6"]],
    ["fast", ["6d6"]],
  ])("at a %s pace is rolled as the day starts: %j", (pace, rolls) => {
    expect(rolled(run(sneaking({ pace }), "day", times(8, 5)))).toEqual(rolls);
  });

  it("avoids every encounter of the march, and none of the night", () => {
    const game = sneaking({ pace: "slow" });
    const outcome = run(game, "day", [12, 1, 1, 5, 1, 5, 5, 2, 1]);
    expect([told(outcome).match(/does not notice/g).length, game.value("party.encounters-met")]).toEqual([2, 1]);
  });

  it("avoids nothing when it misses the DC", () => {
    expect(told(run(sneaking({ pace: "slow" }), "day", [11, 1, 5, 5, 5, 5, 5, 2, 1]))).toContain("Encounter");
  });
});

describe("a mixed pace", () => {
  it("takes a new navigation check when the slow hours end", () => {
    const outcome = run(scene(), "day", [20, 20, ...QUIET, 20], MIXED);
    expect(rollsOf(outcome, /Navigate/).map((roll) => /\dd20\w*/.exec(roll)[0])).toEqual(["2d20kh1", "1d20"]);
  });

  it("loses the slow hours' stealth and forage once it turns fast", () => {
    const game = scene({ party: { ...ON_THE_ROAD, sneaks: true }, ann: { forages: true } });
    const outcome = run(game, "day", [20, 1, 1, 5, 5, 5, 5, 2, 1], MIXED);
    expect(told(outcome)).toMatch(/does not notice[^]*Afternoon[^]*Encounter/);
    expect(rollsOf(outcome, /Forage/)).toEqual([]);
    expect(game.value("[party.at.id, party.progress]")).toEqual(["0105", 3]);
  });

  it.each(["travel", MIXED.plan])("leaves a keelboat its 32 miles, whatever the pace: %s", (plan) => {
    const game = scene({ party: { at: "0501", transport: "sailing", pace: "fast" } });
    run(game, "day", QUIET, { plan });
    expect(game.value("[party.at.id, round(party.progress, 1)]")).toEqual(["0506", 2]);
  });
});

describe("navigation", () => {
  it("takes the DC and the skill from the hex that is entered", () => {
    const code = "hex 0302\n  navigation: gauntlet\n  navigation-skill: arcana";
    const outcome = run(scene({ code, ann: { survival: 5 }, bo: { arcana: 1 } }), "day", [18, ...QUIET]);
    expect(rolled(outcome)[0]).toMatch(/^Bo: Navigate with arcana/);
    expect(told(outcome)).toContain("misses DC 20");
  });

  it("tells the miles to go on a DC 10 Survival or History check", () => {
    const game = scene({ party: { ...ON_THE_ROAD, route: column(1, 2, 5), progress: 2 }, ann: { history: 3 } });
    expect(told(run(game, "judge-distance", [7]))).toContain("22 miles to go");
    expect(told(run(game, "judge-distance", [6]))).toContain("cannot tell");
  });
});

describe("a party that stays put in dangerous weather", () => {
  const caught = (weather: string, setting: Scene = {}) =>
    scene({ ...setting, party: { weather, ...setting.party }, ann: { hp: 500, "max-hp": 500, ...setting.ann } });
  const exposed = { land: { navigation: "gauntlet" }, ann: { survival: -5 } };

  it.each([
    ["Tornado", /strength save, DC 15/, 2],
    ["Thunderstorm", /^Hail/, 8],
  ])("with no cover from a %s rolls %s, %i times", (weather, label, count) => {
    expect(rollsOf(run(caught(weather, exposed), "day", QUIET, STAY), label)).toHaveLength(count);
  });

  it("with no cover from dust saves each hour, from DC 15 up", () => {
    const failedShelterPassedSave = [1, 20];
    const dice = [...QUIET, ...Array(4).fill(failedShelterPassedSave).flat()];
    const outcome = run(caught("Dust Storm", exposed), "day", dice, STAY);
    expect(dcsOf(outcome, /constitution/).slice(0, 4)).toEqual([15, 16, 17, 18]);
  });

  it("drinks half a waterskin for each of the eight humid hours", () => {
    const game = caught("Humid", { party: { temperature: "Chilly" } });
    run(game, "day", QUIET, STAY);
    expect(game.value("party.water")).toBe(10 - 8 * 0.25 - 1);
  });

  it("keeps its foragers under cover, and any who go out take the saves", () => {
    const forager = { land: { resources: "community" }, ann: { forages: true } };
    expect(rollsOf(run(caught("Tornado", forager), "day", QUIET), /Forage|strength/)).toEqual([]);
    const outcome = run(caught("Tornado", forager), "day", QUIET, { "keeps-in": "false" });
    expect(rollsOf(outcome, /strength/)).toHaveLength(2);
  });

  it("is lifted by a hurricane wind under any sky", () => {
    const outcome = run(caught("Light Clouds", { ...exposed, party: { wind: "Hurricane" } }), "day", QUIET);
    expect(dcsOf(outcome, /strength/)).toEqual([15, 15]);
  });
});

it("puts the wagon's DC back to 15 after a clear day of rest", () => {
  const code = "rule sky(weather: weather)\n  set party.weather = weather";
  const game = scene({ code, party: { ...ON_THE_ROAD, wagon: true, weather: "Heavy Rain" } });
  const drive = () => dcsOf(run(game, "day", [...QUIET, 20, 20]), /Driving/);
  expect([drive(), drive()]).toEqual([
    [15, 16],
    [17, 18],
  ]);
  run(game, "sky(light-clouds)");
  run(game, "day", QUIET, STAY);
  run(game, "sky(heavy-rain)");
  expect(drive()).toEqual([15, 16]);
});

describe("a long rest", () => {
  it.each([
    ["04:00", 3],
    ["23:00", 3],
    ["22:00", 10],
    ["12:00", 10],
  ])("takes two sections, so a day rolled at %s leaves %i hit points", (time, hp) => {
    const game = scene({ party: { time, day: 2 }, ann: { hp: 3 } });
    run(game, "day", QUIET, STAY);
    expect(game.value("[ann.hp, now.hour]")).toEqual([hp, 6]);
  });

  it("is followed by a broken night's point, so that exhaustion 1 stays 1", () => {
    const game = scene({ ann: { exhaustion: 1 } });
    const outcome = run(game, "day", [5, 5, 5, 1, 1, 5, 2, 1, 2, 2, 9], STAY);
    expect([told(outcome).includes("a broken night"), game.value("ann.exhaustion")]).toEqual([true, 1]);
  });

  it("is followed by that point in a dungeon too", () => {
    const game = scene({ ann: { exhaustion: 1 }, party: { delving: true } });
    const trouble = [...times(6, 1), 1];
    const outcome = run(game, "long-rest", [...trouble, ...trouble, ...times(36, 2), 11]);
    expect([told(outcome).includes("lack of sleep"), game.value("ann.exhaustion")]).toEqual([true, 1]);
  });

  it.each([
    ["on good ground", {}, [10, 10, 10], 2],
    ["on poor ground", {}, [9, 10, 10], 5],
    ["sleeping badly in snow", { weather: "Light Snow" }, [10, 10, 1, 11], 5],
  ])("gives a sixth-level character three hit dice back, or none: %s", (_, party, dice, spent) => {
    const game = scene({ party, ann: { level: 6, "spent-hit-dice": 5 }, settings: { "camp-checks": true } });
    run(game, "day", [...QUIET, ...dice], STAY);
    expect(game.value("ann.spent-hit-dice")).toBe(spent);
  });
});

describe("heat and cold", () => {
  it("takes 5 off the DC for each hour in a paid bed", () => {
    const game = scene({
      land: { resources: "community" },
      party: { ...ON_THE_ROAD, gold: 1, temperature: "Severe Cold" },
    });
    const day = () => dcsOf(run(game, "day", [...QUIET, 20, 20, 20]), /save/);
    expect([day(), day()]).toEqual([
      [10, 11],
      [10, 11],
    ]);
  });

  it.each([
    [{}, "Comfortable"],
    [{ weather: "Light Rain" }, "Chilly"],
    [{ weather: "Heavy Rain" }, "Moderate Cold"],
    [{ wind: "Moderate" }, "Moderate Cold"],
  ])("with a torch on a Chilly day of %j is %s", (party, felt) => {
    expect(scene({ party: { temperature: "Chilly", ...party }, ann: { protection: "torch" } }).value("felt(ann)")).toBe(
      felt
    );
  });

  it("keeps a continual flame warm in the wind", () => {
    const game = scene({ party: { temperature: "Chilly", wind: "Moderate" }, ann: { protection: "continual flame" } });
    expect(game.value("felt(ann)")).toBe("Chilly");
  });

  it("adds two steps for winter clothing on a Warm day", () => {
    const game = scene({ party: { temperature: "Warm" }, ann: { protection: "winter clothing" } });
    expect(game.value("felt(ann)")).toBe("Severe Heat");
  });

  it("adds a step for Control Flames only to a fire", () => {
    const game = scene();
    run(game, "cast", [], { spell: "Control Flames" });
    expect(game.value("[felt-steps(ann, -4), felt-steps(ann, -4, false, campfire)]")).toEqual([-4, -2]);
  });

  it("counts Daylight as direct sun, which does not stack", () => {
    const game = scene({ bo: { protection: "sun hat" } });
    run(game, "cast", [], { spell: "Daylight" });
    expect(game.value("[felt-steps(ann, 1), felt-steps(ann, 1, true), felt-steps(bo, 1, true)]")).toEqual([2, 2, 1]);
  });
});

describe("Create Bonfire as the camp spell", () => {
  const camp = (party = {}) =>
    scene({
      party: { "camp-spell": "Create Bonfire", builds: "no fire", ...party },
      ann: { protection: "cold resistance" },
      settings: { "camp-checks": true },
    });
  const night = (game: ReturnType<typeof scene>) => run(game, "day", [...QUIET, 10, 10, 20], STAY);

  it.each([
    [2, 1],
    [3, 8],
    [5, 24],
  ])("lasts, from a slot of level %i, %i hours", (slot, hours) => {
    const game = camp({ "camp-slot": slot });
    run(game, "sleep-for(1)");
    expect(game.value('remaining(ann, "Create Bonfire")')).toBe(hours);
  });

  it("melts water, as a campfire does", () => {
    const game = camp({ at: "0501", temperature: "Moderate Cold", water: 0 });
    expect(told(night(game))).not.toContain("frozen");
    expect(game.value("party.water")).toBe(8);
  });

  it("spares the save for snow only if it burns all night", () => {
    const saves = (slot: number) => dcsOf(night(camp({ weather: "Light Snow", "camp-slot": slot })), /save/);
    expect([saves(3), saves(2)]).toEqual([[], [12]]);
  });

  it("is ended by a blizzard's gale, so that the DC 20 save is made", () => {
    const outcome = night(camp({ weather: "Blizzard", wind: "Gale" }));
    expect([told(outcome).includes("The gale ends"), dcsOf(outcome, /save/)]).toEqual([true, [20]]);
  });
});

describe("food", () => {
  const forager = { forages: true };
  const camps = { "camp-checks": true };

  it("and drink both lacking cost one point", () => {
    const game = scene({ party: { food: 0, water: 0 } });
    run(game, "day", QUIET, STAY);
    expect(game.value("ann.exhaustion")).toBe(1);
  });

  it.each([
    ["a fire and a mess kit", {}, 15, 10],
    ["no fire", {}, 14, 9],
    ["no mess kit", { "mess-kit": false }, 15, 9],
  ])("foraged on sparse land is eaten only when cooked: %s", (_, party, fire, food) => {
    const game = scene({ land: { resources: "sparse" }, party, ann: forager, settings: camps });
    run(game, "make-camp([ann])", [10, 10, fire, 15]);
    expect(game.value("party.food")).toBe(food);
  });

  it("that could not be cooked is kept for the next fire", () => {
    const game = scene({ land: { resources: "sparse" }, settings: camps });
    run(game, "make-camp([ann])", [10, 10, 14, 15]);
    expect(game.value("[party.food, party.uncooked]")).toEqual([9, 1]);
    run(game, "make-camp", [10, 10, 15]);
    expect(game.value("[party.food, party.uncooked]")).toEqual([10, 0]);
  });

  it.each([
    ["boiled", true, [], [9.5, 0]],
    ["spotted", false, [10], [9, 0]],
    ["eaten raw", false, [9], [9, 1]],
  ])("from a natural 1 is poisonous: %s", (_, kit, dice, after) => {
    const game = scene({ party: { "mess-kit": kit } });
    run(game, "make-camp([ann])", [1, ...dice]);
    expect(game.value("[party.food, ann.exhaustion]")).toEqual(after);
  });

  it("from a hunt is eaten first, and spoils in a day", () => {
    const game = scene();
    run(game, "hunt", [15, 2, 3]);
    run(game, "day", QUIET, STAY);
    expect(game.value("[party.meat, party.food]")).toEqual([4, 10]);
    expect(story(run(game, "day", QUIET, STAY))).toContain("The meat has spoiled.");
    expect(game.value("[party.meat, party.food]")).toEqual([0, 9]);
  });

  it("from a hunt keeps once it is smoked", () => {
    const game = scene();
    run(game, "hunt", [15, 2, 3]);
    run(game, "smoke-meat", [10]);
    expect(game.value("[party.meat, party.food, now.hour]")).toEqual([0, 15, 14]);
  });
});

describe("in a dungeon", () => {
  it("everyone acts in the same ten minutes, for one die", () => {
    const game = scene({ party: { delving: true }, bo: {} });
    const outcome = run(game, "attempt", [15, 14], { who: "Ann, Bo" });
    expect(told(outcome)).toMatch(/Ann tries investigation: \*\*success[^]*Bo tries investigation: \*\*failure/);
    expect(game.value('[count(party.pool), "{now.time}"]')).toEqual([1, "06:10"]);
  });

  it("a short rest spends hit dice", () => {
    const game = scene({ party: { delving: true }, ann: { hp: 2, constitution: 14 } });
    run(game, "short-rest", [...times(6, 2), 4]);
    expect(game.value("[ann.hp, ann.spent-hit-dice]")).toEqual([8, 1]);
  });
});

it("rolls one day for each week of a very long journey", () => {
  const game = scene({ party: { at: undefined, food: 30, water: 30 } });
  run(game, "day", QUIET, { length: "10", "in-weeks": "true" });
  expect(game.value("[party.day, party.miles-to-go, party.food]")).toEqual([8, 72, 23]);
  run(game, "day", QUIET);
  expect(game.value("[party.day, party.miles-to-go]")).toEqual([10, 24]);
});
