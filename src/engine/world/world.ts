import { LIMITS } from "../../../grammar/limits";
import { joined } from "../../common/wording";
import { NUMBER } from "../../language/data/types";
import { Effect, EFFECTS_SLOT, EMPTY, List, Thing, Value } from "../../language/data/values";
import type { Kind, Stat } from "../../language/model/kinds";
import type { Rule } from "../../language/model/rules";
import { attempt, fail, Failure, orElse, Place, problemAt } from "../../language/problem";
import { callRule } from "../../language/runtime/invoke";
import type {
  Asking,
  Calendar,
  FormFold,
  Frame,
  DiceSource,
  Machine,
  Site,
  StorySink,
} from "../../language/runtime/machine";
import type { Tracer } from "../../language/runtime/tracer";
import { asWritten, failUnknown } from "../../language/suggest";
import { exactChance } from "../odds/enumerate";
import type { ThingRef } from "../outcome";
import { wrongInput } from "../run/wrong-input";
import { CalendarCache, clockOf, furthestDay } from "./clock";
import { addEffect, bearersIn, effectsOn, endEffect, modifierOf } from "./effects";
import { fire } from "./hooks";
import { move } from "./move";
import { pass } from "./pass";
import { allHexes, create, retire } from "./population";
import { State, Watcher } from "./state";
import { InputHandler, needClick, NO_INPUT, NO_DICE, NO_STORY } from "./read-only";
import { bounded, storable } from "./storable";

const STEPS_PER_ASK = 50;

/** The rules' own `refuse`. */
export class Refusal extends Failure {}

/** How rules are run: where their dice and answers come from, who hears the story, and whether they may set stats. */
export interface Mode {
  readonly diceSource: DiceSource;
  /** A forecast has none, and so builds no text. */
  readonly storySink: StorySink | undefined;
  readonly inputHandler: InputHandler;
  readonly readOnly: boolean;
  readonly tracer?: Tracer;
  /** Told of every stat that is read, including reads made inside other modes. */
  readonly watcher?: Watcher;
}

export const READ_ONLY: Mode = { diceSource: NO_DICE, storySink: NO_STORY, inputHandler: NO_INPUT, readOnly: true };

/**
 * A campaign with a party playing, for rules to run on. It starts out read-only: nothing can roll, ask or set.
 * The mode, the party, secrecy and `here` each change only for the length of a piece of work, and are put back
 * however that work ends.
 */
export class World extends State implements Machine {
  /** Work done so far, against the limit. Whoever starts a new piece of work may count from 0 again. */
  steps = 0;
  /** That of the mode. It is a field because every line of a forecast looks at it. */
  tracer: Tracer | undefined = undefined;
  readonly tablesUsed: Machine["tablesUsed"] = new Set();
  private currentMode = READ_ONLY;
  private currentParty: Thing | undefined = undefined;
  private secrets = 0;
  private depth = 0;
  private spot: Thing | undefined = undefined;
  private knownBearers: Thing[] | undefined = undefined;
  private readonly calendarCache = new CalendarCache(this);

  get mode(): Mode {
    return this.currentMode;
  }

  get diceSource(): DiceSource {
    return this.currentMode.diceSource;
  }

  get storySink(): StorySink | undefined {
    return this.currentMode.storySink;
  }

  get playing(): Thing | undefined {
    return this.currentParty;
  }

  get secrecy(): number {
    return this.secrets;
  }

  /** Sets who plays: the party named, else the campaign's choice, else its only party. */
  choosePlaying(name: string | null | undefined, place: Place): void {
    const { things, kinds } = this.program;
    const parties = this.inPlay(kinds.party);
    const titles = parties.map(({ title }) => title);
    if (name) {
      const otherwise = titles.length ? `The parties are ${joined(titles)}.` : "";
      const how = { otherwise, written: asWritten, fixable: false };
      this.currentParty =
        this.find(kinds.party, name) ?? failUnknown(place, `There is no party "${name}".`, name, titles, how);
    } else {
      const chosen = orElse(() => this.read(things.campaign, this.stats.playing), null);
      this.currentParty = parties.find((party) => party === chosen) ?? (parties.length === 1 ? parties[0] : undefined);
    }
  }

