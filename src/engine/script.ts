import type { Answer, Pause, Stored, ThingRef } from "./outcome";

export type Action =
  /** `day` or `forage([[Brena]])`. `from` is the note it is written in, and `it` the thing on whose card. */
  | { is: "run"; source: string; from?: string; it?: ThingRef }
  /** Any expression, with dice and tables rolled. All of it is secret. */
  | { is: "roll"; source: string; from?: string; it?: ThingRef }
  /** A plain Markdown table, by its first line and its index among the tables that start there. */
  | { is: "roll-plain"; path: string; line: number; index?: number }
  /** Card edits. An answer of `null` resets the stat to what its block says. */
  | { is: "edit"; edits: { thing: ThingRef; stat: string; answer: Answer | null }[] }
  /** Runs a rule or rolls a table once for each hex, as `here`, and appends what it says to that hex's note. */
  | { is: "stock"; source: string; hexes: string[] };

/** What a thing's home held for a stat. `value` is absent when it held nothing. */
export interface StatReading {
  thing: ThingRef;
  stat: string;
  value?: Stored;
  edited?: boolean;
}

/** A stretch of a run, up to a stop, that is already in the notes. It holds what is needed to replay that stretch. */
export interface Part {
  /** The key of the stop, and how many of the script's `stops` came before it. */
  at: string;
  stops: number;
  /** How many writes it made, and a fingerprint of those and of its lines, by which a replay knows its end. */
  writes: number;
  sum: string;
  /** What it read, where that differs from what the parts before it read. An absent value is inherited. */
  readings: StatReading[];
  /** The things that there were, unless they were the same for the part before. */
  things?: ThingRef[];
  made: ThingRef[];
  /** The stats that it set, and that their homes had no key for. */
  added: StatReading[];
}

/**
 * A script is everything that a run depends on besides the notes: the action, a seed, and the dice and answers so far.
 * The same script and the same notes always give the same outcome. It is plain data, so the journal can store it and
 * another device can go on from it.
 *
 * Dice and answers are stored under what they are for (see `Purposes`), and not in the order they came. That keeps each
 * with its character and check when an earlier one changes.
 *
 * Make a script with `newScript`. To answer a form, go back or overrule a die, derive a new script with the functions
 * below and play that.
 */
export interface Script {
  action: Action;
  /** `null` is whoever is playing. */
  party: string | null;
  seed: number;
  /** How much of the seed's stream is spent. */
  draws: number;
  faces: Record<string, number>;
  answers: Record<string, Answer>;
  /** Answers in a form that is still open. */
  drafts: Record<string, Answer>;
  /** For each thing renamed since the run began: its name now, and the one that the keys were made from. */
  formerNames?: [now: string, former: string][];
  /** The keys that each pause so far settled, for going back. */
  stops: string[][];
  skipPauses: boolean;
  /** Faces and answers supplied ahead of time and not used yet. */
  given: { faces: number[]; answers: [name: string, values: string[]][] };
  parts: Part[];
  /** While paused: the point reached and the statements on the way there. Only format 1 has `readings`. */
  paused?: { at: string; readings: StatReading[]; trail: string[] };
  /** From format 1: what the GM changed during pauses. Each takes effect at `at`, and was `before` until then. */
  edits: (StatReading & { at: string; before?: Stored })[];
}

/** The draft of a real die that the generator is to roll. */
export const LEFT_BLANK = "";

/** The answer to a `pause` line begins with this, once the run has gone past it. */
export const PASSED = "\u2713";

export function newScript(action: Action, seed: number, extra: Partial<Pick<Script, "party" | "given">> = {}): Script {
  return {
    action,
    party: extra.party ?? null,
    seed,
    draws: 0,
    faces: {},
    answers: {},
    drafts: {},
    stops: [],
    skipPauses: false,
    given: extra.given ?? { faces: [], answers: [] },
    parts: [],
    edits: [],
  };
}

/**
 * Clears the recorded trail, so that replay does not warn of divergence after the GM has changed something on purpose.
 */
const redirected = (script: Script): Script =>
  script.paused ? { ...script, paused: { ...script.paused, trail: [] } } : script;

const without = <T>(record: Record<string, T>, keys: string[]): Record<string, T> =>
  Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));

/** Changes answers in an open form. Playing the result gives the form as it then stands. */
export const withDrafts = (script: Script, drafts: Record<string, Answer>): Script => ({
  ...script,
  drafts: { ...script.drafts, ...drafts },
});

/** Accepts a pause as it is shown: the form's answers, the offered faces, or a plain Continue. */
export function continueScript(script: Script, pause: Pause): Script {
  if (pause.is === "dice") {
    // Only the first roll has been drawn. The others are drawn in their turn, so that a seed gives the same run.
    const [first, ...others] = pause.rolls;
    const offered = Object.fromEntries(first.dice.map((die) => [die.key, die.face]));
    const blank = Object.fromEntries(others.flatMap(({ dice }) => dice.map((die) => [die.key, LEFT_BLANK])));
    return withDrafts({ ...script, faces: { ...offered, ...script.faces } }, blank);
  }
  const settled: [string, Answer][] =
    pause.is === "wait"
      ? [[pause.key, ""]]
      : pause.questions.flatMap(({ key, answer }) => (answer === undefined ? [] : [[key, answer]]));
  const keys = settled.map(([key]) => key);
  return {
    ...script,
    answers: { ...script.answers, ...Object.fromEntries(settled) },
    drafts: without(script.drafts, keys),
    stops: keys.length ? [...script.stops, keys] : script.stops,
  };
}

/** Reopens the last form or pause, with its answers still filled in. Dice that were rolled keep their faces. */
export function stepBack(script: Script): Script {
  const keys = script.stops[script.stops.length - 1] ?? [];
  const reopened = Object.fromEntries(keys.map((key) => [key, script.answers[key]]));
  const answered = Object.keys(script.answers);
  const skippedSince = answered
    .slice(answered.indexOf(keys[0]) + 1)
    .filter((key) => String(script.answers[key]).startsWith(PASSED));
  return redirected({
    ...withDrafts(script, reopened),
    answers: without(script.answers, [...keys, ...skippedSince]),
    stops: script.stops.slice(0, -1),
    skipPauses: false,
  });
}

/** An overrule ends a Skip. The pauses already passed stay passed, and any new one stops the run. */
export const withFaces = (script: Script, faces: Record<string, number>): Script =>
  redirected({ ...script, skipPauses: false, faces: { ...script.faces, ...faces } });

export const rerolled = (script: Script, keys: string[]): Script =>
  redirected({ ...script, skipPauses: false, faces: without(script.faces, keys) });

/** Keeps a renamed thing's dice and answers with it. */
export function withFormerName(script: Script, name: string, was: string): Script {
  if (name === was) return script;
  const names = new Map(script.formerNames);
  names.set(name, names.get(was) ?? was);
  return { ...script, formerNames: [...names] };
}

export const skippingPauses = (script: Script): Script => ({ ...script, skipPauses: true });

/** The script as it was when it had this many finished parts, at the stop that ended the last of them. */
export function rewoundTo(script: Script, parts: number): Script {
  let rewound = { ...script, parts: script.parts.slice(0, parts), skipPauses: false };
  while (rewound.stops.length > script.parts[parts - 1].stops) rewound = stepBack(rewound);
  return rewound;
}
