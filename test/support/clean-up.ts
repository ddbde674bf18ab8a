/** Work to do when the present test, or the present file, ends. `setup.ts` does it. */
export const afterTest: (() => Promise<void>)[] = [];
export const afterFile = new Set<() => Promise<void>>();
