/** 95 times in 100, the truth lies within this many standard errors. */
export const Z_95 = 1.96;

export interface Spread {
  /** Numbers ascend, steps are in their scale's order, and anything else is commonest first. */
  counts: { text: string; value?: number; count: number }[];
  /** Absent unless every result is a number or a flag, which counts as 0 or 1. */
  mean?: number;
  /** The true mean is within this of `mean`, 95 times in 100. */
  margin?: number;
}

/** The 95% interval for a share, by Wilson's method, which also works when the share is 0 or 1. */
export function boundsOfShare(share: number, trips: number): [low: number, high: number] {
  const weight = Z_95 ** 2 / trips;
  const centre = (share + weight / 2) / (1 + weight);
  const reach = (Z_95 * Math.sqrt((share * (1 - share) + weight / 4) / trips)) / (1 + weight);
  return [centre - reach, centre + reach];
}

export const marginOfShare = (share: number, trips: number): number =>
  Math.max(...boundsOfShare(share, trips).map((bound) => Math.abs(bound - share)));
