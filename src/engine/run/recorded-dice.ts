import type { DiceTerm, DieSource } from "../../dice/dice";
import { diceText } from "../../dice/notation";
import { keptFaces } from "../../dice/roll";
import type { Pool } from "../../language/data/values";
import type { DiceSource, Site } from "../../language/runtime/machine";
import type { Die } from "../outcome";
import { LEFT_BLANK } from "../script";
import { rollUntil } from "../world/random-dice";
import type { ScriptCursor } from "./script-cursor";
import { wrongInput } from "./wrong-input";

/** The dice of one throw. */
export interface Throw {
  notation: string;
  total: number;
  dice: Die[];
  /** The dice whose faces were just generated, and are not yet stored in the script. */
  unconfirmed: Die[];
  /** An earlier fall gave a row that cannot come up. */
  repeated?: boolean;
  /** The dice, less those that are thrown only because an unconfirmed one exploded or is rolled again. */
  certainDice(): Die[];
}

export interface ThrowListener {
  beforeThrow(site: Site): void;
  thrown(made: Throw, site: Site): void;
}

type Roller = (source: DieSource) => unknown;

/** Tries low faces for the unconfirmed dice. One of them neither explodes nor is rolled again, and needs the fewest. */
function certainDice({ dice, unconfirmed }: Throw, roller: Roller): Die[] {
  const open = new Set(unconfirmed);
  const counts = [1, 2, 3].map((tried) => {
    let count = 0;
    const next = (highest: number, lowest: number): number => {
      const die: Die | undefined = dice[count++];
      // Past the end the count no longer matters, and taking turns brings any run of explosions or rerolls to an end.
      if (!die) return Math.min(highest, lowest + (count % 2));
      return !open.has(die) ? die.face : Math.min(highest, lowest + tried - 1);
    };
    roller({ face: (sides) => next(sides, 1), fudge: () => next(1, -1) });
    return count;
  });
  return dice.slice(0, Math.min(...counts));
}

/** A dice source that stores every face in the script, so that the run can be replayed. */
export class RecordedDice implements DiceSource {
  constructor(private readonly cursor: ScriptCursor, private readonly listener: ThrowListener) {}

  roll(pool: Pool, site: Site): number {
    return this.throwing(
      site,
      pool.text,
      pool.rolls,
      (source) => pool.roller(source),
      (total) => total
    );
  }

  faces(term: DiceTerm, site: Site): number[] {
    const sum = (faces: number[]): number => faces.reduce((total, face) => total + face, 0);
    return this.throwing(site, diceText(term), term.count > 0, (source) => keptFaces(term, source), sum);
  }

  choose(count: number, site: Site): number {
    return this.throwing(
      site,
      `1d${count}`,
      true,
      (source) => source.face(count),
      (face) => face
    );
  }

  rollUntil(pool: Pool, accepts: (total: number) => boolean, site: Site): number {
    const roll = (source: DieSource, made: Throw): number =>
      rollUntil(
        () => {
          // A roll that has to be made again is stored for replay, but left out of the story.
          for (const { key, face } of made.unconfirmed) this.cursor.faces.set(key, face);
          made.repeated = made.dice.length > 0;
          made.dice.length = made.unconfirmed.length = 0;
          return pool.roller(source);
        },
        accepts,
        site
      );
    return this.throwing(site, pool.text, true, pool.roller, (total) => total, roll);
  }

  private throwing<T>(
    site: Site,
    notation: string,
    rolls: boolean,
    roller: (source: DieSource) => T,
    totalOf: (result: T) => number,
    roll: (source: DieSource, made: Throw) => T = roller
  ): T {
    const made: Throw = { notation, total: 0, dice: [], unconfirmed: [], certainDice: () => certainDice(made, roller) };
    if (rolls) this.listener.beforeThrow(site);
    const keyOf = this.cursor.dieKeys(site);
    const face = (sides: number | "F"): number => this.face(keyOf(sides), site, sides, made);
    const result = roll({ face, fudge: () => face("F") }, made);
    made.total = totalOf(result);
    if (made.dice.length) this.listener.thrown(made, site);
    return result;
  }

  private face(key: string, site: Site, sides: number | "F", made: Throw): number {
    const { faces, drafts, givenFaces, random } = this.cursor;
    const [lowest, highest] = sides === "F" ? [-1, 1] : [1, sides];
    const draw = (): number => (sides === "F" ? random.fudge() : random.face(sides));
    const draft = drafts.get(key);
    const settled =
      faces.get(key) ?? (draft === undefined ? givenFaces.shift() : draft === LEFT_BLANK ? draw() : undefined);
    const face = settled ?? (draft === undefined ? draw() : Number(draft));
    if (!Number.isInteger(face) || face < lowest || face > highest) {
      wrongInput(site, `A d${sides} cannot show ${face}. Its faces run from ${lowest} to ${highest}.`);
    }
    const die = { key, sides, face };
    made.dice.push(die);
    if (settled === undefined) made.unconfirmed.push(die);
    else faces.set(key, face);
    return face;
  }
}