  /** As `choosePlaying`, for a name that someone typed. */
  chooseOrRefuse(name: string | null | undefined, place: Place): void {
    attempt(
      () => this.choosePlaying(name, place),
      ({ message }) => wrongInput(place, message)
    );
  }

  thing({ kind, name }: ThingRef): Thing | undefined {
    const found = this.program.kinds.find(kind);
    return found && this.find(found, name);
  }

  requiredThing(ref: ThingRef, place: Place): Thing {
    return this.thing(ref) ?? fail(place, `There is no ${ref.kind} ${ref.name}.`);
  }

  /** Does the work in this mode, and keeps its changes. */
  inMode<T>(mode: Mode, work: () => T): T {
    const { currentMode, watcher, depth } = this;
    this.currentMode = mode;
    this.tracer = mode.tracer;
    this.watcher = mode.watcher ?? watcher;
    try {
      return work();
    } finally {
      this.currentMode = currentMode;
      this.tracer = currentMode.tracer;
      this.watcher = watcher;
      this.depth = depth;
    }
  }

  /** Runs `work` in this mode, and then rolls back all of its changes. */
  withRollback<T>(mode: Mode, work: () => T): T {
    const { length } = this.trail;
    try {
      return this.inMode(mode, work);
    } finally {
      this.rewind(length);
    }
  }

  /** Does the work, and takes back its changes if it throws. */
  allOrNothing(work: (world: World) => void): void {
    const { depth } = this;
    const { length } = this.trail;
    try {
      work(this);
    } catch (error) {
      this.rewind(length);
      this.depth = depth;
      throw error;
    }
  }

  /** Takes back every change, in the middle of a rule. */
  reset(): void {
    this.rewind();
    this.knownBearers = undefined;
  }

  asParty<T>(party: Thing, work: () => T): T {
    const { currentParty } = this;
    this.currentParty = party;
    try {
      return work();
    } finally {
      this.currentParty = currentParty;
    }
  }

  secretly<T>(work: () => T): T {
    this.secrets++;
    try {
      return work();
    } finally {
      this.secrets--;
    }
  }

  /** Does the work with `here` meaning this hex, wherever the party is. */
  atHex<T>(hex: Thing, work: () => T): T {
    const { spot } = this;
    this.spot = hex;
    try {
      return work();
    } finally {
      this.spot = spot;
    }
  }

  /** The things that may have effects on them. */
  bearers(): Thing[] {
    return (this.knownBearers ??= bearersIn(this));
  }

  /** Calls a rule from outside any other, with a full allowance of steps. */
  call(rule: Rule, args: List, place: Place): Value {
    this.steps = this.depth = 0;
    return callRule(this, rule, args, place);
  }

  spend(steps: number, place: Place): void {
    if ((this.steps += steps) > LIMITS.runSteps) this.exhausted(place);
  }

  enter(steps: number, place: Place): void {
    if ((this.steps += steps) > LIMITS.runSteps || ++this.depth > LIMITS.callDepth) this.exhausted(place);
  }

  leave(): void {
    this.depth--;
  }

  party(place: Place): Thing {
    return this.playing ?? this.nobodyPlaying(place);
  }

  here(place: Place): Thing | null {
    return this.spot ?? (this.read(this.party(place), this.stats.at) as Thing | null);
  }

  readWithEffects(thing: Thing, stat: Stat): Value {
    const value = this.read(thing, stat);
    // A watcher must hear that the effects were read, even when there are none.
    const modified = this.watcher === undefined ? this.mayBeModified(thing, value) : typeof value === "number";
    return modified ? (value as number) + modifierOf(this, thing, stat) : value;
  }

  quickRead(thing: Thing, slot: number): Value | undefined {
    const value = this.watcher === undefined ? this.store.peek(thing, slot) : undefined;
    return typeof value === "symbol" || this.mayBeModified(thing, value) ? undefined : value;
  }

