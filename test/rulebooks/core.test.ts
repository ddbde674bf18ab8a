import { describe, expect, it } from "vitest";
import { done, gameUnder, story, told } from "../support/rulebook";

const WORLD = `
  map
    legend: . plains
    | . .
    | . .
    | . .
    | . .
    | . .
    | . .
    | . .
  party Us
    at: 0101
    route: 0102, 0103, 0104, 0105, 0106
    members: Ann, Bo, Cy
    food: 30
    water: 30
  character Ann
  character Bo
  character Cy
  rule travel-days(from: hex, to: hex) = if to.impassable then none else 1 / 4`;

function playing(code = "", rulebook = "core") {
  const game = gameUnder(rulebook, [WORLD, code]);
  const run = (source: string, answers = {}, party?: string) => done(game.run(source, { answers, party }));
  return { game, run };
}

const inHex = (id: string, line: string) => `hex ${id}\n  on enter\n    ${line}`;

describe("a plain day", () => {
  it("has the clock right in each hex, and ends at the next dawn", () => {
    const { game, run } = playing("on enter\n  say At {now.time}.");
    expect(story(run("day")).filter((line) => line.startsWith("At"))).toEqual([
      "At 08:00.",
      "At 10:00.",
      "At 12:00.",
      "At 14:00.",
    ]);
    expect(game.value("[here, party.day, party.time, party.food]")).toEqual(["0105", 2, 6, 27]);
  });

  it("stays where it has arrived until it is told to go", () => {
    const { game, run } = playing();
    for (let day = 0; day < 4; day++) run("day");
    expect(game.value("here")).toBe("0106");
    run("day", { moving: "yes", way: "south" });
    expect(game.value("here")).toBe("0107");
  });

  it("stops a party on a bearing at the map's edge, and keeps it there", () => {
    const { game, run } = playing("rule clear\n  set party.route = []");
    run("clear");
    expect(told(run("day", { way: "north" }))).toContain("no way into 0100");
    expect(told(run("day"))).toContain("stays where it is");
    expect(game.value("here")).toBe("0101");
  });

  it.each([
    ["is stopped", "do stop-here()", "0102", 0],
    ["spends three hours", "do spend-hours(3)", "0103", 3],
    ["spends the rest of the march", "do spend-hours(9)", "0102", 0],
    ["loses its route", "set party.route = []", "0102", 0],
    ["is given another route", "set party.route = [hex 0202]", "0202", 0],
  ])("goes on from what it finds when the party %s in the first hex", (_, line, end, progress) => {
    const { game, run } = playing(inHex("0102", line));
    run("day");
    expect(game.value("[here, party.progress, party.day, party.time]")).toEqual([end, progress, 2, 6]);
    expect(game.value("party.food")).toBe(27);
  });

  it("writes none of its working flags to the party's note", () => {
    const keys = playing()
      .run("day")
      .changes.map(({ key }) => key);
    expect(keys.sort()).toEqual(["at", "day", "food", "route", "seen", "water"]);
  });
});

describe("travelling one hex", () => {
  it.each([
    ["travel-one-hex", "", "0102", "1, 08:00"],
    ["travel-one-hex(hex 0201)", "", "0201", "1, 08:00"],
    ["travel-one-hex", "rule miles-an-hour(from: hex, to: hex) = 0.5", "0102", "2, 10:00"],
    ["travel-one-hex", "rule day\n  repeat 3\n    pass 1 hour\n    move party to next-hex()", "0102", "1, 07:00"],
  ])("by %s waits in that hex, though pauses are skipped: %j", (source, code, hex, clock) => {
    const { game } = playing(`${code}\nbefore pause-in-hex\n  say Day {now.day}, {now.time}`);
    const outcome = game.run(source);
    expect(outcome).toMatchObject({ status: "paused", pause: { is: "wait" }, moves: [{ hex }] });
    expect(story(outcome).pop()).toBe(`Day ${clock}`);
  });

  it("again when the march is over enters the hex on the next day", () => {
    const { game } = playing(
      "after end-march\n  do one-more-hex()\nrule pause-in-hex\n  if party.day is 2\n    suspend\n  set party.hex-by-hex = false"
    );
    expect(game.run("travel-one-hex").moves.pop()).toMatchObject({ hex: "0106" });
  });

  it("ends with the day if the party stays put", () => {
    const { game, run } = playing();
    run("travel-one-hex", { moving: "no" });
    expect(game.value("[here, party.day, party.hex-by-hex]")).toEqual(["0101", 2, false]);
  });
});

