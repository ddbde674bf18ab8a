import { describe, expect, it } from "vitest";
import { rulebookNotes } from "../../src/rulebooks";
import { gameOf } from "../support/campaign";
import { done, noteOf } from "../support/rulebook";
import { notesIn } from "../support/vault";

const COPIES = notesIn("test/fixtures/rulebooks-0.1.0");
const SYSTEMS = ["six-sections", "travel-dice", "frontier", "conquest", "watches"];

const world = (system: string) => `
  campaign Test
    rules: ${system}
    starts: 1492-06-01
  map
    legend: . plains
    | . . . .
    | . . . .
    | . . . .
    | . . . .
  party Us
    at: 0101
    route: 0102, 0103, 0104
    members: Ann, Bo
    food: 40
    water: 40
    ${{ conquest: "animals: mule", frontier: "baggage: 100" }[system] ?? ""}
  character Ann
    hp: 40
    max-hp: 40
  character Bo
    hp: 40
    max-hp: 40`;

function withCopies(system: string, copied: string[]) {
  const copies = copied.map((name) => [`Rulebooks/${name}/Rules.md`, COPIES[`${name}.md`]]);
  return gameOf({ "World.md": noteOf(world(system)), ...Object.fromEntries(copies) });
}

describe.each(
  SYSTEMS.flatMap((system) => [[system], ["basics"], [system, "basics"]].map((copied) => [system, copied] as const))
)("%s with 0.1.0's copy of %j", (system, copied) => {
  it("has no problems, and travels", () => {
    const game = withCopies(system, copied);
    expect(game.problems()).toEqual([]);
    for (let seed = 1; seed <= 4; seed++) done(game.run("day", { seed }));
    expect(game.value("party.day")).toBeGreaterThanOrEqual(5);
    expect(game.value("count(party.route)")).toBeLessThan(3);
  });

  it("has the same goods after splitting and joining", () => {
    const game = withCopies(system, copied);
    const own = { conquest: ", party.animals", frontier: ", party.baggage" }[system] ?? "";
    const goods = () => game.value(`[party.members, party.food, party.water${own}]`);
    const before = goods();
    done(game.run("split-party"));
    expect(game.value("party.food")).toBe(20);
    done(game.run("join-parties"));
    expect(goods()).toEqual(before);
  });
});

describe("a vault's rulebook called core", () => {
  const under = (rules: string, core: string) =>
    gameOf({
      "World.md": noteOf(world(rules)),
      "Rulebooks/core/Rules.md": core,
    });

  it("is included beside the built-in one if it is the GM's own", () => {
    const game = under("basics, core", noteOf("rulebook core\nrule toll = 7\nrule march-hours = 0"));
    expect(game.problems()).toMatchObject([{ severity: "warning", fixes: [{ text: "built-in-march-hours" }] }]);
    done(game.run("day"));
    expect(game.value("[toll(), march-hours(), here]")).toEqual([7, 0, "0102"]);
  });

  it("takes the place of the built-in one if it is a copy", () => {
    const copy = rulebookNotes("core").map(([, text]) => text.replace("day-starts = 6", "day-starts = 7"));
    const game = under("basics", copy.join("\n"));
    expect(game.problems()).toEqual([]);
    for (const seed of [1, 2]) done(game.run("day", { seed }));
    expect(game.value("party.time")).toBe("07:00");
  });
});