  write(thing: Thing, stat: Stat, value: Value, site: Site): void {
    if (this.currentMode.readOnly) needClick();
    const usual = typeof value === "number" && stat.type === NUMBER && !stat.builtIn;
    this.put(thing, stat, usual ? bounded(stat, value, site) : storable(this, stat, value, site), site);
  }

  all(kind: Kind, place: Place): Thing[] {
    const all = kind === this.program.kinds.hex ? allHexes(this, place) : this.inPlay(kind);
    this.spend(all.length >> 3, place);
    return all;
  }

  effectsOn(thing: Thing): readonly Effect[] {
    return effectsOn(this, thing);
  }

  clockOf(thing: Thing): number {
    return clockOf(this, thing);
  }

  furthestDay(): number {
    return furthestDay(this);
  }

  calendar(day: number): Calendar {
    return this.calendarCache.on(day);
  }

  ask(asking: Asking, frame: Frame): Value {
    this.spend(STEPS_PER_ASK, asking.site);
    return this.currentMode.inputHandler.ask(this, asking, frame);
  }

  folding<T>(fold: () => FormFold, work: () => T): T {
    const { inputHandler } = this.currentMode;
    return inputHandler.folding ? inputHandler.folding(fold(), work) : work();
  }

  warn(text: () => string): void {
    this.currentMode.inputHandler.warn?.(text);
  }

  statsSetBy(thing: Thing, work: () => void): Set<Stat> {
    const { length } = this.trail;
    work();
    return new Set(this.trail.slice(length).flatMap((trace) => (trace.thing === thing && trace.stat) || []));
  }

  pause(site: Site, always = false): void {
    this.currentMode.inputHandler.pause?.(site, always);
  }

  resume(): void {
    this.currentMode.inputHandler.resume?.();
  }

  refuse(message: string, site: Site): never {
    throw new Refusal(problemAt(site, message || "The rules do not allow this."));
  }

  pass(seconds: number, site: Site): void {
    pass(this, seconds, site);
  }

  move(party: Thing, to: Thing, seeming: Thing | null, site: Site): void {
    this.asParty(party, () => move(this, to, seeming, site));
  }

  addEffect(thing: Thing, effect: Effect, site: Site): void {
    addEffect(this, thing, effect, site);
  }

  endEffect(thing: Thing, name: string, site: Site): void {
    endEffect(this, thing, name, site);
  }

  create(kind: Kind, title: string, site: Site): Thing {
    return this.currentMode.readOnly ? needClick() : create(this, kind, title, site);
  }

  retire(thing: Thing, site: Site): void {
    retire(this, thing, site);
  }

  fire(event: string, args: Value[], place: Place): void {
    fire(this, event, args, place);
  }

  chance(test: () => boolean, place: Place): number {
    return exactChance(this, test, place);
  }

  /** Effects change only numbers. A hex also feels the effects on its regions. */
  private mayBeModified(thing: Thing, value: Value | undefined): boolean {
    return typeof value === "number" && (thing.hex >= 0 || this.store.peek(thing, EFFECTS_SLOT) !== EMPTY);
  }

  private exhausted(place: Place): never {
    if (this.depth > LIMITS.callDepth)
      fail(
        place,
        `Rules and tables go more than ${LIMITS.callDepth} deep here. One may be calling itself without end.`
      );
    return fail(place, `This run takes more than ${LIMITS.runSteps} steps. A loop here may never end.`);
  }

  private nobodyPlaying(place: Place): never {
    const { things, kinds } = this.program;
    this.read(things.campaign, this.stats.playing);
    const titles = this.inPlay(kinds.party).map(({ title }) => title);
    if (!titles.length) fail(place, `This needs a party, and there is none. Declare one, as in "party The Company".`);
    return fail(
      place,
      `There are several parties: ${joined(titles)}. Choose one, with "playing: ${titles[0]}" in the campaign's block.`
    );
  }
}
