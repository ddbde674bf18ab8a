import { countIn } from "../../common/collections";
import { fingerprint } from "../../common/fingerprint";
import { Random } from "../../dice/random";
import { Place, placeIn } from "../../language/problem";
import type { Site } from "../../language/runtime/machine";
import type { Answer, Pause } from "../outcome";
import { PASSED, Script } from "../script";
import { GivenAnswers } from "./given";
import { Purposes, subjectsIn } from "./purpose";

/** Thrown to stop a run at the point where it needs the GM. */
export class Paused {
  constructor(readonly pause: Pause) {}
}

/** Keys that hold a purpose begin with this. Those of format 1 do not. */
const BY_PURPOSE = "_";

/** A run from format 1 knows its dice and answers by statement and occurrence, and goes on that way to its end. */
const hasFormat1Keys = ({ faces, answers, drafts, paused }: Script): boolean =>
  [...Object.keys({ ...faces, ...answers, ...drafts }), paused?.at].some((key) => key && !key.startsWith(BY_PURPOSE));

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
  readonly purposes: Purposes;
  diverged: Place | undefined;
  private readonly format1Keys: boolean;
  private readonly counts = new Map<string, number>();

  constructor(readonly script: Script) {
    this.random = new Random(script.seed, script.draws);
    this.faces = new Map(Object.entries(script.faces));
    this.answers = new Map(Object.entries(script.answers));
    this.drafts = new Map(Object.entries(script.drafts));
    this.givenFaces = [...script.given.faces];
    this.given = new GivenAnswers(script.given.answers);
    this.purposes = new Purposes(new Map(script.formerNames));
    this.format1Keys = hasFormat1Keys(script);
  }

  /** The key of an ask or a pause at the point that the run has reached. A question may name the things it is about. */
  keyFor(site: Site, question = ""): string {
    return this.numbered(
      this.format1Keys ? site.id + subjectsIn(question) : BY_PURPOSE + this.purposes.of(site, question)
    );
  }

  /** Begins a throw, and returns what gives the key of each of its dice in turn. */
  dieKeys(site: Site): (sides: number | "F") => string {
    const thrown = this.format1Keys ? site.id : BY_PURPOSE + fingerprint(this.keyFor(site));
    return (sides) => this.numbered(`${thrown}d${sides}`);
  }

  /**
   * Whether the run goes on through a pause, having been there before or being told to skip. `news` is what the pause
   * is about. If an overrule or Back has changed that, it is another pause.
   */
  goesPast(key: string, news: string, skips: boolean): boolean {
    const { answers, script } = this;
    const passed = PASSED + fingerprint(this.purposes.gist(news));
    const before = answers.get(key);
    const redirected = !script.paused?.trail.length;
    const goesOn = skips || (before !== undefined && (!before || before === passed || !redirected));
    if (goesOn) answers.set(key, passed);
    else answers.delete(key);
    return goesOn;
  }

  private numbered(kind: string): string {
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
