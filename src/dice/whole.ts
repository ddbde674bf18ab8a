/** Phones from before 2020 have no BigInt. There, odds are worked out in floats. */
export const EXACT = typeof BigInt === "function";

/** A BigInt where the device has them (see `EXACT`), and otherwise a float. Make one with `whole`. */
export type Whole = bigint;

export const whole = (EXACT ? BigInt : Number) as (value: number) => Whole;

export const ZERO = whole(0);
export const ONE = whole(1);

/** Raises to a power by repeated squaring, because bundlers rewrite `**` to `Math.pow`, which rejects BigInt. */
export function power(base: Whole, exponent: number): Whole {
  if (exponent === 0) return ONE;
  const half = power(base, exponent >> 1);
  return exponent & 1 ? half * half * base : half * half;
}

/** The size of a number to within four bits, and 0 for a float. */
export function bitsIn(value: Whole): number {
  return EXACT ? value.toString(16).length * 4 : 0;
}

export function greatestDivisor(first: Whole, second: Whole): Whole {
  let a = first;
  let b = second;
  while (b !== ZERO) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a < ZERO ? -a : a;
}
