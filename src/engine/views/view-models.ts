import type { Chance } from "../../dice/chance";
import type { Place, Problem } from "../../language/problem";
import type { TableInterpretation } from "../../tables/table";
import type { Answer, Input, Outcome, ThingRef } from "../outcome";
import type { Action } from "../script";

/** Which party, note and waiting run a widget is drawn for. */
export interface Viewpoint {
  /** By default, the party that is playing. */
  party?: string;
  /** A paused run, whose values so far are shown. */
  pending?: Outcome;
  /** The note that the code is written in, for its links. */
  from?: string;
}

export interface OddsView {
  /** Numbers ascend; anything else is in the order written. Equal results are added together. */
  outcomes: { text: string; value?: number; chance: Chance }[];
  /** Present when every result is a number. */
  mean?: Chance;
  /** For exploding dice: how deep they were followed, and the chance of going further. */
  leftover?: { depth: number; chance: Chance };
  /** The number of trials, when there were too many ways to count and the odds are an estimate. */
  simulated?: number;
  /** About the tables that the odds come from. */
  warnings?: Problem[];
}

/** What a `show` line or inline code draws. All text is Markdown. */
export type Shown =
  | { is: "text"; text: string }
  | { is: "thing"; thing: ThingRef }
  | { is: "grid"; columns: string[]; rows: string[][] }
  | { is: "dice"; dice: { text: string; sides?: number }[] }
  | { is: "table"; card: TableCard }
  | { is: "odds"; odds: OddsView }
  | { is: "forecast"; rule: string; it?: ThingRef }
  | { is: "map" | "journal" | "parties" }
  /** It rolls, asks or sets, so it waits for a click. */
  | { is: "click"; action: Action }
  | { is: "fault"; problem: Problem };

/** An evaluated `show` or `button` line. */
export type Placed =
  | { is: "show"; label?: string; folded: boolean; shown: Shown }
  | { is: "button"; label: string; action: Action; inMenu?: true; inPause?: true };

export interface StatView {
  key: string;
  label: string;
  help?: string;
  open: boolean;
  quiet: boolean;
  /** The value as it reads now, effects included. Empty for `none` or an empty list. */
  text: string;
  /** The value when it is a number, and what effects add to it. */
  number?: number;
  modifier?: number;
  /** The stored value and how to edit it. No `input` means that it is computed. */
  answer: Answer;
  input?: Input;
  origin: "play" | "block" | "region" | "terrain" | "default";
  /** The region or terrain that it comes from. */
  inheritedFrom?: string;
  /** What the thing's own block says, when play has overridden that. */
  overridden?: string;
  /** Present when it holds a table or dice. */
  roll?: Action;
  problem?: Problem;
}

export interface ThingCard {
  thing: ThingRef;
  /** Plain text. Empty for a hex with no title. */
  title: string;
  /** A Markdown link to it. */
  link: string;
  /** Where its state is kept, or will be at the first write. */
  home: { path: string; exists: boolean };
  declaredAt?: Place;
  retired: boolean;
  /** Built-in stats first, then in the order declared. */
  stats: StatView[];
  effects: { name: string; secret: boolean; amounts: string; remaining?: string }[];
  /** From `card of KIND`. */
  extras: Placed[];
  /** Its `in pause` buttons, which are not among the extras. */
  pauseButtons: Placed[];
  /** For a party or the campaign. */
  clock?: { day: number; time: string; date: string; season: string };
  /** For a party. */
  party?: { at?: ThingRef; seemsAt?: ThingRef; members: ThingRef[]; route: ThingRef[] };
  /** For a hex. */
  hex?: {
    terrain?: ThingRef;
    regions: ThingRef[];
    paths: ThingRef[];
    neighbours: { direction: string; thing: ThingRef; link: string }[];
    parties: ThingRef[];
  };
  /** For a region or a path. */
  hexes?: ThingRef[];
}

export interface TableCard {
  title: string;
  /** "2d6", or "d8" for a list of total weight 8. */
  die: string;
  columns: string[];
  rows: { range: string; cells: string[]; chance?: Chance; state: "open" | "used" | "not-now" }[];
  roll: Action;
  problems: Problem[];
  warnings: Problem[];
  /** The edit is to the note at `path`. */
  reading?: TableInterpretation & { path: string };
}

export interface ScaleCard {
  title: string;
  columns: string[];
  rows: string[][];
}

export interface RuleCard {
  name: string;
  label: string;
  help?: string;
  parameters: string[];
  /** Present when it needs no arguments. */
  run?: Action;
  /** The rulebook whose rule of this name it replaces. */
  replaces?: string;
}
