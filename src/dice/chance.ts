import { bitsIn, EXACT, greatestDivisor, ONE, Whole, whole, ZERO } from "./whole";

/** A fraction, exact where the device has BigInt. It is reduced only when shown, so compare by `chanceText`. */
export interface Chance {
  readonly top: Whole;
  /** Always positive. */
  readonly bottom: Whole;
}

/** Floats are divided at once, since long products of them would overflow. */
export function fraction(top: Whole, bottom: Whole): Chance {
  if (!EXACT) return { top: top / bottom, bottom: ONE };
  return bottom < ZERO ? { top: -top, bottom: -bottom } : { top, bottom };
}

/** The simplest fraction that a float stands for: 0.1 is 1/10, and 0.333… is 1/3. */
function simplest(value: number): Chance {
  let top = Math.floor(value);
  let bottom = 1;
  let lastTop = 1;
  let lastBottom = 0;
  for (let rest = value - top; top / bottom !== value && rest > 1e-15 && bottom < 1e15; ) {
    const step = Math.floor(1 / rest);
    rest = 1 / rest - step;
    [top, bottom, lastTop, lastBottom] = [step * top + lastTop, step * bottom + lastBottom, top, bottom];
  }
  return fraction(whole(top), whole(bottom));
}

/** The chance `top` divided by `bottom`. Either may have decimals. */
export function chanceOf(top: number, bottom = 1): Chance {
  if (Number.isInteger(top) && Number.isInteger(bottom)) return fraction(whole(top), whole(bottom));
  return divideChances(simplest(top), simplest(bottom));
}

export function addChances(a: Chance, b: Chance): Chance {
  if (a.bottom === b.bottom) return { top: a.top + b.top, bottom: a.bottom };
  const shared = greatestDivisor(a.bottom, b.bottom);
  const growA = b.bottom / shared;
  const growB = a.bottom / shared;
  return { top: a.top * growA + b.top * growB, bottom: a.bottom * growA };
}

export function subtractChances(a: Chance, b: Chance): Chance {
  return addChances(a, { top: -b.top, bottom: b.bottom });
}

export function multiplyChances(a: Chance, b: Chance): Chance {
  return { top: a.top * b.top, bottom: a.bottom * b.bottom };
}

export function divideChances(a: Chance, b: Chance): Chance {
  return fraction(a.top * b.bottom, a.bottom * b.top);
}

export function chanceValue({ top, bottom }: Chance): number {
  const above = Number(top);
  const below = Number(bottom);
  if (!EXACT || (Number.isFinite(above) && Number.isFinite(below))) return above / below;
  const excess = whole(Math.max(bitsIn(top), bitsIn(bottom)) - 1000);
  return Number(top >> excess) / Number(bottom >> excess);
}

/** "1/6" in lowest terms, or "0.166667" on a device without BigInt. */
export function chanceText(chance: Chance): string {
  if (!EXACT) return String(Number(chanceValue(chance).toPrecision(6)));
  const shared = greatestDivisor(chance.top, chance.bottom);
  return `${chance.top / shared}/${chance.bottom / shared}`;
}
