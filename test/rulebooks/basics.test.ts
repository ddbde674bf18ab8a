import { describe, expect, it } from "vitest";
import { done, gameUnder, rolled, told } from "../support/rulebook";

const WORLD = `
  party Us
    at: 0303
    members: Ann, Bo
    food: 5
    water: 1.5
  character Ann
    level: 5
    constitution: 14
    wisdom: 16
    intelligence: 8
    saves: constitution
    survival: 4
  character Bo
    speed: 25
  character Cy
  path Lane
    hexes: 0303, 0304
  hex 0202
    impassable: true
  rule step-on
    do ask-way()
    move party to next-hex()
  rule head-for(goals: list of hex)
    set party.route = goals`;

function basics() {
  const game = gameUnder("basics", WORLD);
  const run = (source: string, dice: number[] = [], answers = {}, party?: string) =>
    done(game.run(source, { dice, answers, party }));
  return { game, run };
}

describe("rolls", () => {
  it.each([
    ["[modifier(1), modifier(9), modifier(10), modifier(11), modifier(20)]", [-5, -1, 0, 0, 5]],
    ["[proficiency(bo), proficiency(ann)]", [2, 3]],
    ["[save-bonus(ann, constitution), save-bonus(ann, wisdom)]", [5, 3]],
    ["skill-bonus(ann, survival, intelligence)", 0],
    ["both(advantage, advantage)", "advantage"],
    ["both(straight, disadvantage)", "disadvantage"],
    ["helped(hindered(advantage))", "cancelled"],
    ["hindered(advantage, false)", "advantage"],
    ["[half-succeed([10, 9], 10), half-succeed([10, 9, 9], 10)]", [true, false]],
  ])("%s is %j", (source, value) => expect(basics().game.value(source)).toEqual(value));

  it.each([
    ["check(ann, survival)", 7],
    ["check(ann, survival, advantage)", 21],
    ["check(ann, survival, disadvantage, 2)", 9],
    ["save(ann, constitution, 8)", true],
    ["save(ann, constitution, 9)", false],
    ["group-check(party.members, stealth, 17)", true],
    ["group-check(party.members, stealth, 18)", false],
  ])("%s on a 3 and a 17 gives %j", (source, value) => expect(basics().run(source, [3, 17]).value).toBe(value));

  it("are the player's own", () => {
    expect(rolled(basics().run("check(bo, stealth)"))).toEqual([expect.stringMatching(/^Bo: stealth/)]);
  });
});

describe("exhaustion", () => {
  it.each([
    [1, 30, true],
    [2, 15, true],
    [3, 15, false],
    [5, 0, false],
  ])("at level %i hinders checks, leaves a speed of %i and spares saves: %j", (levels, speed, saved) => {
    const { game, run } = basics();
    run(`tire(ann, "toil", ${levels})`);
    expect(run("check(ann, survival)", [20, 1]).value).toBe(5);
    expect(run("save(ann, wisdom, 10)", [20, 1]).value).toBe(saved);
    expect(game.value("[party-speed(), worst-exhaustion()]")).toEqual([Math.min(25, speed), levels]);
  });

  it("lifts from the living, and not from the dead", () => {
    const { game, run } = basics();
    run('tire(ann, "toil", 2)');
    run("recover(ann)");
    expect(game.value("ann.exhaustion")).toBe(1);
    expect(told(run('tire(ann, "thirst", 9)'))).toBe("Ann is dead.");
    run("recover(ann)");
    expect(game.value("ann.exhaustion")).toBe(6);
  });
});

describe("wounds and supplies", () => {
  it("keep hit points between nothing and the maximum", () => {
    const { game, run } = basics();
    expect(told(run('hurt(ann, 12, "a fall")'))).toContain("falls unconscious");
    run("heal(ann, 4)");
    expect(game.value("ann.hp")).toBe(4);
    run("heal(ann, 40)");
    expect(game.value("ann.hp")).toBe(10);
  });

  it("hand out what is wanted, or what is left", () => {
    const { game, run } = basics();
    expect([run("take-food(2)").value, run("take-water(2)").value]).toEqual([2, 1.5]);
    expect(game.value("[party.food, party.water]")).toEqual([3, 0]);
  });
});

describe("finding the way", () => {
  it("asks for a direction with no route, and keeps to it", () => {
    const { game, run } = basics();
    run("step-on", [], { way: "south" });
    run("step-on");
    expect(game.value("party.at")).toBe("0305");
  });

  it("follows a route that names the party's own hex, or skips some", () => {
    const { game, run } = basics();
    run("head-for([hex 0303, hex 0301])");
    run("step-on");
    expect(game.value("party.at")).toBe("0302");
    run("step-on");
    expect(game.value('[party.at.id, "{count(party.route)}"]')).toEqual(["0301", "0"]);
  });

  it("knows roads and barriers", () => {
    const { game } = basics();
    expect(game.value('[joined(here, hex 0304, "road"), joined(here, hex 0302, "road")]')).toEqual([true, false]);
    expect(game.value("[travel-days(here, hex 0302), travel-days(here, hex 0202)]")).toEqual([1, null]);
  });

  it.each([
    [18, [1, 18]],
    [6, [2, 6]],
    [2, [2, 2]],
  ])("waits from 06:00 until %i", (hour, clock) => {
    const { game, run } = basics();
    run(`wait-until(${hour})`);
    expect(game.value("[now.day, now.hour]")).toEqual(clock);
  });
});

describe("several parties", () => {
  it("split with their share, and join at the later clock with nothing lost", () => {
    const { game, run } = basics();
    run("split-party", [], { title: "Scouts" });
    expect(game.value("[us.food, scouts.food]")).toEqual([3, 2]);
    expect(game.value("us.members + scouts.members")).toEqual(["Ann", "Bo"]);
    run("wait-until(2)", [], {}, "Scouts");
    run("join-parties");
    expect(game.value("[party.food, party.water, now.day, now.hour, count(all(party))]")).toEqual([5, 1.5, 2, 2, 1]);
    expect(game.value("party.members")).toEqual(["Ann", "Bo"]);
  });

  it("do not split with nobody staying, or join with nobody there", () => {
    const { game } = basics();
    expect(game.run("split-party", { answers: { leaving: "Ann, Bo" } }).status).toBe("refused");
    expect(game.run("join-parties").status).toBe("refused");
  });

  it("form from those in no party, and take turns to play", () => {
    const { game, run } = basics();
    run("form-party", [], { title: "Others" });
    expect(game.value("party")).toBe("Us");
    run("play-as(others)");
    expect(game.value("party.members")).toEqual(["Cy"]);
  });
});
