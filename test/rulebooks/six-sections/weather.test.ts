import { describe, expect, it } from "vitest";
import { rolled, told } from "../../support/rulebook";
import { ON_THE_ROAD, QUIET, run, scene, times } from "./support";
import type { Scene } from "./support";

const SKY = "[party.weather.name, party.temperature.name, party.wind.name]";

const outdoors = (starts: string, setting: Scene = {}) =>
  scene({ ...setting, settings: { "rolls-weather": true, starts, ...setting.settings } });

/** The dice are the track's d100, the variance d6, the wind's d100 and its d8. */
function dawn(starts: string, setting: Scene, [sky, variance = 1, wind = 80, from = 1]: number[]) {
  const game = outdoors(starts, setting);
  run(game, "dawn-weather", [sky, variance, wind, from]);
  return game;
}

const WINTER = "1-01-10";
const SPRING = "1-04-10";
const SUMMER = "1-07-10";

describe("the weather track", () => {
  it.each([
    [25, "Light Snow"],
    [1, "Light Snow"],
    [45, "Heavy Clouds"],
    [100, "Light Clouds"],
  ])("in a temperate winter takes Heavy Clouds and a %i to %s", (face, weather) => {
    expect(dawn(WINTER, { party: { weather: "Heavy Clouds" } }, [face]).value("party.weather")).toBe(weather);
  });

  it("goes straight to the roll from weather that the season does not have", () => {
    expect(dawn(SUMMER, { party: { weather: "Blizzard" } }, [60]).value("party.weather")).toBe("Clear Skies");
  });

  it("has every kind of weather somewhere, but for Freezing Rain", () => {
    const columns = ["spring", "summer", "autumn", "winter"].map((season) => `rows(place.track).${season}`);
    const game = scene({ code: `rule kinds(place: climate) = ${columns.join(" + ")}` });
    const missing = "weather where it not in kinds(arid) + kinds(tropical) + kinds(temperate) + kinds(polar)";
    expect(game.value(missing)).toEqual(["Freezing Rain"]);
    expect(game.value("climate")).toEqual(["arid", "tropical", "temperate", "continental", "polar"]);
  });

  it.each([
    [3, "Chilly"],
    [4, "Moderate Cold"],
    [5, "Comfortable"],
    [6, "Severe Cold"],
  ])("varies a Chilly season on a %i to %s", (face, temperature) => {
    expect(dawn(WINTER, {}, [60, face]).value("party.temperature")).toBe(temperature);
  });

  it("moves the wind one step, and takes its direction from a d8 that starts at north", () => {
    expect(dawn(SPRING, {}, [60, 1, 1, 2]).value("[party.wind.name, party.wind-from.point]")).toEqual([
      "Moderate",
      "northeast",
    ]);
  });

  it("freezes light rain on a Chilly day, and carries on from the rain", () => {
    const party = { weather: "Light Rain" };
    expect(dawn(SPRING, { party }, [30, 1]).value("party.weather")).toBe("Light Rain");
    const game = dawn(SPRING, { party }, [30, 4]);
    expect(game.value("party.weather")).toBe("Freezing Rain");
    expect(run(game, "coming-sky()", [100]).value).toBe("Heavy Clouds");
  });

  it.each([
    ["Thunderstorm", "Storm"],
    ["Blizzard", "Gale"],
    ["Humid", "Calm"],
    ["Tornado", "Hurricane"],
    ["Dust Storm", "Strong"],
    ["Sandstorm", "Gale"],
    ["Blackstorm", "Storm"],
    ["Heavy Rain", "Moderate"],
  ])("has %s make a moderate wind %s", (weather, wind) => {
    expect(scene().value(`as-it-blows("${weather}", moderate)`)).toBe(wind);
  });

  it("lets the wind fall back once a storm has passed", () => {
    const game = dawn(SPRING, { party: { weather: "Thunderstorm" } }, [1]);
    expect([game.value("party.wind"), run(game, "coming-wind()", [80]).value]).toEqual(["Storm", "Light"]);
  });

  it("comes true as druidcraft foretold it, and is rolled again the day after", () => {
    const game = outdoors(SPRING, { party: ON_THE_ROAD });
    expect(told(run(game, "druidcraft", [80, 5, 50, 1]))).toContain("**Clear Skies**, Warm. Wind: Moderate");
    expect(rolled(run(game, "druidcraft"))).toEqual([]);
    expect(rolled(run(game, "day", QUIET))).toEqual(["6d6"]);
    expect(game.value(SKY)).toEqual(["Clear Skies", "Warm", "Moderate"]);
    run(game, "dawn-weather", [1, 1, 80, 1]);
    expect(game.value(SKY)).toEqual(["Light Clouds", "Comfortable", "Light"]);
  });

  it("leaves out the wind and the variance when the campaign says so", () => {
    const game = outdoors(SPRING, { settings: { "rolls-wind": false, "temperature-varies": false } });
    expect(rolled(run(game, "dawn-weather"))).toHaveLength(1);
  });
});

