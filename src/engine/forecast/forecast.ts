import { LIMITS } from "../../../grammar/limits";
import { mixSeed, Random } from "../../dice/random";
import { fail, Failure } from "../../language/problem";
import { failUnknown } from "../../language/suggest";
import { readAnswer } from "../answers";
import type { Campaign } from "../campaign";
import { DiceBox } from "../dice-box";
import { GivenAnswers } from "../given";
import { PlainLuck } from "../luck";
import type { Line } from "../outcome";
import { newScript } from "../script";
import { NO_FORM, Story } from "../story";
import { Tape } from "../tape";
import { Refusal, World } from "../world";
import { wrongInput } from "../wrong-input";
import { ForecastRequest, Plan, planOf, Watch } from "./plan";
import { Sample, Spread } from "./sample";

export type { ForecastRequest, Spread };

export interface ForecastView {
  label: string;
  trips: number;
  /** How often the rule was played in a trip. */
  days: Spread;
  watches: (Pick<Watch, "how" | "source" | "label" | "declared"> & Spread)[];
  /** Trips that had not ended after `LIMITS.forecastDays`. */
  unfinished: number;
  /** Trips that a `refuse` cut short, by its message. */
  refusals: [message: string, trips: number][];
  /** The trip that met the most risks and, of those, took longest. */
  worst: number;
}

export interface TripDay {
  day: number;
  date: string;
  lines: Line[];
}

/** Plays a rule over and over on a throwaway state. It fails with a `Failure`, and never changes the campaign. */
export class Forecast {
  trips = 0;
  private readonly world: World;
  private readonly plan: Plan;
  private readonly random = new Random(0);
  private readonly luck = new PlainLuck(this.random);
  private readonly days = new Sample();
  private readonly samples: Sample[];
  private readonly refusals = new Map<string, number>();
  private readonly given: GivenAnswers;
  private unfinished = 0;
  private worst = { trip: 0, badness: -1 };

  constructor(campaign: Campaign, private readonly request: ForecastRequest) {
    const { program } = campaign;
    if (program.incomplete) throw new Failure(program.incomplete);
    this.world = new World(program);
    this.plan = planOf(program, request);
    this.samples = this.plan.watches.map(({ type }) => new Sample(type));
    this.given = new GivenAnswers(request.answers ?? []);
    this.given.check(program, this.plan.place);
  }

  /** Plays one more trip. */
  advance(): void {
    const { watches } = this.plan;
    const { world } = this;
    this.onTrip(() => {
      const results = watches.map(({ how, read }) => (how === "tally" ? read(world) : how === "risk" ? false : null));
      const { days, ending } = this.travel(this.trips, undefined, () => {
        for (let at = 0; at < watches.length; at++)
          if (results[at] === false) results[at] = watches[at].read(world) === true;
      });
      let badness = days;
      watches.forEach(({ how, read }, at) => {
        this.samples[at].add(
          how === "risk" ? results[at] : how === "tally" ? Number(read(world)) - Number(results[at]) : read(world)
        );
        if (results[at] === true) badness += LIMITS.runSteps;
      });
      this.days.add(days);
      if (ending instanceof Refusal) this.refusals.set(ending.message, (this.refusals.get(ending.message) ?? 0) + 1);
      if (ending === "unfinished") this.unfinished++;
      if (badness > this.worst.badness) this.worst = { trip: this.trips, badness };
    });
    this.trips++;
  }

  view(): ForecastView {
    const { trips, unfinished, plan } = this;
    const watches = plan.watches.map(({ how, source, label, declared }, at) => ({
      how,
      source,
      label,
      declared,
      ...this.samples[at].spread(),
    }));
    return {
      label: plan.label,
      trips,
      days: this.days.spread(),
      watches,
      unfinished,
      refusals: [...this.refusals],
      worst: this.worst.trip,
    };
  }

  /** Plays one trip again, and tells it day by day. */
  story(trip: number): TripDay[] {
    const { world } = this;
    const told: TripDay[] = [];
    let tape: Tape | undefined;
    const beginDay = (seed: number, carriesOn: boolean): void => {
      const draws = (carriesOn && tape?.random.draws) || 0;
      tape = new Tape({ ...newScript({ is: "run", source: this.request.source }, seed), draws });
      const story = new Story(world, tape, NO_FORM, "none");
      const day = world.playing ? Number(world.read(world.playing, world.stats.day)) : told.length + 1;
      told.push({ day, date: world.calendar(day).date, lines: story.lines });
      world.teller = story;
      world.luck = new DiceBox(tape, story);
    };
    this.onTrip(() => {
      const { ending } = this.travel(trip, beginDay, () => undefined);
      if (ending instanceof Refusal)
        told[told.length - 1].lines = [{ tone: "notice", text: ending.message, secret: false, party: null }];
    });
    return told;
  }

  private onTrip(work: () => void): void {
    const { world, request, plan } = this;
    try {
      this.given.restart();
      world.luck = this.luck;
      world.director = this.given;
      world.teller = undefined;
      world.still = false;
      world.steps = world.depth = world.secrecy = 0;
      world.chooseOrRefuse(request.party, plan.place);
      for (const [key, answer] of request.stats ?? []) {
        const party = world.party(plan.place);
        const stat =
          party.kind.stats.get(key) ??
          failUnknown(plan.place, `A party has no stat "${key}".`, key, party.kind.stats.keys());
        world.write(
          party,
          stat,
          readAnswer(
            world.program,
            { type: stat.type, min: stat.min, max: stat.max, optional: true },
            answer,
            plan.place
          ),
          { ...plan.place, id: "" }
        );
      }
      work();
    } finally {
      world.rewind();
    }
  }

  /** The first trip's days have the seeds `seed`, `seed + 1` and so on, so that they can be played for real. */
  private travel(
    trip: number,
    beginDay: ((seed: number, carriesOn: boolean) => void) | undefined,
    endDay: () => void
  ): { days: number; ending?: Refusal | "unfinished" } {
    const { world, plan } = this;
    const { seed, times } = this.request;
    const first = trip === 0 ? seed : mixSeed(seed, trip);
    const { playing } = world;
    if (times === undefined && plan.isOver(world)) {
      wrongInput(
        plan.place,
        `${playing?.title ?? "The party"} has no journey ahead of it. Give it a route, or say how many days to play.`
      );
    }
    for (let days = 0; days < (times ?? LIMITS.forecastDays); ) {
      const { length } = world.trail;
      const carriesOn = trip > 0 && days > 0;
      if (beginDay) beginDay(carriesOn ? first : first + days, carriesOn);
      else if (!carriesOn) this.random.reseed(first + days);
      world.steps = 0;
      try {
        plan.day(world);
      } catch (error) {
        if (error instanceof RangeError) fail(plan.place, "These rules nest too deeply to be run.");
        if (!(error instanceof Refusal)) throw error;
        world.rewind(length);
        Object.assign(world, { depth: 0, secrecy: 0, playing });
        return { days, ending: error };
      }
      days++;
      endDay();
      if (times === undefined && plan.isOver(world)) return { days };
    }
    return times === undefined ? { days: LIMITS.forecastDays, ending: "unfinished" } : { days: times };
  }
}
