const NOTHING: ReadonlySet<never> = new Set();

/** A map that holds a set of values under each key. */
export class MultiMap<K, V> {
  private readonly sets = new Map<K, Set<V>>();

  /** Adds a value, and returns a function that removes it again. */
  add(key: K, value: V): () => void {
    cached(this.sets, key, () => new Set<V>()).add(value);
    return () => this.delete(key, value);
  }

  delete(key: K, value: V): void {
    const set = this.sets.get(key);
    if (set?.delete(value) && set.size === 0) this.sets.delete(key);
  }

  /** How many keys have values. */
  get size(): number {
    return this.sets.size;
  }

  get(key: K): ReadonlySet<V> {
    return this.sets.get(key) ?? NOTHING;
  }

  has(key: K): boolean {
    return this.sets.has(key);
  }

  keys(): IterableIterator<K> {
    return this.sets.keys();
  }
}

export function cached<K, V>(
  cache: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V
): V {
  let value = cache.get(key);
  if (value === undefined) cache.set(key, (value = make()));
  return value;
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) cached(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** Counts one more of `key`, and gives how many that makes. */
export function countIn<K>(counts: Map<K, number>, key: K): number {
  const count = (counts.get(key) ?? 0) + 1;
  counts.set(key, count);
  return count;
}

/** Groups each unbroken run of items that pass `gather` into one list. Other items stay as they are, in order. */
export function gatherRuns<T, Gathered extends T>(
  items: T[],
  gather: (item: T) => item is Gathered
): (Exclude<T, Gathered> | Gathered[])[] {
  const runs: (Exclude<T, Gathered> | Gathered[])[] = [];
  for (const item of items) {
    const last = runs[runs.length - 1];
    if (!gather(item)) runs.push(item as Exclude<T, Gathered>);
    else if (Array.isArray(last)) last.push(item);
    else runs.push([item]);
  }
  return runs;
}