describe("reminders", () => {
  it.each([
    ["Light Rain", "Damp", "Cold"],
    ["Heavy Rain", "Wet", "Cold"],
    ["Thunderstorm", "Wet", "Cold"],
    ["Light Snow", "Cold"],
    ["Heavy Snow", "Damp", "Cold"],
    ["Blizzard", "Damp", "Frigid"],
    ["Humid", "Damp", "Torrid"],
    ["Light Fog", "Damp"],
    ["Heavy Fog", "Damp"],
    ["Freezing Rain", "Wet", "Frigid"],
    ["Tornado", "Wet", "Cold"],
    ["Dust Storm", "Dry"],
    ["Sandstorm", "Dry", "Torrid"],
    ["Blackstorm", "Dry", "Torrid"],
    ["Clear Skies"],
  ])("of %s name what it does to damage", (weather, ...airs) => {
    const text = told(run(scene({ party: { weather } }), "weather-reminders"));
    expect(text.match(/\b(Dry|Damp|Wet|Torrid|Cold|Frigid)(?=:)/g) ?? []).toEqual(airs);
  });

  it("of a strong wind name what it does to arrows", () => {
    expect(told(run(scene({ party: { wind: "Strong" } }), "weather-reminders"))).toContain("Ranged attacks");
  });
});

describe("headway", () => {
  it.each([
    [{ wind: "Strong", "wind-from": "southerly" }, 0.5],
    [{ wind: "Strong", "wind-from": "northerly" }, 1],
    [{ wind: "Moderate", "wind-from": "southerly" }, 1],
    [{ wind: "Storm", "wind-from": "southerly" }, 0],
    [{ weather: "Heavy Rain" }, 1],
    [{ wagon: true, weather: "Light Fog" }, 1],
    [{ wagon: true, weather: "Light Rain" }, 0.5],
    [{ wagon: true, weather: "Light Snow" }, 0.5],
    [{ wagon: true, weather: "Sandstorm" }, 0.5],
    [{ wagon: true, weather: "Tornado" }, 0],
  ])("going south with %j is %d", (party, share) => expect(run(scene({ party }), "weather-drag()").value).toBe(share));

  it("takes a driver's check in each section of an unsteady wagon, harder each time", () => {
    const game = scene({ party: { ...ON_THE_ROAD, wagon: true, weather: "Heavy Rain" } });
    const outcome = run(game, "day", [...QUIET, 15, 15]);
    expect(rolled(outcome).flatMap((roll) => /Driving, DC (\d+)/.exec(roll)?.[1] ?? [])).toEqual(["15", "16"]);
    expect(game.value("party.at")).toBe("0102");
  });
});

describe("hour by hour", () => {
  const STATE = "[ann.hp, ann.exhaustion]";
  const caught = (weather: string, ann = {}, party = {}) =>
    scene({ party: { weather, ...party }, ann: { hp: 100, "max-hp": 100, ...ann } });

  it("hails on a 1, for as many d4 as a d20 shows", () => {
    const game = caught("Thunderstorm");
    run(game, "brave-weather(morning, 2, true)", [2, 1, 14, 3, 4, 4, 1]);
    expect(game.value(STATE)).toEqual([91, 0]);
  });

  it("costs half a waterskin an hour in humid air, or a save", () => {
    const game = caught("Humid", { protection: "desert clothing" }, { water: 0.5 });
    expect(rolled(run(game, "brave-weather(morning, 4, true)", [10, 9]))).toHaveLength(2);
    expect(game.value("[party.water, ann.exhaustion]")).toEqual([0, 1]);
  });

  it.each([
    ["Dust Storm", 0],
    ["Sandstorm", 2],
    ["Blackstorm", 4],
  ])("in a %s takes a save that grows from DC 15, and %i d4 of damage", (weather, dice) => {
    const game = caught(weather);
    run(game, "brave-weather(morning, 2, true)", [15, 15, ...times(dice, 3)]);
    expect(game.value(STATE)).toEqual([100 - dice * 3, 1]);
    run(game, "make-camp");
    run(game, "strike-camp");
    expect(game.value("party.dust-hours")).toBe(0);
  });

  it("spares a covered face, and a party that has found shelter", () => {
    expect(rolled(run(caught("Sandstorm", { protection: "face covering" }), "choke(4)"))).toEqual([]);
    const stopped = run(caught("Sandstorm"), "brave-weather(morning, 4, false)", [10]);
    expect(rolled(stopped)).toEqual(["Ann: Shelter, DC 10, 1d20"]);
  });

  it("carries off in a tornado whoever fails a DC 15 Strength save", () => {
    const medium = caught("Tornado");
    run(medium, "brave-weather(morning, 4, true)", [14, 1, ...times(14, 1)]);
    const large = caught("Tornado", { large: true });
    run(large, "brave-weather(morning, 4, true)", [14, 14, 1, ...times(7, 1)]);
    expect([medium.value("ann.hp"), large.value("ann.hp")]).toEqual([86, 93]);
  });
});
