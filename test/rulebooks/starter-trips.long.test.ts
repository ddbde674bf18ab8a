import { setImmediate } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { goOn, unfolded } from "../support/day-forms";
import { done, starterGame, story } from "../support/rulebook";
import { soakSize } from "../support/soak";

const TRIPS = soakSize(4, 400);
const PATIENCE = 1_800_000;

/** What a party buys at each end of its route: what it began with. */
const STORES = {
  "travel-dice": ["food", "water"],
  frontier: ["food", "water"],
  conquest: ["gold"],
};

const trips = (stores: string[]) => `
  rule safe = not any(party.members, it.dead) and here.terrain is not none and not here.impassable

  rule on-defaults
    while party.day <= 60 and safe()
      do day()
    return [safe(), party.arrived]

  rule to-and-fro
    let way = [here] + party.route
    let legs = 0
    ${stores.map((store) => `let first-${store} = party.${store}`).join("\n    ")}
    while party.day <= 60 and safe()
      do day()
      if party.route is empty and party.seems-at is here and here is last(way)
        set way = sort(way, -position(way, it))
        set party.route = skip(way, 1)
        set legs += 1
        ${stores.map((store) => `set party.${store} = max(party.${store}, first-${store})`).join("\n        ")}
    return [safe(), legs >= 2]`;

/** For each item of the rule's answer, the share of trips on which it is true. */
async function sharesOf(name: string, rule: string) {
  const game = starterGame(name, trips(STORES[name]));
  const answers: boolean[][] = [];
  for (let seed = 1; seed <= TRIPS; seed++) {
    await setImmediate();
    answers.push(done(game.play(game.script(rule, { seed }), { unattended: true })).value as boolean[]);
  }
  const shares = answers[0].map((_, at) => answers.filter((answer) => answer[at]).length / TRIPS);
  return shares;
}

describe.each(Object.keys(STORES))("the %s starter", (name) => {
  it(
    "is alive, on the map and at rest after 60 days on defaults",
    async () => expect(Math.min(...(await sharesOf(name, "on-defaults")))).toBeGreaterThanOrEqual(0.95),
    PATIENCE
  );

  it(
    "is alive and on the map after 60 days of going to and fro",
    async () => expect(Math.min(...(await sharesOf(name, "to-and-fro")))).toBeGreaterThanOrEqual(0.95),
    PATIENCE
  );

  it("tells each day of its route on one screen, with no line twice", () => {
    const game = starterGame(name);
    for (let seed = 1; seed <= 8; seed++) {
      const lines = story(done(game.run("day", { seed })));
      expect(lines.length).toBeLessThanOrEqual(22);
      expect(lines).toEqual([...new Set(lines)]);
    }
  });
});

it.each([
  ["travel-dice", ["skill", "food", "shelter", "speed"]],
  ["frontier", ["job", "pace"]],
  ["conquest", ["plan", "visit"]],
])("the first day of %s asks only %j", (name, asked) => {
  const game = starterGame(name);
  const names: string[] = [];
  let outcome = game.play(game.script("day", { seed: 1 }));
  for (; outcome.status === "paused"; outcome = goOn(game, outcome)) names.push(...unfolded(outcome));
  expect(names).toEqual(asked);
});

it.each(["The First Notice", "The Junior Clerks"])("under conquest, %s earns experience on defaults", (party) => {
  const game = starterGame("conquest");
  const earned = `sum(collect(first(all(party) where it.name is "${party}").members, it.level * 4 + it.xp))`;
  const before = Number(game.value(earned));
  for (let seed = 1; seed <= 20; seed++) done(game.run("day", { seed, party }));
  expect(game.value(earned)).toBeGreaterThan(before);
});
