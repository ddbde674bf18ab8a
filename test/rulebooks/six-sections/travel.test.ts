import { describe, expect, it } from "vitest";
import { rolled, story, told } from "../../support/rulebook";
import { column, ON_THE_ROAD, QUIET, run, scene, times } from "./support";

const miles = (game: ReturnType<typeof scene>) => {
  const row = Number(String(game.value("party.at")).slice(2));
  return (row - 1) * 6 + Number(game.value("party.progress"));
};

describe("speed and pace", () => {
  it.each([
    ["slow", 18],
    ["normal", 24],
    ["fast", 36],
  ])("covers a %s day's miles by road, with no check", (pace, distance) => {
    const game = scene({ party: ON_THE_ROAD });
    expect(rolled(run(game, "day", QUIET, { pace }))).toEqual(["6d6"]);
    expect(miles(game)).toBe(distance);
    expect(game.value("[party.day, now.hour]")).toEqual([2, 6]);
  });

  it("covers half as much off the road, and keeps the miles that do not finish a hex", () => {
    const game = scene();
    run(game, "day", [20, 20, ...QUIET], { pace: "slow" });
    expect(game.value("[party.at.id, party.progress]")).toEqual(["0302", 3]);
    run(game, "day", [20, 20, ...QUIET]);
    expect(game.value("[party.at.id, party.progress]")).toEqual(["0304", 0]);
  });

  it("goes at the speed of the slowest, which exhaustion halves", () => {
    expect(scene({ bo: { speed: 25 } }).value("day-miles(normal, road)")).toBe(20);
    expect(scene({ bo: { speed: 40, exhaustion: 2 } }).value("day-miles(normal, road)")).toBe(16);
  });

  it("rides 72 miles in a fast day", () => {
    const game = scene({ party: { ...ON_THE_ROAD, transport: "riding" } });
    expect(told(run(game, "day", QUIET, { pace: "fast" }))).toContain("a trail that anyone could follow");
    expect(miles(game)).toBe(72);
  });

  it("counts each hour of a mixed pace, and keeps the usual pace for tomorrow", () => {
    const game = scene({ party: ON_THE_ROAD });
    run(game, "day", QUIET, { plan: "travel at a mixed pace", "slow-hours": "2", "fast-hours": "5" });
    expect(miles(game)).toBe(3 * (2 * 0.75 + 1 + 5 * 1.5));
    expect(game.value("party.pace")).toBe("normal");
  });

  it("stays put when told to, and still eats and meets danger", () => {
    const game = scene();
    expect(told(run(game, "day", [1, 5, 5, 5, 5, 5, 3, 1], { plan: "stay put" }))).toContain("Encounter");
    expect(game.value("[party.at.id, party.food, party.day]")).toEqual(["0301", 9, 2]);
  });

  it("plays only what is left of a day that has begun", () => {
    const game = scene({ party: { ...ON_THE_ROAD, time: "12:00" } });
    expect(told(run(game, "day", [1, 5, 5, 5, 5, 5]))).not.toContain("Encounter");
    expect(miles(game)).toBe(6);
    expect(game.value("[party.day, now.hour]")).toEqual([2, 6]);
  });
});

describe("routes", () => {
  it("stops at the route's end, and then suggests staying", () => {
    const game = scene({ party: { ...ON_THE_ROAD, route: "0102, 0103" } });
    expect(story(run(game, "day", QUIET))).toContain("The party arrives at 0103.");
    run(game, "day", QUIET);
    expect(game.value("party.at")).toBe("0103");
    run(game, "day", QUIET, { plan: "travel", way: "south" });
    run(game, "day", QUIET);
    expect(game.value("party.at")).toBe("0111");
  });

  it("keeps walkers out of open water and boats off the land", () => {
    const code = "hex 0302\n  open-water: true";
    const game = scene({ code });
    expect(told(run(game, "day", [20, ...QUIET]))).toContain("no way into 0302");
    expect(game.value("[travel-days(hex 0301, hex 0302), travel-days(hex 0301, hex 0401)]")).toEqual([null, 0.5]);
    const boat = scene({ code, party: { transport: "rowing" } });
    expect(boat.value("[travel-days(hex 0301, hex 0302), travel-days(hex 0301, hex 0401)]")).toEqual([0.25, null]);
  });
});

