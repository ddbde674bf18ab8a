/** Limits a value to a range. If `min` is above `max`, the result is `min`. */
export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

/** Stats keep six decimals, so that tenths add up to whole numbers. Adding 0 turns -0 into 0. */
export const tidy = (value: number): number =>
  Number.isInteger(value) || Math.abs(value) > 1e9 ? value + 0 : Math.round(value * 1e6) / 1e6 + 0;
