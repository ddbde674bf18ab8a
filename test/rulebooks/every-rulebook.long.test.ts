import { setImmediate } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import type { Outcome } from "../../src/engine/outcome";
import type { Action } from "../../src/engine/script";
import { ruleCard, thingCard } from "../../src/engine/views/cards";
import { rulebookNames, rulebookNotes, starterNames } from "../../src/rulebooks";
import { gameOf } from "../support/campaign";
import { RandomGm } from "../support/random-play";
import { done, Game, gameUnder, rolled, starterGame, starterOf, told } from "../support/rulebook";
import { openVault } from "../support/vault";
import { soakSize } from "../support/soak";

const DAY: Action = { is: "run", source: "day" };
const RANDOM_DAYS = soakSize(10, 1000);
const PATIENCE = 1_800_000;

/** Five days with every default taken: all that is said, rolled and changed. */
function fiveDays(game: Game) {
  return [1, 2, 3, 4, 5].map((seed) => {
    const outcome = done(game.run("day", { seed }));
    return [told(outcome), rolled(outcome), outcome.changes.map(({ path, key, after }) => [path, key, after])];
  });
}

/** What is wrong with the cards of the things that a run changed. */
function faultsAfter(game: Game, { homes }: Outcome) {
  return homes.flatMap(({ thing }) => {
    const card = thingCard(game.campaign, thing);
    const stats = (card?.stats ?? []).flatMap(({ key, answer, input, problem }) => {
      if (problem) return [problem.message];
      if (input?.is !== "number" || answer === "" || answer === "none") return [];
      const { min = -Number.MAX_VALUE, max = Number.MAX_VALUE } = input;
      return Number(answer) >= min && Number(answer) <= max ? [] : [`${key} is ${answer}`];
    });
    const extras = (card?.extras ?? []).flatMap((extra) =>
      extra.is === "show" && extra.shown.is === "fault" ? [extra.shown.problem.message] : []
    );
    return [...stats, ...extras].map((fault) => `${thing.name}: ${fault}`);
  });
}

it("has a starter for each rulebook but core and basics", () => {
  expect(starterNames()).toEqual(rulebookNames().filter((name) => name !== "core" && name !== "basics"));
});

