import { done, gameUnder, starterOf } from "../../support/rulebook";

export const PARTY = `
  party Us
    at: 0101
    members: Ann, Bo
    route: 0102, 0103, 0104, 0105, 0106, 0107, 0108, 0109, 0110, 0111, 0112, 0113
    food: 20
    water: 30
  character Ann
    level: 4
    survival: 3
    perception: 2
  character Bo
    athletics: 1`;

const LAND = `
  map
    miles: 24
  region Downs
    hexes: 0101..0313
    difficulty: 10+-5
    food: 4
    shelter: 3
    speed: 7
    danger: 1
  rule day-at(rolled: pace)
    do march(rolled)
    do wait-until(6)`;

/** The group check that earns Ann and Bo four dice. */
export const FOUR_DICE = [7, 1];
export const QUIET = 6;

/** All of four dice but two stay unspent, so that a day rolls only for speed. */
export const SPEED_ONLY = { food: "0", shelter: "0", speed: "2" };

/** The block of the starter's note on the Moon Hills, moved under the party. */
export const moonHills = () =>
  [...starterOf("travel-dice")["Regions/Moon Hills.md"].matchAll(/```wildmarch\n([^`]*)```/g)]
    .map(([, code]) => code.replace(/hexes: .*/, "hexes: 0101..0113"))
    .join("\n");

/** `prepare` is the body of a rule that is run first. */
export function onTheRoad({
  code = [] as string[],
  settings = [] as string[],
  prepare = [] as string[],
  party = PARTY,
} = {}) {
  const setUp = ["rule prepare", "let ready = true", ...prepare].join("\n  ");
  const game = gameUnder("travel-dice", [party, LAND, setUp, ...code], settings);
  const run = (source: string, dice: number[] = [], answers = {}) => done(game.run(source, { dice, answers }));
  run("prepare");
  return { game, run, value: (source: string) => game.value(source) };
}
