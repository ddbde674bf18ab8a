import { LIMITS } from "../../../../grammar/limits";
import { isStackOverflow } from "../../../common/bugs";
import { mixSeed } from "../../../dice/random";
import type { Value } from "../../../language/data/values";
import { attempt, fail } from "../../../language/problem";
import { failUnknown } from "../../../language/suggest";
import { readAnswer } from "../../../engine/run/answers";
import { wrongInput } from "../../../engine/run/wrong-input";
import { Refusal, World } from "../../../engine/world/world";
import type { ForecastRequest, ForecastPlan } from "./plan";

/** Puts the world back as the notes have it, but for the stats that the party sets out with. */
export function prepareTrip(world: World, { place }: ForecastPlan, request: ForecastRequest): void {
  world.rewind();
  world.steps = 0;
  for (const [key, answer] of request.stats ?? []) {
    const party = world.party(place);
    const { stats } = party.kind;
    attempt(
      () => {
        const stat = stats.get(key) ?? failUnknown(place, "A party has no such stat.", key, stats.keys());
        const allowed = { type: stat.type, min: stat.min, max: stat.max, optional: false };
        world.write(party, stat, readAnswer(world, allowed, answer, place), { ...place, id: "" });
      },
      ({ message }) => wrongInput(place, `The party cannot set out with ${key} "${answer}". ${message}`)
    );
  }
}

/** One simulated journey, played a day at a time. */
export class Trip {
  days = 0;
  ending: "over" | "unfinished" | Refusal | undefined = undefined;
  /** For each watch. While the trip lasts, a tally holds what it began at. */
  readonly results: Value[];
  private readonly firstSeed: number;

  constructor(
    private readonly world: World,
    private readonly plan: ForecastPlan,
    private readonly times: number | undefined,
    seed: number,
    readonly number: number
  ) {
    this.firstSeed = number === 0 ? seed : mixSeed(seed, number);
    this.results = plan.watches.map(({ how, read }) => (how === "tally" ? read(world) : how === "risk" ? false : null));
  }

  /**
   * The seed for the next day, unless its dice carry on from the day before.
   * The first trip's days have `seed`, `seed + 1` and so on, so that they can be played for real.
   */
  nextSeed(): number | undefined {
    return this.number === 0 || this.days === 0 ? this.firstSeed + this.days : undefined;
  }

  playDay(): void {
    const { world, plan, results, times } = this;
    world.steps = 0;
    try {
      world.allOrNothing(plan.day);
    } catch (error) {
      if (isStackOverflow(error)) fail(plan.place, "These rules nest too deeply to be run.");
      if (!(error instanceof Refusal)) throw error;
      return this.end(error);
    }
    this.days++;
    for (let at = 0; at < results.length; at++)
      if (results[at] === false) results[at] = plan.watches[at].read(world) === true;
    if (times === undefined ? plan.isOver(world) : this.days >= times) this.end("over");
    else if (times === undefined && this.days >= LIMITS.forecastDays) this.end("unfinished");
  }

  /** The labels of the risks that it has met. */
  risksMet(): string[] {
    return this.plan.watches.flatMap(({ how, label }, at) => (how === "risk" && this.results[at] ? label : []));
  }

  private end(ending: Trip["ending"]): void {
    const { world, results } = this;
    this.ending = ending;
    world.steps = 0;
    this.plan.watches.forEach(({ how, read }, at) => {
      if (how !== "risk") results[at] = how === "tally" ? Number(read(world)) - Number(results[at]) : read(world);
    });
  }
}