it("gives each starter its own people and places, so that they can share a vault", () => {
  const paths = starterNames().flatMap((name) => Object.keys(starterOf(name)).filter((path) => path.includes("/")));
  const titles = paths.map((path) => path.replace(/^.*\//, ""));
  expect(titles.filter((title, at) => titles.indexOf(title) !== at)).toEqual([]);
});

it.each([
  ["six-sections", "danger: frontier", "9%"],
  ["travel-dice", "danger: 2", "67%"],
  ["frontier", "danger: 2", "44%"],
  ["watches", "wandering: 1", "59%"],
])("%s shows the chance of a quiet day on the card of a region with %s", (name, line, text) => {
  const { campaign } = gameUnder(name, `region Downs\n  ${line}`);
  expect(thingCard(campaign, { kind: "region", name: "Downs" })?.extras).toContainEqual(
    expect.objectContaining({ label: "Chance of a quiet day", shown: { is: "text", text } })
  );
});

it.each(rulebookNames())("%s has no errors and no warnings", (name) => {
  expect(gameUnder(name).problems()).toEqual([]);
});

describe.each(starterNames())("the %s starter", (name) => {
  it("has no errors and no warnings", () => {
    expect(starterGame(name).problems()).toEqual([]);
  });

  it("opens on Roll day, with a party of four and a route", () => {
    const game = starterGame(name);
    expect(starterOf(name)["Start here.md"]).toMatch(/^button day$/m);
    expect(ruleCard(game.campaign, "day")?.label).toBe("Roll day");
    expect(game.value("count(party.members)")).toBe(4);
    expect(game.value("count(party.route)")).toBeGreaterThan(0);
  });

  it("links only to notes that it has", () => {
    const notes = starterOf(name);
    const titles = Object.keys(notes).map((path) => path.replace(/^.*\/|\.md$/g, ""));
    const links = Object.values(notes).flatMap((text) => [...text.matchAll(/\[\[(?:[^\]|#]*\/)?([^\]|#\\]+)/g)]);
    expect(links.map(([, title]) => title).filter((title) => !titles.includes(title))).toEqual([]);
  });

  it("plays a month with every default taken", () => {
    const game = starterGame(name);
    const route = Number(game.value("count(party.route)"));
    for (let seed = 1; seed <= 30; seed++) done(game.run("day", { seed }));
    expect(game.value("party.day")).toBeGreaterThan(30);
    expect(game.value("count(party.route)")).toBeLessThan(route);
  });

  it(
    `plays ${RANDOM_DAYS} days of random answers and buttons with no failure and no stat out of bounds`,
    async () => {
      // A party led at random soon dies or strands itself, so each campaign is given 40 tries at a day.
      let days = 0;
      for (let seed = 1; days < RANDOM_DAYS; seed++) {
        expect(seed, "Too many days were refused").toBeLessThan(100);
        const game = starterGame(name);
        const gm = new RandomGm(game, seed);
        const press = (action: Action | undefined) => {
          const outcome = action && gm.press(action);
          if (!outcome || outcome.status === "refused" || outcome.status === "paused") return false;
          expect(faultsAfter(game, done(outcome)), `Seed ${seed}`).toEqual([]);
          return true;
        };
        for (let tries = 0; tries < 40 && days < RANDOM_DAYS; tries++) {
          // Vitest fails a worker that goes a minute without hearing its replies.
          await setImmediate();
          const played = press(DAY);
          if (played) days++;
          for (let buttons = played ? gm.between(-2, 1) : 4; buttons > 0; buttons--) press(gm.anyButton());
        }
        expect(game.problems(), `Seed ${seed}`).toEqual([]);
      }
    },
    PATIENCE
  );

  it("plays the same from a copy of the rulebook in the vault, and follows edits to the copy", async () => {
    const vault = await openVault(starterOf(name));
    const { paths } = await vault.session.copyRulebook(name, vault.campaign);
    expect(paths).toHaveLength(rulebookNotes(name).length);
    const notes = vault.files.snapshot();
    const copied = gameOf(notes);
    expect(copied.problems()).toEqual([]);
    expect(fiveDays(copied)).toEqual(fiveDays(starterGame(name)));

    for (const path of paths) notes[path] = notes[path].replace(/^(rule day\b.*)"Roll day"/m, '$1"Set out"');
    expect(ruleCard(gameOf(notes).campaign, "day")?.label).toBe("Set out");
  });

  it("lets a GM's note replace a rule", () => {
    const game = starterGame(name, "rule day\n  say Nothing happens.");
    expect(told(done(game.run("day")))).toBe("Nothing happens.");
    expect(ruleCard(game.campaign, "day")?.replaces).toBe(name);
  });

  it("lets a GM's note replace a table that the rules use", () => {
    const game = starterGame(name, "table Exhaustion levels: d6\n  1-6: sore feet");
    expect(told(done(game.run('tire(first(party.members), "the road")')))).toContain("sore feet");
  });

  it("lets a GM's note replace a scale that the rules use", () => {
    const game = starterGame(
      name,
      `
      scale edge
        | name         | value | die  |
        | disadvantage | -1    | 1d12 |
        | straight     | 0     | 2d10 |
        | cancelled    | 0     | 2d10 |
        | advantage    | 1     | 3d8  |`
    );
    expect(rolled(done(game.run("check(first(party.members), stealth)"))).join()).toContain("2d10");
  });

  it("plays the same when a GM's note declares each of its tables and scales again", () => {
    const declarations = rulebookNotes(name).flatMap(
      ([, text]) => text.match(/^(?:table|scale) .*(?:\n +.*)*/gm) ?? []
    );
    const starter = Object.values(starterOf(name)).join("\n");
    const unreplaced = declarations.filter((code) => !starter.includes(`\n${code.split("\n")[0]}\n`));
    expect(unreplaced.length).toBeGreaterThan(0);
    expect(fiveDays(starterGame(name, unreplaced.join("\n")))).toEqual(fiveDays(starterGame(name)));
  });
});
