import type { Dice, DiceTerm, DieSource, Roller } from "./dice";
import { ARITHMETIC, isPlain, keepsHighest, keptCount, scorerOf, termFault } from "./term";

function bareFace(sides: DiceTerm["sides"], source: DieSource): number {
  if (typeof sides === "number") return source.face(sides);
  return sides === "F" ? source.fudge() : source.face(6) * 10 + source.face(6);
}

function settledFace({ sides, reroll }: DiceTerm, source: DieSource): number {
  let face = bareFace(sides, source);
  if (reroll) for (let left = reroll.times; left > 0 && face === reroll.face; left--) face = bareFace(sides, source);
  return face;
}

/** An exploding die adds a new die to the pool, which is kept, dropped or counted on its own. */
function rollPool(term: DiceTerm, source: DieSource): number[] {
  const pool: number[] = [];
  for (let die = 0; die < term.count; die++) {
    let explosionsLeft = term.explode ?? 0;
    let face: number;
    do {
      face = settledFace(term, source);
      pool.push(face);
    } while (face === term.sides && explosionsLeft-- > 0);
  }
  return pool;
}

/** Rolls the term and lists the faces that count, in the order rolled. */
export function keptFaces(term: DiceTerm, source: DieSource): number[] {
  const pool = rollPool(term, source);
  const kept = keptCount(term, pool.length);
  if (kept === pool.length) return pool;
  const sign = keepsHighest(term) ? -1 : 1;
  return pool
    .map((_, position) => position)
    .sort((a, b) => sign * (pool[a] - pool[b]) || a - b)
    .slice(0, kept)
    .sort((a, b) => a - b)
    .map((position) => pool[position]);
}

function plainRoller(count: number, sides: number): Roller {
  if (count === 1) return (source) => source.face(sides);
  if (count === 2) return (source) => source.face(sides) + source.face(sides);
  return (source) => {
    let total = 0;
    for (let die = 0; die < count; die++) total += source.face(sides);
    return total;
  };
}

/** Keeps or drops just one die, the highest or the lowest, which needs no sorting. */
function extremeRoller(count: number, sides: number, highest: boolean, keep: boolean): Roller {
  return (source) => {
    let extreme = source.face(sides);
    let total = extreme;
    for (let die = 1; die < count; die++) {
      const face = source.face(sides);
      total += face;
      extreme = highest ? Math.max(extreme, face) : Math.min(extreme, face);
    }
    return keep ? extreme : total - extreme;
  };
}

function termRoller(term: DiceTerm): Roller {
  const fault = termFault(term);
  if (fault) throw new RangeError(fault);
  const { count, sides, select, explode } = term;
  if (typeof sides === "number" && isPlain(term)) return plainRoller(count, sides);
  if (typeof sides === "number" && count > 1 && !explode && !term.reroll && !term.successes) {
    const kept = keptCount(term, count);
    if (kept === 1) return extremeRoller(count, sides, keepsHighest(term), true);
    if (kept === count - 1) return extremeRoller(count, sides, !keepsHighest(term), false);
  }
  const score = scorerOf(term);
  if (select || explode) return (source) => keptFaces(term, source).reduce((total, face) => total + score(face), 0);
  return (source) => {
    let total = 0;
    for (let die = 0; die < count; die++) total += score(settledFace(term, source));
    return total;
  };
}

/** Compiles dice to a function that rolls them, left to right. Throws if a term has a fault. */
export function rollerFor(dice: Dice): Roller {
  if (dice.is === "term") return termRoller(dice);
  if (dice.is === "number") return () => dice.value;
  const left = rollerFor(dice.left);
  if (dice.right.is === "number" && (dice.operator === "+" || dice.operator === "-")) {
    const bonus = dice.operator === "+" ? dice.right.value : -dice.right.value;
    return (source) => left(source) + bonus;
  }
  const right = rollerFor(dice.right);
  const combine = ARITHMETIC[dice.operator];
  return (source) => combine(left(source), right(source));
}
