/** What the handout and the importers build on. */
export { freeSymbol } from "./grid-edits";
export { factsOf, factText, openStats } from "./players-facts";
export { playersScene } from "./players-scene";
