/** Limits a value to a range. If `min` is above `max`, the result is `min`. */
export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));
