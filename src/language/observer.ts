import type { Type } from "./data/types";
import type { Step, Thing } from "./data/values";
import type { Stat } from "./model/kinds";
import type { Rule } from "./model/rules";
import type { Scale } from "./model/scales";
import type { Table } from "./model/tables";
import type { Place } from "./problem";

export interface Local {
  name: string;
  key: string;
  type: Type;
  slot: number;
  place: Place;
  /** The texts that an ask offered for it. */
  choices?: string[];
}

export type Meaning =
  /** `owner` is the thing, where it is known before anything runs. */
  | { is: "stat"; stat: Stat; owner?: Thing | "party" | "here" }
  | { is: "local"; local: Local }
  | { is: "value"; value: Thing | Step | Table | Rule }
  | { is: "scale"; scale: Scale }
  | { is: "function" | "built-in" | "field"; name: string };

/** Receives what the checker learns about each name, for the editor's hints and completions. */
export interface Observer {
  mention(place: Place, meaning: Meaning, type: Type): void;
  /** The locals that the statement at `place` can use. */
  locals?(place: Place, locals: readonly Local[]): void;
}