describe("ships", () => {
  const afloat = (party: Record<string, string | boolean>) => scene({ party: { at: "0501", ...party } });

  it.each([
    [{ transport: "rowing" }, 24],
    [{ transport: "sailing" }, 32],
    [{ transport: "rowing", shifts: true }, 72],
    [{ transport: "rowing", current: "downstream" }, 48],
    [{ transport: "sailing", current: "upstream" }, 8],
    [{ transport: "rowing", current: "up rapids" }, 0],
    [{ transport: "sailing", wind: "Calm" }, 0],
    [{ transport: "sailing", wind: "Gale" }, 16],
  ])("%j makes %i miles on the river", (party, distance) => {
    const game = afloat(party);
    run(game, "day", QUIET);
    expect(miles(game)).toBeCloseTo(distance, 3);
  });
});

describe("flight", () => {
  const aloft = (party = {}) => scene({ party: { transport: "flying", "by-bearing": true, ...party } });

  it("covers 320 miles in fair weather, resting after every three hours", () => {
    const game = aloft();
    expect(told(run(game, "day", [20, ...QUIET])).match(/mounts rest/g)).toHaveLength(2);
    expect(miles(game)).toBeCloseTo(320, 3);
  });

  it("halves the distance in rough air, with a save each hour that grows until a rest", () => {
    const game = aloft({ wind: "Strong" });
    const outcome = run(game, "fly(4, 1)", [10, 8, 12, 12, 20, 20, 20, 20, 20]);
    expect(rolled(outcome).flatMap((roll) => /Mounts' save, DC (\d+)/.exec(roll)?.[1] ?? [])).toEqual([
      "11",
      "12",
      "13",
      "11",
    ]);
    expect(game.value("[ann.exhaustion, party.mount-exhaustion]")).toEqual([1, 0]);
    expect(miles(game)).toBeCloseTo(80, 3);
  });

  it("lands when the mounts are worn out", () => {
    const game = aloft({ wind: "Strong" });
    expect(told(run(game, "fly(4, 1)", [20, 1, 20, 1]))).toContain("stays on the ground");
    expect(miles(game)).toBeCloseTo(40, 3);
  });

  it.each([[{ wind: "Storm" }], [{ wind: "Strong", "wind-from": "southerly" }]])("cannot fly in %j", (party) => {
    const game = aloft(party);
    expect(told(run(game, "fly(4, 1)"))).toContain("Nothing can fly");
    expect(miles(game)).toBe(0);
  });
});

