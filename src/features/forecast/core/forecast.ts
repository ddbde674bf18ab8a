import { countIn } from "../../../common/collections";
import { Random } from "../../../dice/random";
import { Failure } from "../../../language/problem";
import type { Campaign } from "../../../engine/campaign";
import type { Line, Question } from "../../../engine/outcome";
import { RecordedDice } from "../../../engine/run/recorded-dice";
import { GivenAnswers, withoutStory } from "../../../engine/run/given";
import { NO_FORM, Story } from "../../../engine/run/story";
import { ScriptCursor } from "../../../engine/run/script-cursor";
import { wrongInput } from "../../../engine/run/wrong-input";
import { newScript } from "../../../engine/script";
import { RandomDice } from "../../../engine/world/random-dice";
import { Mode, Refusal, World } from "../../../engine/world/world";
import { ForecastRequest, ForecastPlan, planOf, Watch } from "./plan";
import { ForecastAnswers } from "./questions";
import { Sample } from "./sample";
import { prepareTrip, Trip } from "./trip";
import { Worst } from "./worst";
import { Spread } from "../shared/spread";

export const USUAL_TRIPS = 10_000;

export type WatchView = Pick<Watch, "how" | "source" | "label" | "declared"> & Spread;

export interface ForecastView {
  label: string;
  unit: ForecastPlan["unit"];
  trips: number;
  /** The days in each trip, or nothing if a trip lasts to the journey's end. */
  times?: number;
  /** How often the rule was played in a trip. */
  days: Spread;
  watches: WatchView[];
  /** Trips that had not ended after `LIMITS.forecastDays`. */
  unfinished: number;
  /** Trips that a `refuse` cut short, by its message. */
  refusals: [message: string, trips: number][];
  /** The number of the worst trip, for `story`. */
  worst: number;
}

export interface TripDay {
  day: number;
  date: string;
  lines: Line[];
  /** The risks first met on this day. */
  risks: string[];
}

/**
 * Plays a rule over and over. It has a world of its own, so it can stop after any day, and the campaign never sees
 * what it does. It is of no use once it has failed with a `Failure`, or the campaign has changed.
 */
export class Forecast {
  trips = 0;
  private readonly world: World;
  private readonly plan: ForecastPlan;
  private readonly times: number | undefined;
  private readonly random = new Random(0);
  private readonly mode: Mode;
  private readonly days = new Sample();
  private readonly samples: Sample[];
  private readonly refusals = new Map<string, number>();
  private readonly worst: Worst;
  private readonly orders: ForecastAnswers | undefined;
  private readonly given: GivenAnswers;
  private underWay: Trip | undefined = undefined;
  private unfinished = 0;

  constructor(campaign: Campaign, private readonly request: ForecastRequest) {
    const program = campaign.freshProgram({ traced: false });
    if (program.incomplete) throw new Failure(program.incomplete);
    const world = (this.world = new World(program));
    const plan = (this.plan = planOf(world, request));
    this.samples = plan.watches.map(({ type }) => new Sample(type));
    this.worst = new Worst(plan.watches);
    this.orders = request.orders && new ForecastAnswers(request.orders);
    this.given = this.orders ?? new GivenAnswers(request.answers ?? []);
    this.given.check(program, plan.place);
    world.chooseOrRefuse(request.party, plan.place);
    this.mode = withoutStory(new RandomDice(this.random), this.given);
    const isAhead = world.inMode(this.mode, () => {
      this.setOut();
      return request.times === undefined && !plan.isOver(world);
    });
    this.times = isAhead ? undefined : request.times ?? request.timesWithNoJourney;
    if (!isAhead && this.times === undefined) {
      const who = world.playing?.title ?? "The party";
      wrongInput(plan.place, `${who} has no journey ahead of it. Give it a route, or say how many days to play.`);
    }
  }

  /** Plays to the end of one more trip. */
  advance(): void {
    do this.playDay();
    while (this.underWay);
  }

  /** Plays one more day, and counts the trip if that was its last. */
  playDay(): void {
    const trip = (this.underWay ??= this.begin(this.trips));
    const seed = trip.nextSeed();
    if (seed !== undefined) this.random.reseed(seed);
    this.orders?.newDay();
    this.world.inMode(this.mode, () => trip.playDay());
    if (trip.ending) this.count(trip);
  }

  view(): ForecastView {
    const { trips, times, unfinished, plan } = this;
    const watches = plan.watches.map(({ how, source, label, declared }, at) => ({
      how,
      source,
      label,
      declared,
      ...this.samples[at].spread(),
    }));
    return {
      label: plan.label,
      unit: plan.unit,
      trips,
      times,
      watches,
      unfinished,
      days: this.days.spread(),
      refusals: [...this.refusals],
      worst: this.worst.trip(),
    };
  }

  /**
   * Plays a first day with a story, which is discarded. Only a day with a story has the phases that head its questions.
   */
  meetQuestions(): void {
    this.story(0, this.orders?.headings()).next();
  }

  /** What the rules have asked so far, if the request had `orders`. */
  questions(): Question[] {
    return this.orders?.questions() ?? [];
  }

  /** Plays one trip again, and tells it day by day. A trip that was under way starts over afterwards. */
  *story(number: number, form = NO_FORM): Generator<TripDay, void> {
    const { world } = this;
    const trip = this.begin(number);
    this.underWay = undefined;
    let seed = 0;
    let draws = 0;
    while (!trip.ending) {
      const fresh = trip.nextSeed();
      if (fresh !== undefined) {
        seed = fresh;
        draws = 0;
      }
      const cursor = new ScriptCursor({ ...newScript({ is: "run", source: this.request.source }, seed), draws });
      const story = new Story(world, cursor, form, "none");
      const day = world.playing ? Number(world.read(world.playing, world.stats.day)) : trip.days + 1;
      const before = trip.risksMet();
      this.orders?.newDay();
      world.inMode({ ...this.mode, storySink: story, diceSource: new RecordedDice(cursor, story) }, () =>
        trip.playDay()
      );
      draws = cursor.random.draws;
      const risks = trip.risksMet().filter((risk) => !before.includes(risk));
      yield { day, date: world.calendar(day).date, lines: refusalOf(trip) ?? story.lines, risks };
    }
  }

  private setOut(): void {
    this.given.restart();
    prepareTrip(this.world, this.plan, this.request);
  }

  private begin(number: number): Trip {
    return this.world.inMode(this.mode, () => {
      this.setOut();
      return new Trip(this.world, this.plan, this.times, this.request.seed, number);
    });
  }

  private count(trip: Trip): void {
    const { days, ending, results } = trip;
    for (let at = 0; at < results.length; at++) this.samples[at].add(results[at]);
    this.days.add(days);
    if (ending instanceof Refusal) countIn(this.refusals, ending.message);
    if (ending === "unfinished") this.unfinished++;
    this.worst.add(trip);
    this.trips++;
    this.underWay = undefined;
  }
}

/** A refused day did not happen, so only the refusal is told. */
const refusalOf = ({ ending }: Trip): Line[] | undefined =>
  ending instanceof Refusal ? [{ tone: "notice", text: ending.message, secret: false, party: null }] : undefined;
