/** How many items two lists or texts share at their start, and how many more at their end. */
export function commonEnds<T>(a: ArrayLike<T>, b: ArrayLike<T>): [head: number, tail: number] {
  const shorter = Math.min(a.length, b.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return [head, tail];
}

export const withoutEnds = <T>(list: T[], [head, tail]: [number, number]): T[] => list.slice(head, list.length - tail);
