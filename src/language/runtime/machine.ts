import type { DiceTerm } from "../../dice/dice";
import type { Type } from "../data/types";
import type { Effect, List, Pool, Thing, Value } from "../data/values";
import type { Kind, Stat } from "../model/kinds";
import type { Table } from "../model/tables";
import type { Place } from "../problem";
import type { Program } from "../program";
import type { Tracer } from "./tracer";

/** A rule's locals by slot. Slot 0 holds what it returns. */
export type Frame = Value[];

export const newFrame = (size: number): Frame => new Array(size).fill(null);

export type Evaluate<T = Value> = (machine: Machine, frame: Frame) => T;

export const GO_ON = 0;
export const STOP = 1;
export const RETURN = 2;

export type Perform = Evaluate<typeof GO_ON | typeof STOP | typeof RETURN>;

/** A statement that rolls, asks, says or sets. Its `id` outlasts edits to other lines. */
export interface Site extends Place {
  id: string;
}

/** `sum` says that the roll's total is its dice and a modifier. */
export interface RollSite extends Site {
  sum: boolean;
}

/** Compiled prose: fixed text, with code in braces (its holes) between the pieces. */
export interface Template {
  text: Evaluate<string>;
  /** Performs the side effects of the holes without building any text. Absent if they have none. */
  perform?: Evaluate<void>;
  /** An `inert` hole neither rolls nor changes anything, so it can be read twice. */
  parts: (string | { text: Evaluate<string>; inert: boolean })[];
}

export interface Asking {
  site: Site;
  name: string;
  type: Type;
  slot: number;
  question: Template;
  min?: Evaluate<number>;
  max?: Evaluate<number>;
  /** Its bounds depend on other answers. When they move, its answer is clamped instead of rejected. */
  follows: boolean;
  from?: Evaluate<List>;
  initial?: Evaluate;
  shows: Showing[];
  /** Puts an answer in the stat that is asked for, so that the `shows` can follow it. */
  store?(machine: Machine, frame: Frame, answer: Value): void;
}

/** A group of a form's questions that is folded away. */
export interface FormFold {
  key: string;
  /** Markdown. */
  label: string;
  /** The rules want it unfolded. */
  open: boolean;
}

export interface Showing {
  place: Place;
  view: "value" | "odds";
  type: Type;
  /** For odds, dice are left unrolled where the subject is no more than dice. */
  value: Evaluate;
  label?: Template;
  when?: Evaluate<boolean | null>;
}

/** The source of every random number in a run. */
export interface DiceSource {
  roll(pool: Pool, site: Site): number;
  faces(term: DiceTerm, site: Site): number[];
  /** A number from 1 to `count`. */
  choose(count: number, site: Site): number;
  /** Rolls `pool` again until `accepts` takes the total. The caller makes sure that some total is accepted. */
  rollUntil(pool: Pool, accepts: (total: number) => boolean, site: Site): number;
}

/** Keeps the story of a run. A forecast has none, and so builds no text. */
export interface StorySink {
  say(
    tone: "say" | "phase" | "detail" | "remind" | "pause",
    prose: Template,
    site: Site,
    frame: Frame,
    mark?: number
  ): void;
  /**
   * Marks the present position in the story. Passing it to `say` inserts the line there, so that a table's row comes
   * before the lines that its statements add.
   */
  mark(): number;
  /** Dice rolled between `open` and `close` are one roll. */
  open(): void;
  close(total: number, site: RollSite, label?: string, by?: Value, table?: string): void;
  /** Shows a row while its statements run, in case they stop to ask. Returns a function that removes it again. */
  showRow(text: string): () => void;
  /** Adds a line from the engine itself, such as an effect ending. */
  notice(text: string, secret?: boolean): void;
}

export interface Calendar {
  date: string;
  month: Value;
  season: Value;
  year: number | null;
}

/** What compiled rules run on. The engine provides it. */
export interface Machine {
  readonly program: Program;
  readonly playing: Thing | undefined;
  /** The things that this run has made. */
  readonly made: readonly Thing[];
  readonly diceSource: DiceSource;
  readonly storySink: StorySink | undefined;
  readonly tracer: Tracer | undefined;
  /** Above 0 inside `secret`. */
  readonly secrecy: number;
  /** Each table that has been rolled or had its odds worked out. */
  readonly tablesUsed: Set<Table>;

  /** Counts work against the run's limit. */
  spend(steps: number, place: Place): void;
  /** Call `enter` before a rule's body and `leave` after it, to limit how deep calls go. */
  enter(steps: number, place: Place): void;
  leave(): void;

  party(place: Place): Thing;
  here(place: Place): Thing | null;
  /** A stat without its effects. */
  read(thing: Thing, stat: Stat): Value;
  readWithEffects(thing: Thing, stat: Stat): Value;
  /** What `readWithEffects` would give for the stat in this slot, or undefined if that takes any work to find. */
  quickRead(thing: Thing, slot: number): Value | undefined;
  write(thing: Thing, stat: Stat, value: Value, site: Site): void;
  all(kind: Kind, place: Place): Thing[];
  regionsOf(hex: Thing): Thing[];
  pathsOf(hex: Thing): Thing[];
  effectsOn(thing: Thing): readonly Effect[];
  /** Seconds from the start of day 1, on the clock that the thing follows. */
  clockOf(thing: Thing): number;
  /** The furthest day that any party has reached. */
  furthestDay(): number;
  calendar(day: number): Calendar;

  ask(asking: Asking, frame: Frame): Value;
  /** Asks made during the work are folded under this label, unless `open`. */
  folding<T>(fold: () => FormFold, work: () => T): T;
  /** The text is worked out only if a form is open to show it. */
  warn(text: () => string): void;
  /** The stats of the thing that the work sets. */
  statsSetBy(thing: Thing, work: () => void): Set<Stat>;
  /** With `always`, it waits even where pauses are skipped. */
  pause(site: Site, always?: boolean): void;
  resume(): void;
  refuse(message: string, site: Site): never;
  pass(seconds: number, site: Site): void;
  move(party: Thing, to: Thing, seeming: Thing | null, site: Site): void;
  addEffect(thing: Thing, effect: Effect, site: Site): void;
  endEffect(thing: Thing, name: string, site: Site): void;
  create(kind: Kind, title: string, site: Site): Thing;
  retire(thing: Thing, site: Site): void;
  asParty<T>(party: Thing, work: () => T): T;
  secretly<T>(work: () => T): T;
  /** Runs the hooks on an event. They may change `args`. */
  fire(event: string, args: Value[], place: Place): void;
  /** The exact chance that `test` comes out true. It leaves no trace. */
  chance(test: () => boolean, place: Place): number;
}
