import { distance } from "fastest-levenshtein";

const PLAIN = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;

/** The form that names are compared in: no case or punctuation, and one hyphen for each gap. */
export function nameKey(name: string): string {
  if (PLAIN.test(name)) return name;
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}\s_\p{Pd}]/gu, "")
    .replace(/[\s_\p{Pd}]+/gu, "-")
    .replace(/^-|-$/g, "");
}

/** How a name is typed in an expression, where a hyphen beside a digit would subtract. */
export function nameInCode(name: string): string {
  const key = nameKey(name);
  return /\p{N}-|-\p{N}/u.test(key) ? key.replace(/-/g, "_") : key;
}

/** How many typos turn one key into the other. Two swapped letters count as one. */
export function typosBetween(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2 || a.length !== b.length) return edits;
  let at = 0;
  while (a[at] === b[at]) at++;
  return a.slice(0, at) + a[at + 1] + a[at] + a.slice(at + 2) === b ? 1 : 2;
}

/** The candidate that `name` most likely meant, if any is close enough to offer. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const key = nameKey(name);
  let best: string | undefined;
  let fewest = Math.min(3, key.length - 1, Math.floor(key.length / 3) || 1) + 1;
  for (const candidate of candidates) {
    const other = nameKey(candidate);
    const typos = other === `${key}es` ? 1 : typosBetween(key, other);
    if (typos >= fewest) continue;
    best = candidate;
    fewest = typos;
  }
  return best;
}