describe("navigation", () => {
  it("is one secret check against the land, and a failure halves the day", () => {
    const game = scene({ ann: { survival: 2 } });
    const { lines } = run(game, "day", [7, ...QUIET]);
    expect(lines.filter(({ roll, text }) => roll?.by || text.includes("astray")).map(({ secret }) => secret)).toEqual([
      true,
      true,
    ]);
    expect(miles(game)).toBe(6);
    expect(game.value("party.course")).toBe("lost");
  });

  it("is passed by meeting the DC", () => {
    const game = scene({ ann: { survival: 2 } });
    run(game, "day", [8, ...QUIET]);
    expect([miles(game), game.value("party.course")]).toEqual([12, "on course"]);
  });

  it("is not needed beside a river", () => {
    expect(rolled(run(scene({ party: { at: "0501" } }), "day", QUIET))).toEqual(["6d6"]);
  });

  it.each([[{ "by-night": true }], [{ weather: "Heavy Fog" }]])("is a step harder with %j", (party) => {
    expect(told(run(scene({ party }), "day", [14, ...QUIET]))).toContain("misses DC 15");
  });

  it.each([
    ["a slow pace", { party: { pace: "slow" } }],
    ["a ranger", { ann: { ranger: true } }],
    ["a map", { party: { charted: true } }],
    ["a second navigator", { ann: { navigates: true }, bo: { navigates: true } }],
  ])("has advantage from %s", (_, setting) => {
    const game = scene(setting);
    run(game, "day", [1, 10, ...QUIET]);
    expect(game.value("party.course")).toBe("on course");
  });

  it("uses the skill that the land calls for, and whoever is best at it", () => {
    const game = scene({ land: { "navigation-skill": "arcana" }, ann: { survival: 5 }, bo: { arcana: 1 } });
    expect(rolled(run(game, "day", [9, ...QUIET]))[0]).toMatch(/^Bo: Navigate with arcana/);
  });

  it("bars the journey's end until the party has found out and passed a check", () => {
    const game = scene({ party: { route: "0302" } });
    expect(told(run(game, "day", [1, ...QUIET]))).toContain("cannot find the place");
    run(game, "day", [20, ...QUIET], { "found-out": "false" });
    expect(game.value("party.at")).toBe("0301");
    run(game, "day", [1, ...QUIET], { "found-out": "true" });
    expect(game.value("[party.at.id, party.course.name]")).toEqual(["0301", "finding its way"]);
    run(game, "day", [20, ...QUIET]);
    expect(game.value("[party.at.id, party.course.name]")).toEqual(["0302", "on course"]);
  });

  it("lets a landmark show the party that it is lost", () => {
    const game = scene({ party: { route: column(3, 2, 6) }, code: "hex 0302\n  on enter\n    do take-bearings()" });
    run(game, "day", [1, ...QUIET]);
    expect(game.value("party.course")).toBe("finding its way");
  });
});

describe("journeys without a map", () => {
  const nowhere = { at: undefined };

  it("asks for a region and a number of days, and arrives after as many", () => {
    const game = scene({ party: nowhere });
    run(game, "day", QUIET, { length: "3" });
    run(game, "day", QUIET);
    expect(game.value("party.miles-to-go")).toBe(24);
    expect(story(run(game, "day", QUIET))).toContain("The party reaches its journey's end.");
    expect(story(run(game, "day", QUIET))).toContain("The party stays where it is.");
    run(game, "day", QUIET, { plan: "travel", length: "30", measure: "miles" });
    expect(game.value("party.miles-to-go")).toBe(6);
  });

  it("takes a distance from the party's block, and the region's danger and navigation", () => {
    const party = { ...nowhere, crossing: "Downs", "miles-to-go": 40 };
    const game = scene({ party, land: { danger: "perilous", navigation: "gauntlet" } });
    run(game, "day", [19, ...QUIET, ...times(6, 2)]);
    expect(game.value("[party.miles-to-go, party.encounters-met]")).toEqual([34, 6]);
  });

  it("does not end while the party is lost", () => {
    const game = scene({ party: { ...nowhere, crossing: "Downs", "miles-to-go": 5 } });
    run(game, "day", [1, ...QUIET]);
    expect(game.value("party.miles-to-go")).toBeGreaterThan(0);
    run(game, "day", [20, ...QUIET]);
    expect(game.value("party.miles-to-go")).toBe(0);
  });
});

describe("at the table", () => {
  it("can plan a route for a party that is too exhausted to walk", () => {
    const game = scene({ code: "rule wear\n  each who in party.members\n    set who.exhaustion = 5" });
    game.run("wear");
    expect(game.value("[party-speed(), travel-days(hex 0301, hex 0302)]")).toEqual([0, 0.5]);
  });

  it("says what the navigator's roll is for", () => {
    const { lines } = run(scene({}), "day", [20, ...QUIET]);
    expect(lines.map(({ roll }) => roll?.label)).toContain("Navigate with survival");
  });

  it("tells every column of the GM's encounter table", () => {
    const code = "table Own\n  | d2 | what | many |\n  | 1-2 | Zombies | 2d6 |\nhex 0301\n  encounters: Own";
    expect(told(scene({ code }).run("encounter", { dice: [2, 1] }))).toContain("Zombies (many: 2d6)");
  });
});