describe("a journey without a map", () => {
  it("is asked for, crossed and ended", () => {
    const game = gameUnder(
      "core",
      "region Downs\nparty Us\n  members: Ann\ncharacter Ann\nrule allows-journeys = true"
    );
    done(game.run("day", { answers: { length: "36", measure: "miles" } }));
    expect(game.value("party.miles-to-go")).toBe(12);
    expect(told(done(game.run("day")))).toContain("journey's end");
    expect(told(done(game.run("day")))).toContain("stays where it is");
  });
});

describe("waiting", () => {
  it.each([
    [5, 30],
    [24, 27],
    [60, 24],
  ])("for %i hours leaves %i rations", (hours, food) => {
    const { game, run } = playing();
    expect(run(`wait-for(${hours})`).value).toBe(true);
    expect(game.value("[clock(), party.food]")).toEqual([6 + hours, food]);
  });

  it("can be cut short", () => {
    const { game, run } = playing("on new-day\n  if party.day is 3\n    do stop-waiting()");
    expect(run("wait-for(240)").value).toBe(false);
    expect(game.value("[party.day, party.food]")).toEqual([3, 24]);
  });

  it("in the middle of a day does not feed the party twice for that day", () => {
    const { game, run } = playing(inHex("0102", "do wait-for(48)"));
    run("day");
    expect(game.value("[here, party.day, party.time, party.food]")).toEqual(["0102", 3, 8, 24]);
  });
});

describe("members", () => {
  it("who are dead or away do not eat, roll or slow the party", () => {
    const { game, run } = playing("rule lame(who: character)\n  set who.speed = 5", "basics");
    for (const source of ["lame(bo)", "lame(cy)", "mark-dead(bo)", "mark-away(cy)", "day"]) run(source);
    expect(game.value("[party.food, party-speed()]")).toEqual([29, 30]);
    expect(run("group-check(party.members, stealth, 10)").lines.filter(({ roll }) => roll)).toHaveLength(1);
    run("mark-back(cy)");
    expect(game.value("travellers()")).toEqual(["Ann", "Cy"]);
  });

  it("cannot travel when none is left", () => {
    const { game, run } = playing();
    for (const source of ["mark-dead(ann)", "mark-away(bo)", "leave-party(cy)"]) run(source);
    expect(game.run("day")).toMatchObject({ problem: { message: expect.stringContaining("dead or away") } });
    expect(game.value("unattached()")).toEqual(["Cy"]);
  });

  it.each([
    ['tire(ann, "thirst", 6)', {}, [true, 6]],
    ['tire(ann, "thirst", 6)', { died: "no" }, [false, 5]],
    ['hurt(ann, 19, "a fall")', {}, [false, 0]],
    ['hurt(ann, 19, "a fall")', { died: "yes" }, [true, 0]],
    ['hurt(ann, 20, "a fall")', {}, [true, 0]],
  ])("die after %s only if the GM agrees: %j", (source, answers, after) => {
    const { game, run } = playing("", "basics");
    run(source, answers);
    expect(game.value("[ann.dead, ann.exhaustion]")).toEqual(after);
  });
});

describe("joining", () => {
  it.each([
    ["Us", "Us"],
    ["Us", "Scouts"],
    ["Scouts", "Us"],
    ["Scouts", "Scouts"],
  ])("with %s two days ahead is the same from the card of %s", (ahead, pressed) => {
    const { game, run } = playing();
    run("split-party", { leaving: "Bo, Cy", title: "Scouts" });
    run("wait-for(48)", {}, ahead);
    run("join-parties", {}, pressed);
    expect(game.value("[all(party), party.day, party.food, count(party.route)]")).toEqual([["Us"], 3, 24, 5]);
  });
});
