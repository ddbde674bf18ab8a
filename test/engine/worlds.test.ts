import { describe, expect, it } from "vitest";
import { isStackOverflow } from "../../src/common/bugs";
import { play } from "../../src/engine/play";
import { withoutStory } from "../../src/engine/run/given";
import { NO_DICE } from "../../src/engine/world/read-only";
import { READ_ONLY, World } from "../../src/engine/world/world";
import { gameOf, said } from "../support/campaign";

const RULES = `
stats of site
  depth: number = 0
stats of party
  food: number = 5
  base: site
party Us
party Them
campaign Test
  playing: Us
rule found
  let camp = new site "Camp"
  say {camp}
rule name-it
  new site "Camp"
  let title = "Camp"
  set party.base = title
rule choose-it
  new site "Camp"
  ask choice: site "Where?"
  set party.base = choice
rule namesakes
  new site "Ash"
  new character "Ash"
`;

function twoWorlds() {
  const game = gameOf(RULES);
  const { program } = game.campaign;
  const [us, them] = program.things.of(program.kinds.party);
  const [one, other] = [new World(program), new World(program)];
  return { game, program, us, them, one, other, food: us.kind.stats.get("food"), site: program.kinds.find("site") };
}

describe("worlds on one program", () => {
  it("do not see each other's stats, and need no rewind", () => {
    const { game, us, one, other, food } = twoWorlds();
    one.put(us, food, 1);
    expect([one.read(us, food), other.read(us, food), game.value("party.food")]).toEqual([1, 5, 5]);
    other.put(us, food, 2);
    expect([one.read(us, food), other.read(us, food), game.value("party.food")]).toEqual([1, 2, 5]);
  });

  it("do not see the things that the other made", () => {
    const { program, one, other, site } = twoWorlds();
    const [camp, cave] = [one.make(site, "Camp"), other.make(site, "Cave")];
    one.put(camp, site.retired, true);
    expect([one.thingsOf(site), other.inPlay(site), program.things.of(site)]).toEqual([[camp], [cave], []]);
    expect([one.find(site, "camp"), other.find(site, "camp")]).toEqual([camp, undefined]);
  });

  it("have their mode, party and secrecy back after a throw", () => {
    const { us, them, one } = twoWorlds();
    one.choosePlaying("Us", us.kind.place);
    const throwing = () => {
      throw new Error("Stopped");
    };
    expect(() => one.inMode(withoutStory(NO_DICE), () => one.asParty(them, () => one.secretly(throwing)))).toThrow(
      "Stopped"
    );
    expect([one.mode, one.playing, one.secrecy]).toEqual([READ_ONLY, us, 0]);
  });
});

describe("a thing that a run makes", () => {
  it("gets the same name and note each time the run is played", () => {
    const game = gameOf(RULES);
    const played = () => game.play(game.script("found"));
    expect([said(played()), said(played())]).toEqual([["[[Camp]]"], ["[[Camp]]"]]);
    expect(played().homes.map(({ path }) => path)).toEqual(["Sites/Camp.md"]);
  });

  it.each(["name-it", "choose-it"])("can be found by its name later in %s", (rule) => {
    const game = gameOf(RULES);
    const outcome = game.run(rule, rule === "choose-it" ? { answers: { choice: "Camp" } } : {});
    expect(outcome.changes).toContainEqual(expect.objectContaining({ key: "base", stored: "[[Camp]]" }));
  });

  it("gets a note whose name no other new note has", () => {
    const { homes } = gameOf(RULES).run("namesakes");
    expect(homes.map(({ path }) => path)).toEqual(["Sites/Ash.md", "Characters/Ash (character).md"]);
  });
});

describe("a RangeError", () => {
  it("counts as deep nesting only if the stack overflowed", () => {
    const caught = (work) => {
      try {
        return work();
      } catch (error) {
        return error;
      }
    };
    const recurse = () => 1 + recurse();
    expect([recurse, () => new Array(-1)].map(caught).map(isStackOverflow)).toEqual([true, false]);
  });

  it("from a bug comes out of a run as it is", () => {
    const game = gameOf('rule pick\n  ask size: number "Size?"');
    const lastAnswer = () => new Array(-1);
    expect(() => play(game.campaign, game.script("pick"), { lastAnswer })).toThrow("Invalid array length");
  });
});
