import { countIn } from "../../common/collections";
import { Random } from "../../dice/random";
import { Place, placeIn } from "../../language/problem";
import type { Site } from "../../language/runtime/machine";
import type { Answer, Pause } from "../outcome";
import type { Script } from "../script";
import { GivenAnswers } from "./given";

/** Thrown to stop a run at the point where it needs the GM. */
export class Paused {
  constructor(readonly pause: Pause) {}
}

/** Reads a script during one replay, and collects the faces and answers that the replay adds. */
export class ScriptCursor {
  readonly random: Random;
  readonly faces: Map<string, number>;
  readonly answers: Map<string, Answer>;
  readonly drafts: Map<string, Answer>;
  readonly givenFaces: number[];
  readonly given: GivenAnswers;
  /** The statements that rolled or stopped, in order. */
  readonly trail: string[] = [];
  diverged: Place | undefined;
  private readonly counts = new Map<string, number>();

  constructor(readonly script: Script) {
    this.random = new Random(script.seed, script.draws);
    this.faces = new Map(Object.entries(script.faces));
    this.answers = new Map(Object.entries(script.answers));
    this.drafts = new Map(Object.entries(script.drafts));
    this.givenFaces = [...script.given.faces];
    this.given = new GivenAnswers(script.given.answers);
  }

  /** Numbers the occurrences of a key, so that each pass through a loop gets a key of its own. */
  keyFor(kind: string): string {
    const nth = countIn(this.counts, kind) - 1;
    return nth ? `${kind}.${nth}` : kind;
  }

  passes(site: Site): void {
    const before = this.script.paused?.trail[this.trail.length];
    if (before !== undefined && before !== site.id) this.diverged ??= placeIn(site.path, site);
    this.trail.push(site.id);
  }

  toScript(): Script {
    const { paused: _, ...script } = this.script;
    return {
      ...script,
      draws: this.random.draws,
      faces: Object.fromEntries(this.faces),
      answers: Object.fromEntries(this.answers),
      drafts: Object.fromEntries([...this.drafts].filter(([key]) => !this.faces.has(key))),
      given: { faces: this.givenFaces, answers: this.given.remaining() },
    };
  }
}
