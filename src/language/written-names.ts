import type { Statement } from "../../grammar/syntax";
import { cached } from "../common/collections";
import { isFixed } from "./data/text";
import type { Program } from "./program";
import { isUndecided, sharingAskName } from "./runtime/split-and-join";

/** The names that statements bring into being, with no declaration of their own. */
interface WrittenNames {
  asks: Set<string>;
  /** Those in plain quotes. A name that is worked out is known only in play. */
  effects: Set<string>;
}

/** The parts of the syntax tree that can lead to statements. */
const BRANCHES = new Set(["declarations", "hooks", "rows", "body", "branches", "cases", "result", "otherwise"]);

function namingStatements(node: unknown): Statement[] {
  if (typeof node !== "object" || node === null) return [];
  const statement = node as Statement;
  if (statement.is === "ask" || statement.is === "ask-stat" || statement.is === "effect") return [statement];
  if (Array.isArray(node)) return node.flatMap(namingStatements);
  return Object.entries(node).flatMap(([key, child]) => (BRANCHES.has(key) ? namingStatements(child) : []));
}

// Cached by note, because each keystroke in the editor builds a new program in which only one note has changed.
const ofBlocks = new WeakMap<object, Statement[]>();
const ofProgram = new WeakMap<Program, WrittenNames>();

function gather({ layers, kinds }: Program): WrittenNames {
  const names: WrittenNames = { asks: new Set(), effects: new Set() };
  for (const { notes } of layers)
    for (const { blocks } of notes.values())
      for (const statement of blocks.length ? cached(ofBlocks, blocks, () => namingStatements(blocks)) : []) {
        if (statement.is === "ask") names.asks.add(statement.name.key);
        else if (statement.is === "ask-stat") names.asks.add(statement.target.name.key);
        if (statement.is === "effect" && statement.name.is === "text" && isFixed(statement.name.prose))
          names.effects.add(statement.name.prose.parts.join("").trim());
      }
  for (const stat of kinds.party.stats.values()) if (isUndecided(stat)) names.asks.add(sharingAskName(stat));
  return names;
}

/** The name of every ask and effect in a campaign and its rulebooks. */
export const namesWrittenIn = (program: Program): WrittenNames => cached(ofProgram, program, () => gather(program));
