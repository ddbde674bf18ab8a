import type { Value } from "../data/values";
import type { Rule } from "../model/rules";
import type { Frame } from "./machine";

/** What a line or a whole rule may do, whichever way its tests come out. Locals are given by slot. */
export class CodeFacts {
  /** The locals that it reads itself. The rest of the facts also cover the lines under it. */
  readonly reads = new Set<number>();
  readonly setsLocals = new Set<number>();
  /** `owner` is the local that holds the thing, if one does. */
  readonly setsStats: { key: string; owner: number | undefined }[] = [];
  /** Each argument is the local that is passed, if it is no more than that. */
  readonly calls: { rule: Rule; args: (number | undefined)[] }[] = [];
  /** The local of a `let`. */
  declares: number | undefined;
  isLoop = false;
  stops = false;
  returns = false;
  /** It may do something that is not listed here, such as ask, move or roll on a table. */
  unlisted = false;

  /** `id` outlasts edits to other lines. Locals from `firstOwnSlot` on are declared within the code. */
  constructor(readonly id: string, readonly firstOwnSlot: number) {}

  include(inner: CodeFacts): void {
    for (const slot of inner.setsLocals) this.setsLocals.add(slot);
    for (const stat of inner.setsStats) this.setsStats.push(stat);
    for (const call of inner.calls) this.calls.push(call);
    this.stops ||= inner.stops;
    this.returns ||= inner.returns;
    this.unlisted ||= inner.unlisted;
  }
}

/** One of the things that a run is in the middle of. */
export type Activity =
  | { is: "line"; facts: CodeFacts; frame: Frame }
  /** The arguments are in the frame, from slot 1. */
  | { is: "call"; facts: CodeFacts; frame: Frame; parameters: number }
  /** A turn of a loop, with its item if it has one. */
  | { is: "turn"; loop: Loop; item: Value | undefined }
  /** `about` is the roller, the label and the table, as far as they are known before the dice fall. */
  | { is: "roll"; about: Value[] };

export interface Loop {
  /** What one turn comes to cannot end the loop. */
  visitsAll: boolean;
}

/** Follows a run through its rules. A forecast has none. */
export interface Tracer {
  enter(activity: Activity): void;
  leave(): void;
}
