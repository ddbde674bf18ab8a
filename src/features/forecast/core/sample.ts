import { countIn } from "../../../common/collections";
import { wordsOf } from "../../../language/data/text";
import type { Type } from "../../../language/data/types";
import { Step, tidy, Value } from "../../../language/data/values";
import { plainOf } from "../../../engine/world/stored";

/** 95 times in 100, the truth lies within this many standard errors. */
const REACH = 1.96;

export interface Spread {
  /** Numbers ascend, steps are in their scale's order, and anything else is commonest first. */
  counts: { text: string; value?: number; count: number }[];
  /** Absent unless every result is a number or a flag, which counts as 0 or 1. */
  mean?: number;
  /** The true mean is within this of `mean`, 95 times in 100. */
  margin?: number;
}

/** Where the true share lies, by Wilson's interval, which stays honest when the share is 0 or 1. */
export function boundsOfShare(share: number, trips: number): [low: number, high: number] {
  const weight = REACH ** 2 / trips;
  const centre = (share + weight / 2) / (1 + weight);
  const reach = (REACH * Math.sqrt((share * (1 - share) + weight / 4) / trips)) / (1 + weight);
  return [centre - reach, centre + reach];
}

export const marginOfShare = (share: number, trips: number): number =>
  Math.max(...boundsOfShare(share, trips).map((bound) => Math.abs(bound - share)));

/** How often each result has come up. */
export class Sample {
  private readonly counts = new Map<Value, number>();
  private trips = 0;

  constructor(private readonly type?: Type) {}

  add(result: Value): void {
    const isKey = typeof result !== "object" || result === null || result instanceof Step;
    const key = typeof result === "number" ? tidy(result) : isKey ? result : [plainOf(result)].flat().join(", ");
    countIn(this.counts, key);
    this.trips++;
  }

  spread(): Spread {
    const { trips } = this;
    const all = [...this.counts];
    const rank = ([result, count]: [Value, number]): number => {
      if (result instanceof Step) return result.position;
      return typeof result === "number" || typeof result === "boolean" ? Number(result) : -count;
    };
    const counts = all
      .sort((a, b) => rank(a) - rank(b))
      .map(([result, count]) =>
        typeof result === "number"
          ? { text: String(plainOf(result, this.type)), value: result, count }
          : { text: wordsOf(result), count }
      );
    const flags = all.every(([result]) => typeof result === "boolean");
    if (!trips || !(flags || all.every(([result]) => typeof result === "number"))) return { counts };
    const mean = all.reduce((sum, [result, count]) => sum + Number(result) * count, 0) / trips;
    const scatter = all.reduce((sum, [result, count]) => sum + (Number(result) - mean) ** 2 * count, 0);
    return {
      counts,
      mean,
      margin: flags ? marginOfShare(mean, trips) : REACH * Math.sqrt(scatter / Math.max(1, trips - 1) / trips),
    };
  }
}
