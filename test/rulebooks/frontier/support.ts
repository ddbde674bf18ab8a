import { done, gameUnder } from "../../support/rulebook";

const WORLD = `
  map
    legend: . plains, f forest, w water
    | . . . . .
    | . . . . .
    | . . . . .
    | . . . f .
    | . . . . .
    | . . . . w
  party Us
    at: 0302
    members: Gil, Sam, Fay, Lou
    route: 0303, 0304, 0305, 0306
    food: 20
    water: 10
    baggage: 500
  character Gil
    intelligence: 16
  character Sam
    perception: 3
  character Fay
    survival: 2
  character Lou
    perception: 1`;

export const OVERCAST = 7;
export const QUIET = 3;
export const [ON_COURSE, ASTRAY] = [20, 1];

/** A normal day's dice after the guide's: no encounter, no forage, and a quiet night. */
export const UNEVENTFUL = [QUIET, 1, 1, QUIET];

/** `prepare` is the body of a rule that is run first, when roles have been given out. */
export function inTheWild({ code = [] as string[], settings = [] as string[], prepare = [] as string[] } = {}) {
  const setUp = ["rule prepare", "do suggest-roles()", ...prepare].join("\n  ");
  const game = gameUnder("frontier", [WORLD, setUp, ...code], settings);
  const run = (source: string, dice: number[] = [], answers = {}) => done(game.run(source, { dice, answers }));
  run("prepare");
  return { game, run, value: (source: string) => game.value(source) };
}
