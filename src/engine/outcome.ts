import type { FormFold } from "../language/runtime/machine";
import type { Place, Problem } from "../language/problem";
import type { Part, Script } from "./script";
import type { Shown } from "./views/view-models";

/** Names a thing in plain data. For a hex, the name is its number. */
export interface ThingRef {
  kind: string;
  name: string;
}

/** A value as frontmatter holds it. `null` is written as a bare `none`. */
export type Stored = string | number | boolean | null | Stored[];

/** What a GM types or picks. A multiple choice is a list. */
export type Answer = string | string[];

export interface Die {
  /** Names this die in a script, to retype or reroll it. */
  key: string;
  sides: number | "F";
  face: number;
}

export interface Roll {
  notation: string;
  label?: string;
  /** Markdown for who rolled, on a player's roll. */
  by?: string;
  dice: Die[];
  /** With its modifiers. */
  total: number;
}

export interface Line {
  /**
   * `dice` is a roll with a label or a roller, and `minor-dice` any other. Both stand before the line they led to.
   * `notice` is the engine's own remark, such as an effect ending.
   */
  tone: "say" | "phase" | "detail" | "remind" | "pause" | "notice" | "dice" | "minor-dice";
  /** Markdown. */
  text: string;
  secret: boolean;
  /** The party in whose play it happened. */
  party: string | null;
  /** What a lost party's players are told, where that differs. */
  believed?: string;
  roll?: Roll;
}

/** A line that is already in the journal, and what a later move has made of it for a lost party's players. */
export type Retold = [text: string, believed: string];

/** A note that a run writes stats to. */
export interface Home {
  thing: ThingRef;
  title: string;
  path: string;
  exists: boolean;
  /** The value for the `wildmarch` key, when the note does not have it yet. */
  stamp?: string;
}

export interface Change {
  /** The path of one of the outcome's homes. */
  path: string;
  thing: ThingRef;
  /** The stat's key: what a new frontmatter line is called, and the `nameKey` of an existing one. */
  key: string;
  /** What to write. `undefined` removes the key. */
  stored: Stored | undefined;
  /** For JSON: a thing or step is its name, a hex its number. */
  before: Stored;
  after: Stored;
  /** Markdown, for "food 5 → 3". */
  label: string;
  beforeText: string;
  afterText: string;
  /** Bookkeeping that a story folds away. */
  quiet: boolean;
}

export interface Choice {
  value: string;
  label: string;
}

/** How to offer a value for editing. Anything without a closer fit is typed as `text`. */
export type Input =
  | { is: "number"; min?: number; max?: number }
  | { is: "flag" }
  | { is: "text"; hint?: string; table?: true }
  | { is: "choice" | "choices"; choices: Choice[] };

export interface Question {
  key: string;
  /** The name after `ask`. */
  name: string;
  /** Markdown. */
  text: string;
  /** The last `phase` before it, when that began within this form. */
  heading?: string;
  input: Input;
  /**
   * The answer to offer: what the GM has typed, or else the default, or else the last answer given. A flag is "true" or
   * "false". Absent if there is none.
   */
  answer?: Answer;
  /** Why the answer that the GM has typed is not accepted. */
  fault?: string;
  shows: { label?: string; shown: Shown }[];
  /** Markdown. They do not stop the form from being sent. */
  warnings?: string[];
  /** The folded group that it is in. */
  fold?: FormFold;
}

export type Pause = { key: string } & (
  | {
      is: "form";
      questions: Question[];
      /** The rules refuse these answers, and this is why. */
      objection?: string;
    }
  /** A `pause` line, which is the outcome's last line. */
  | { is: "wait" }
  /** Real dice are wanted, for rolls that do not depend on each other. Only the script's `faces` are final. */
  | { is: "dice"; rolls: Roll[] }
);

/** What playing a script gave. None of it has been written yet. */
export type Outcome = {
  /** "Roll day", or the call as written. */
  label: string;
  /** The party that played, and its day when the run began. */
  party: string | null;
  day: number;
  /** That day's date in the campaign's calendar. */
  date: string;
  lines: Line[];
  /** The lines that are not in the journal yet. Changes, homes and moves also leave out the script's finished parts. */
  newLines: Line[];
  retold?: Retold[];
  /** Something that the run has read was changed while it waited at its last stop. */
  followsEdits?: boolean;
  /** The rules have changed, so the replay never came to the end of the finished part at this position. */
  stuckIn?: number;
  /** Empty unless done or paused. */
  changes: Change[];
  /** The homes of all that changed, was made or is appended to. */
  homes: Home[];
  /** Markdown to add to the end of a home, from stocking. */
  appended: { path: string; text: string }[];
  /** The hexes entered, in order, and the ones the party took them for. */
  moves: { party: string; hex: string; seeming?: string }[];
  /** Each answer under the name that `PlayOptions.lastAnswer` is asked for it. */
  answered: [memory: string, answer: Answer][];
  /** Plays this run again, or on from its pause. It is plain JSON. */
  script: Script;
  /** Where a replay left the path it took before, because the rules have changed. */
  diverged?: Place;
} /** With `resumes`, the rules want the party's run that waits at a pause to go on. */ & (
  | {
      status: "done";
      value: Stored;
      text: string;
      resumes?: true;
      /** About the tables that it rolled. */ warnings?: Problem[];
    }
  | { status: "paused"; pause: Pause; /** What was played since the last stop. */ part?: Part }
  /** `refused` is the rules' own `refuse`. `wrong-input` is an impossible face or answer, or a missing one. */
  | { status: "refused" | "failed" | "wrong-input"; problem: Problem }
);

/** A line as players may read it, or `undefined` if it is the GM's alone. */
export function playersText(line: Line, party: string): string | undefined {
  if (line.secret || line.party !== party || (line.roll && !line.roll.by)) return undefined;
  return line.believed ?? line.text;
}

/** The lines of one part of a run, as the later parts have reworded them. */
export function asRetold(lines: Line[], later: readonly { retold?: Retold[] }[]): Line[] {
  const words = new Map(later.flatMap(({ retold = [] }) => retold));
  return lines.map((line) => {
    const believed = line.secret ? undefined : words.get(line.text);
    return believed === undefined ? line : { ...line, believed: believed === line.text ? undefined : believed };
  });
}
