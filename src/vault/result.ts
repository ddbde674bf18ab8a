import type { Change, Line, Outcome } from "../engine/outcome";
import type { Script } from "../engine/script";
import type { Problem } from "../language/problem";

/** Names a campaign without holding it. */
export interface CampaignRef {
  /** With its closing slash, or empty for the top of the vault. */
  readonly folder: string;
}

/** A run as the journal remembers it. */
export interface Run {
  id: string;
  /** Counts up within a campaign. */
  number: number;
  /** `text` is a plain edit of notes, such as painting the map. */
  kind: Script["action"]["is"] | "text";
  label: string;
  party: string | null;
  day: number;
  /** In the campaign's calendar. */
  date: string;
  /** When it was played, in ISO 8601. */
  played: string;
  /** The journal note that tells it. */
  path: string;
  /** `writing` and `undoing` were cut short, and the next run or undo finishes them. */
  state: "writing" | "done" | "undoing" | "undone";
  /** It has stopped on its way, and this is what it has done so far. */
  waiting?: true;
  lines: Line[];
  /** Of one part of a run: the lines of its earlier parts that it reworded for the players. */
  retold?: Outcome["retold"];
  /** Of one part of a run: which run. */
  part?: { of: string };
  /** Of a long list, `before` and `after` hold only the items that went and came. */
  changes: Change[];
  moves: Outcome["moves"];
  /** Present when the run can be amended. */
  script?: Script;
  /** It was played by Wildmarch 0.1, whatever format its record has now. */
  fromFormat1?: true;
}

/** A run that waits for the GM. Its outcome is a failure while the rules or notes do not let it replay. */
export interface OpenRun {
  id: string;
  outcome: Outcome;
  /** What it has written to the notes so far. */
  run?: Run;
  /** The runs that have been played since it last wrote, oldest first. */
  meanwhile: Run[];
  /** An earlier Wildmarch paused it, and its rolls have changed since, so it has gone back to its start. */
  restarted?: boolean;
}

export const RESTARTED =
  "An earlier Wildmarch paused this run, and its rolls have changed since, so it starts again. None of it had been written.";

/** What the GM has said, when asked. Doing the same again with these goes ahead. */
export interface Decisions {
  /** Where the GM has since changed what is to be written, keep that change and do the rest. */
  keepEdits?: boolean;
  confirmed?: boolean;
  /** For an overrule: the rules that were run in later pauses are not run again. */
  dropInner?: boolean;
  /** Of the runs that two devices played of one day, the id of the one to keep. */
  stands?: string;
}

/** Nothing has been written, and the GM is to choose. */
export interface RunQuestion {
  status: "question";
  title: string;
  message: string;
  choices: { label: string; decisions: Decisions }[];
}

/** Every `message` is ready to show. */
export type ResultStatus =
  | { status: "done"; /** Absent when there was nothing to write. */ run?: Run; outcome?: Outcome }
  | { status: "paused"; open: OpenRun }
  | { status: "refused" | "failed" | "wrong-input"; message: string; problem: Problem }
  /** The GM has since changed what this would write. Ask again with `keepEdits` to leave that and do the rest. */
  | { status: "conflict"; message: string; conflicts: Problem[] }
  /** A home does not match the journal. Restore it, or ask again with `keepEdits` to accept it as it is. */
  | { status: "mismatch"; message: string }
  | RunQuestion
  /** There is nothing to undo, redo or go on with. */
  | { status: "nothing"; message: string }
  /** A file could not be read or written. */
  | { status: "interrupted"; message: string };

/** `notices` tell what else was done, such as finishing an interrupted run. */
export type Result = ResultStatus & { notices: string[] };

/** A plain edit of one note. */
export interface TextEdit {
  path: string;
  /** Gets the text on disk now, or `undefined` for no note. Returning the same, or `undefined`, leaves it be. */
  change(text: string | undefined): string | undefined;
}
