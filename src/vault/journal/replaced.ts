import type { RunRecord } from "./record";

/** What a record replaces if it takes over from `heirs` and ousts `ousted`. It inherits all that they had replaced. */
export function replacedBy(heirs: RunRecord[], ousted: RunRecord[]): RunRecord["replaces"] {
  const inherited = [...heirs, ...ousted].flatMap(({ replaces = [] }) => replaces);
  const all = [...inherited, ...ousted.map(({ id, number }): [string, number] => [id, number])];
  return all.length ? [...new Map(all.map((each) => [each.join(), each])).values()] : undefined;
}
