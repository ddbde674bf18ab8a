/** Gives "1 day" or "3 days". `figure` replaces the plain digits, for a count that has been formatted. */
export const counted = (count: number, noun: string, figure = String(count)): string =>
  `${figure} ${count === 1 ? noun : pluralOf(noun)}`;

export function pluralOf(noun: string): string {
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(?:s|x|ch|sh)$/.test(noun) ? `${noun}es` : `${noun}s`;
}

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** The name itself if it is free, or else the first free one of "Name 2", "Name 3" and so on. */
export function freeName(wanted: string, isTaken: (name: string) => unknown, gap = " "): string {
  let name = wanted;
  for (let copy = 2; isTaken(name); copy++) name = `${wanted}${gap}${copy}`;
  return name;
}

/** Joins items as in a sentence: "a, b and c". */
export function joined(items: readonly string[], last = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${last} ${items[items.length - 1]}`;
}

/** Lists the first few names, to keep a message short. */
export const someOf = (names: readonly string[]): string =>
  names.length > 12 ? `${names.slice(0, 10).join(", ")} and ${names.length - 10} more` : joined(names, "or");
