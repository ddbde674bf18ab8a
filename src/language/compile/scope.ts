import type { Fix, Name, Span } from "../../../grammar/syntax";
import { countIn } from "../../common/collections";
import { fingerprint } from "../../common/fingerprint";
import type { Type } from "../data/types";
import { isBuiltIn } from "../notes/note-source";
import type { Local, Meaning } from "../observer";
import { attempt, fail, Place, placeIn, Problem, warningAt } from "../problem";
import type { Program } from "../program";
import type { Site } from "../runtime/machine";
import { CodeFacts } from "../runtime/tracer";

/**
 * A scope is what the compiler knows while it works through one rule, hook, table row or line: the local names that
 * are visible, their types, and the problems found so far. Each local gets a numbered slot in the rule's frame, so
 * compiled code does not look locals up by name. A scope is used only while compiling, and holds no values.
 *
 * Make one for each piece of code that runs with a frame of its own, and pass it to whatever compiles a part of that
 * code. Compile an indented body inside `nested`, so that its locals end with it.
 */
export class Scope {
  readonly problems: Problem[] = [];
  /** Lines that can run, but are most likely not what was meant. */
  readonly warnings: Problem[] = [];
  /** The slots that a frame needs. */
  size = 1;
  /**
   * Counts the code compiled so far that may roll, ask, say or set. Compare it before and after compiling an expression
   * to see whether that expression has side effects.
   */
  sideEffects = 0;
  /** Grows with every expression and statement, as a measure of the work to run them. */
  cost = 0;
  loops = 0;
  returns: Type | undefined;
  /** Names of locals that have gone out of scope, kept to explain why such a name is now unknown. */
  readonly ended = new Set<string>();
  /** Those of the line being checked, or of the whole declaration between lines. */
  facts: CodeFacts;
  private locals: Local[] = [];
  private outer = 0;
  private line = "";
  private readonly sites = new Map<string, number>();
  private readonly lines = new Map<string, number>();

  /** `owner` names the declaration, for the ids of its sites. */
  constructor(readonly program: Program, readonly path: string, private readonly owner: string) {
    this.facts = new CodeFacts(owner, 0);
  }

  place(span: Span): Place {
    return placeIn(this.path, span);
  }

  fail(span: Span, message: string, fixes?: Fix[]): never {
    return fail(this.place(span), message, fixes);
  }

  warn(span: Span, message: string, fixes?: Fix[]): void {
    if (!isBuiltIn(this.path)) this.warnings.push(warningAt(this.place(span), message, fixes));
  }

  /** Records any error from `work` and returns `instead`, so that one check can report every error in a rule. */
  guarded<T>(work: () => T, instead: T): T {
    return attempt(work, (problem) => {
      this.problems.push(problem);
      return instead;
    });
  }

  startLine(source: string, span: Span): void {
    this.line = source;
    this.cost++;
    this.program.observer?.locals?.(
      this.place(span),
      this.locals.filter(({ name }) => name)
    );
  }

  /** Gathers the facts of one line while `work` checks it. */
  withFacts<T>(source: string, work: () => T): [T, CodeFacts] {
    const outer = this.facts;
    const facts = (this.facts = new CodeFacts(`${source}\n${countIn(this.lines, source)}`, this.size));
    try {
      return [work(), facts];
    } finally {
      outer.include(facts);
      this.facts = outer;
    }
  }

  /** A site's id comes from the words of its line, so that it outlasts edits above it. */
  site(span: Span): Site {
    const nth = countIn(this.sites, this.line) - 1;
    this.sideEffects++;
    const { line, column, end } = span;
    return { path: this.path, line, column, end, id: fingerprint(`${this.owner}\n${this.line}\n${nth}`) };
  }

  declare({ text, key, span }: Name, type: Type, slot = this.size++, written = true): Local {
    const local = { name: text, key, type, slot, place: this.place(span) };
    this.locals.push(local);
    if (written) this.mention(span, { is: "local", local }, type);
    return local;
  }

  declareIt(type: Type, span: Span, slot?: number): number {
    return this.declare({ text: "it", key: "it", span }, type, slot, false).slot;
  }

  /** Looks a local up, and counts it as read by this line. */
  local(key: string): Local | undefined {
    const local = this.find(key);
    if (local) this.facts.reads.add(local.slot);
    return local;
  }

  slotOf(key: string): number | undefined {
    return this.find(key)?.slot;
  }

  private find(key: string): Local | undefined {
    for (let at = this.locals.length - 1; at >= 0; at--) if (this.locals[at].key === key) return this.locals[at];
    return undefined;
  }

  /** Whether a local of this name was made outside the lines being checked. */
  isOuter(key: string): boolean {
    const local = this.find(key);
    return local !== undefined && this.locals.indexOf(local) < this.outer;
  }

  localNames(): string[] {
    return this.locals.flatMap(({ name }) => name || []);
  }

  /** Locals declared in `work` end with it. */
  nested<T>(work: () => T): T {
    const { length } = this.locals;
    const outer = this.outer;
    this.outer = length;
    try {
      return work();
    } finally {
      this.outer = outer;
      for (const { key } of this.locals.splice(length)) this.ended.add(key);
    }
  }

  mention(span: Span, meaning: Meaning, type: Type): void {
    this.program.observer?.mention(this.place(span), meaning, type);
  }
}
