import { cached } from "../../common/collections";
import { Thing } from "../../language/data/values";
import type { Stat } from "../../language/model/kinds";
import type { Rule } from "../../language/model/rules";
import type { Frame } from "../../language/runtime/machine";
import type { Activity, CodeFacts, Loop, Tracer } from "../../language/runtime/tracer";

/** Thrown where nothing more can be known for sure about a run. */
export class NothingCertain {}

interface Level {
  activity: Activity;
  /** It has used something that depends on unknown dice. */
  uncertain: boolean;
  /** The loops within it that had an uncertain turn. Their later turns do not depend on that, and all else does. */
  uncertainLoops?: Set<Loop>;
}

type StatsSet = CodeFacts["setsStats"];

/** The stats that code may set, also through the rules that it calls. It is `undefined` if the code may do anything. */
function statsSetBy(facts: CodeFacts, known: Map<Rule, StatsSet | undefined>): StatsSet | undefined {
  if (facts.unlisted) return undefined;
  const stats = [...facts.setsStats];
  for (const { rule, args } of facts.calls) {
    if (!known.has(rule)) {
      // A rule that calls itself meets this entry, and so may do anything.
      known.set(rule, undefined);
      if (!rule.before && !rule.after) known.set(rule, statsSetBy(rule.compiled().facts, known));
    }
    const inner = known.get(rule);
    if (!inner) return undefined;
    for (const { key, owner } of inner) stats.push({ key, owner: owner === undefined ? undefined : args[owner - 1] });
  }
  const isFixed = (slot: number): boolean => !facts.setsLocals.has(slot);
  const fixed = stats.map(({ key, owner }) => ({ key, owner: owner && isFixed(owner) ? owner : undefined }));
  return [...new Map(fixed.map((stat) => [`${stat.owner} ${stat.key}`, stat])).values()];
}

/**
 * Follows a run past dice whose faces are not known yet, and tells which parts of it would be the same however they
 * fell. Once a line has used an unknown value, all that it might have set is unknown too, in branches not taken as
 * well. So it may call a certain thing uncertain, and never the reverse.
 */
export class Uncertainty implements Tracer {
  private readonly levels: Level[] = [];
  private readonly locals = new Map<Frame, Set<number>>();
  /** By key: the things whose stat is unknown. `undefined` among them stands for every thing. */
  private readonly stats = new Map<string, Set<Thing | undefined>>();
  private readonly rules = new Map<Rule, StatsSet | undefined>();

  /** Whether the run would be here, with the same values, whatever the unknown dice show. */
  get isCertain(): boolean {
    return !this.levels.some((level, at) => this.isUncertain(level, this.levels[at + 1]?.activity));
  }

  get isInLoop(): boolean {
    return this.levels.some(({ activity }) => activity.is === "turn");
  }

  /** The code that is running has just been given a value that depends on unknown dice. */
  usedUnknown(): void {
    const level: Level | undefined = this.levels[this.levels.length - 1];
    if (level) level.uncertain = true;
  }

  read(thing: Thing, { key }: Stat): void {
    const things = this.stats.get(key);
    if (things?.has(thing) || things?.has(undefined)) this.usedUnknown();
  }

  enter(activity: Activity): void {
    if (activity.is === "call") this.locals.delete(activity.frame);
    this.levels.push({ activity, uncertain: false });
  }

  leave(): void {
    const level = this.levels[this.levels.length - 1];
    const { activity } = level;
    const uncertain = this.isUncertain(level);
    const certain = this.isCertain;
    this.levels.pop();
    if (activity.is === "line") {
      if (!certain) this.mayHaveRun(activity);
      else this.forgetOwnLocals(activity);
    } else if (activity.is === "turn" && activity.loop.visitsAll) {
      if (uncertain) this.leftUncertainTurn(activity.loop);
    } else if (uncertain || (activity.is === "call" && this.changedArguments(activity))) this.usedUnknown();
  }

  private isUncertain({ activity, uncertain, uncertainLoops }: Level, inner?: Activity): boolean {
    if (uncertain) return true;
    if (uncertainLoops && [...uncertainLoops].some((loop) => inner?.is !== "turn" || inner.loop !== loop)) return true;
    if (activity.is !== "line") return false;
    const unknown = this.locals.get(activity.frame);
    return unknown !== undefined && [...activity.facts.reads].some((slot) => unknown.has(slot));
  }

  /** A hook can hand its parameters on to the rule. */
  private changedArguments({ frame, parameters }: Extract<Activity, { is: "call" }>): boolean {
    return [...(this.locals.get(frame) ?? [])].some((slot) => slot <= parameters);
  }

  /** A certain `let` replaces what an earlier turn left in its slot. */
  private forgetOwnLocals({ facts, frame }: Extract<Activity, { is: "line" }>): void {
    if (facts.declares !== undefined) this.locals.get(frame)?.delete(facts.declares);
  }

  private leftUncertainTurn(loop: Loop): void {
    const outer: Level | undefined = this.levels[this.levels.length - 1];
    if (outer) (outer.uncertainLoops ??= new Set()).add(loop);
    const code = this.innermost(({ is }) => is === "line" || is === "call")?.activity;
    if (!code || !("facts" in code)) throw new NothingCertain();
    this.mayHaveSetStats(code.facts, code.frame);
  }

  private mayHaveRun({ facts, frame }: Extract<Activity, { is: "line" }>): void {
    this.mayHaveSetStats(facts, frame);
    for (const slot of facts.setsLocals) cached(this.locals, frame, () => new Set<number>()).add(slot);
    const cutShort = [
      facts.stops && this.innermost((activity) => activity.is === "line" && activity.facts.isLoop),
      facts.returns && this.innermost(({ is }) => is === "call"),
    ];
    for (const level of cutShort) if (level) level.uncertain = true;
  }

  private mayHaveSetStats(facts: CodeFacts, frame: Frame): void {
    const stats = statsSetBy(facts, this.rules);
    if (!stats) throw new NothingCertain();
    for (const { key, owner } of stats) {
      const isKnown = owner !== undefined && owner < facts.firstOwnSlot && !this.locals.get(frame)?.has(owner);
      const thing = isKnown ? frame[owner] : undefined;
      cached(this.stats, key, () => new Set<Thing | undefined>()).add(thing instanceof Thing ? thing : undefined);
    }
  }

  private innermost(test: (activity: Activity) => boolean): Level | undefined {
    return this.levels.filter(({ activity }) => test(activity)).pop();
  }
}
