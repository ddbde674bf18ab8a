import { RandomGenerator, xoroshiro128plus } from "pure-rand";
import type { DieSource } from "./dice";

/** Draws are cut to 30 bits, which every JavaScript engine keeps as small integers. */
const LARGEST_DRAW = 0x3fffffff;
/** The first few outputs are discarded, because similar seeds give similar ones. */
const WARM_UP = 4;

function scramble(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** The seed of the `n`th stream under `seed`. No two streams of one seed share it. */
export function mixSeed(seed: number, n: number): number {
  const base = scramble(seed ^ scramble(Math.floor(seed / 0x100000000) + 0x6a09e667));
  return scramble(base + Math.imul(n + 1, 0x9e3779b9)) >>> 0;
}

function generatorAt(seed: number, skip: number): RandomGenerator {
  const generator = xoroshiro128plus(mixSeed(seed, 0) | 0);
  for (let left = WARM_UP + skip; left > 0; left--) generator.unsafeNext();
  return generator;
}

/** Seeded, unbiased dice. */
export class Random implements DieSource {
  /** How many numbers have been drawn. `new Random(seed, draws)` continues the same sequence. */
  draws: number;
  private generator: RandomGenerator;

  constructor(seed: number, skip = 0) {
    this.generator = generatorAt(seed, skip);
    this.draws = skip;
  }

  reseed(seed: number): void {
    this.generator = generatorAt(seed, 0);
    this.draws = 0;
  }

  face(sides: number): number {
    for (;;) {
      this.draws++;
      const draw = this.generator.unsafeNext() >>> 2;
      const face = draw % sides;
      // Draws near the top of the range are rejected, because taking their remainder would favour the low faces.
      if (draw - face <= LARGEST_DRAW - sides + 1) return face + 1;
      if (!(sides >= 1 && sides <= LARGEST_DRAW)) throw new RangeError(`A die cannot have ${sides} sides.`);
    }
  }

  fudge(): number {
    return this.face(3) - 2;
  }
}

export const newSeed = (): number => Math.floor(Math.random() * 2 ** 31);
