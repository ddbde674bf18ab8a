import { describe, expect, it } from "vitest";
import { starterNames } from "../../src/rulebooks";
import { gameOf } from "../support/campaign";
import { done, Game, rolled, starterGame, starterOf, story } from "../support/rulebook";

const GOODS = "[party, party.day, party.time, party.members, party.route, party.food, party.water, party.members.hp]";

/** Plays days until one enters a hex, and gives that day. */
function firstMarch(game: Game) {
  for (let seed = 1; seed <= 5; seed++) {
    const day = Number(game.value("party.day"));
    const outcome = done(game.run("day", { seed }));
    if (outcome.moves.length) return { day, outcome };
  }
  throw new Error("The party never left its hex.");
}

describe.each(starterNames())("under %s", (name) => {
  it.each(["stop-here()", "spend-hours(12)"])("%s in a hex ends the march there, and the day at dawn", (call) => {
    const game = starterGame(name, `after step-to\n  if party.marching\n    do ${call}`);
    const { day, outcome } = firstMarch(game);
    expect(outcome.moves).toHaveLength(1);
    expect(game.value("[party.day, party.time]")).toEqual([day + 1, 6]);
  });

  it("a route cleared in a hex ends the march there", () => {
    const game = starterGame(name, "after step-to\n  set party.route = []");
    expect(firstMarch(game).outcome.moves).toHaveLength(1);
  });

  it("the clock moves on between hexes", () => {
    const game = starterGame(name, "on enter\n  say Clock {clock()}");
    const lines = [1, 2, 3].flatMap((seed) => done(game.run("day", { seed })).lines);
    const clocks = lines.flatMap(({ text }) => /^Clock (.*)/.exec(text)?.[1] ?? []).map(Number);
    expect(clocks.length).toBeGreaterThan(1);
    clocks.forEach((clock, at) => expect(clock).toBeGreaterThan(clocks[at - 1] ?? 6));
  });

  it("a party that has arrived stays", () => {
    const game = starterGame(name, "rule shorten\n  set party.route = take(party.route, 1)");
    const goal = game.value("first(party.route)");
    done(game.run("shorten"));
    for (let seed = 1; seed <= 8; seed++) done(game.run("day", { seed }));
    expect(game.value("here")).toBe(goal);
  });

  it.each(["mark-dead", "mark-away"])("after %s a member does not roll, change or slow the party", (rule) => {
    const game = starterGame(name, "rule lame(who: character)\n  set who.speed = 0\n  set who.exhaustion = 5");
    const who = String(game.value("first(party.members)"));
    done(game.run("day", { seed: 1 }));
    for (const each of ["lame", rule]) done(game.run(`${each}(first(party.members))`));
    const days = [2, 3, 4].map((seed) => done(game.run("day", { seed })));
    expect(days.flatMap(rolled).filter((roll) => roll.startsWith(who))).toEqual([]);
    expect(days.flatMap(({ changes }) => changes).filter(({ thing }) => thing.name === who)).toEqual([]);
    expect(days.flatMap(({ moves }) => moves).length).toBeGreaterThan(0);
  });

  it("a GM's own `dead: 1492` kills nobody, and outlasts a death", () => {
    const notes = starterOf(name);
    const who = String(starterGame(name).value("first(party.members)"));
    notes[`People/${who}.md`] = notes[`People/${who}.md`].replace(/^(?:---\n)?/, (fence) =>
      fence ? "---\ndead: 1492\n" : "---\ndead: 1492\n---\n"
    );
    const game = gameOf(notes);
    expect(game.problems()).toEqual([]);
    expect(game.value("count(travellers())")).toBe(4);
    const { changes } = done(game.run("mark-dead(first(party.members))"));
    expect(changes.map(({ key }) => key)).not.toContain("dead");
    expect(game.value("count(travellers())")).toBe(3);
  });

  it("joining makes the party that is behind live its days, and is the same from either card", () => {
    const [fromMain, fromScouts] = [undefined, "Scouts"].map((party) => {
      const game = starterGame(name, "rule skip-days\n  pass 3 days\nafter camp-day\n  say A day in camp.");
      const before = game.value("[party, party.route]");
      done(game.run("split-party", { answers: { title: "Scouts" } }));
      done(game.run("skip-days", { party: "Scouts" }));
      const other = party ? String(game.value("party")) : "Scouts";
      const told = story(done(game.run("join-parties", { party, seed: 1, answers: { other } })));
      expect(told.filter((line) => line === "A day in camp.")).toHaveLength(3);
      expect(game.value("[party, party.route]")).toEqual(before);
      expect(game.value("party.day")).toBe(4);
      return [told, game.value(GOODS)];
    });
    expect(fromMain).toEqual(fromScouts);
  });
});
