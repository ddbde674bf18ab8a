import type { DiceTerm, DieSource } from "../../dice/dice";
import { diceText } from "../../dice/notation";
import { keptFaces } from "../../dice/roll";
import type { Pool } from "../../language/data/values";
import type { DiceSource, Site } from "../../language/runtime/machine";
import type { Die } from "../outcome";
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
}

export interface ThrowListener {
  beforeThrow(site: Site): void;
  thrown(made: Throw, site: Site): void;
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
          made.dice.length = made.unconfirmed.length = 0;
          return pool.roller(source);
        },
        accepts,
        site
      );
    return this.throwing(site, pool.text, true, roll, (total) => total);
  }

  private throwing<T>(
    site: Site,
    notation: string,
    rolls: boolean,
    roll: (source: DieSource, made: Throw) => T,
    totalOf: (result: T) => number
  ): T {
    const made: Throw = { notation, total: 0, dice: [], unconfirmed: [] };
    if (rolls) this.listener.beforeThrow(site);
    const result = roll(
      { face: (sides) => this.face(site, sides, made), fudge: () => this.face(site, "F", made) },
      made
    );
    made.total = totalOf(result);
    if (made.dice.length) this.listener.thrown(made, site);
    return result;
  }

  private face(site: Site, sides: number | "F", made: Throw): number {
    const { faces, drafts, givenFaces, random } = this.cursor;
    const key = this.cursor.keyFor(`${site.id}d${sides}`);
    const [lowest, highest] = sides === "F" ? [-1, 1] : [1, sides];
    const settled = faces.get(key) ?? (drafts.has(key) ? undefined : givenFaces.shift());
    const face =
      settled ?? (drafts.has(key) ? Number(drafts.get(key)) : sides === "F" ? random.fudge() : random.face(sides));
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
