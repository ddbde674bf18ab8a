import { LIMITS } from "../../../grammar/limits";
import { joined } from "../../common/wording";
import { NUMBER } from "../../language/data/types";
import { Effect, EMPTY, List, Thing, Value } from "../../language/data/values";
import type { Kind, Stat } from "../../language/model/kinds";
import type { Rule } from "../../language/model/rules";
import { attempt, fail, Failure, orElse, Place, problemAt } from "../../language/problem";
import { callRule } from "../../language/runtime/invoke";
import type { Asking, Calendar, Frame, Luck, Machine, Site, Teller } from "../../language/runtime/machine";
import { asWritten, failUnknown } from "../../language/suggest";
import { exactChance } from "../odds/enumerate";
import type { ThingRef } from "../outcome";
import { wrongInput } from "../run/wrong-input";
import { Almanac, clockOf, furthestDay } from "./clock";
import { addEffect, effectsOn, endEffect, modifierOf } from "./effects";
import { fire } from "./hooks";
import { move } from "./move";
import { pass } from "./pass";
import { allHexes, create, retire } from "./population";
import { State } from "./state";
import { Director, needClick, NO_DIRECTOR, NO_LUCK, NO_TELLER } from "./still";
import { bounded, storable } from "./storable";

const STEPS_PER_ASK = 50;

/** The rules' own `refuse`. */
export class Refusal extends Failure {}

export type Mode = Pick<World, "luck" | "teller" | "director" | "still">;

export const STILL: Mode = { luck: NO_LUCK, teller: NO_TELLER, director: NO_DIRECTOR, still: true };

/** A campaign with a party playing, for rules to run on. It starts out still: nothing can roll, ask or set. */
export class World extends State implements Machine {
  luck: Luck = NO_LUCK;
  teller: Teller | undefined = NO_TELLER;
  director: Director = NO_DIRECTOR;
  still = true;
  secrecy = 0;
  steps = 0;
  depth = 0;
  playing: Thing | undefined = undefined;
  /** The hex that `here` means while one is stocked. */
  spot: Thing | undefined = undefined;
  /** The things that may have effects on them, found when first wanted. */
  bearers: Thing[] | undefined = undefined;
  private readonly almanac = new Almanac(this);

  /** Sets who plays: the party named, else the campaign's choice, else its only party. */
  choosePlaying(name: string | null | undefined, place: Place): void {
    const { things, kinds } = this.program;
    const parties = this.inPlay(kinds.party);
    const titles = parties.map(({ title }) => title);
    if (name) {
      const otherwise = titles.length ? `The parties are ${joined(titles)}.` : "";
      const how = { otherwise, written: asWritten, fixable: false };
      this.playing =
        things.find(kinds.party, name) ?? failUnknown(place, `There is no party "${name}".`, name, titles, how);
    } else {
      const chosen = orElse(() => this.read(things.campaign, this.stats.playing), null);
      this.playing = parties.find((party) => party === chosen) ?? (parties.length === 1 ? parties[0] : undefined);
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
    const { things, kinds } = this.program;
    const found = kinds.find(kind);
    return found && things.find(found, name);
  }

  requiredThing(ref: ThingRef, place: Place): Thing {
    return this.thing(ref) ?? fail(place, `There is no ${ref.kind} ${ref.name}.`);
  }

  /** Does the work in another mode, and then takes back all that it did. */
  aside<T>(mode: Mode, work: () => T): T {
    const { luck, teller, director, still, secrecy, depth, playing } = this;
    const { length } = this.trail;
    Object.assign(this, mode);
    try {
      return work();
    } finally {
      this.rewind(length);
      Object.assign(this, { luck, teller, director, still, secrecy, depth, playing });
    }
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
    if (typeof value !== "number" || (thing.hex < 0 && this.own(thing, thing.kind.effects) === EMPTY)) return value;
    return value + modifierOf(this, thing, stat);
  }

  write(thing: Thing, stat: Stat, value: Value, site: Site): void {
    if (this.still) needClick();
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
    return this.almanac.on(day);
  }

  ask(asking: Asking, frame: Frame): Value {
    this.spend(STEPS_PER_ASK, asking.site);
    return this.director.ask(this, asking, frame);
  }

  pause(site: Site): void {
    this.director.pause?.(site);
  }

  refuse(message: string, site: Site): never {
    throw new Refusal(problemAt(site, message || "The rules do not allow this."));
  }

  pass(seconds: number, site: Site): void {
    pass(this, seconds, site);
  }

  move(party: Thing, to: Thing, seeming: Thing | null, site: Site): void {
    move(this, party, to, seeming, site);
  }

  addEffect(thing: Thing, effect: Effect, site: Site): void {
    addEffect(this, thing, effect, site);
  }

  endEffect(thing: Thing, name: string, site: Site): void {
    endEffect(this, thing, name, site);
  }

  create(kind: Kind, title: string, site: Site): Thing {
    return this.still ? needClick() : create(this, kind, title, site);
  }

  retire(thing: Thing, site: Site): void {
    retire(this, thing, site);
  }

  asParty<T>(party: Thing, work: () => T): T {
    const { playing } = this;
    this.playing = party;
    const result = work();
    this.playing = playing;
    return result;
  }

  fire(event: string, args: Value[], place: Place): void {
    fire(this, event, args, place);
  }

  chance(test: () => boolean, place: Place): number {
    return exactChance(this, test, place);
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
