import {
  CampaignRef,
  Core,
  Failure,
  ForecastRequest,
  ForecastView,
  Problem,
  Question,
  RunningForecast,
  TripDay,
  USUAL_TRIPS,
} from "../../../api";
import { logBug } from "../../../common/bugs";
import { Signal } from "../../../widgets/signal";

/** Milliseconds of work before the app gets its turn. */
const SLICE = 14;
const BETWEEN_DRAWS = 200;

/** Runs one forecast, or two together, in short time slices and only while something is subscribed. */
export class Job extends Signal {
  state: "playing" | "stopped" | "done" | "failed" = "playing";
  /** Empty until each forecast has a trip. */
  views: ForecastView[] = [];
  questions: Question[][] = [];
  /** Each one's worst trip, told when the playing ends. */
  stories: TripDay[][] = [];
  /** Why it failed: a fault in the rules, or else in Wildmarch. */
  failure: Problem | string | undefined;
  private readonly revision: number;
  private forecasts: RunningForecast[] = [];
  private work: Generator<void, void> | undefined;
  private stopping = false;
  private timer: number | undefined;
  private drawnAt = performance.now();
  private listening = 0;

  constructor(
    private readonly core: Core,
    private readonly campaign: CampaignRef,
    private readonly requests: ForecastRequest[]
  ) {
    super();
    this.revision = core.campaigns.revision(campaign);
  }

  isCurrentFor(campaign: CampaignRef): boolean {
    return campaign === this.campaign && this.core.campaigns.revision(campaign) === this.revision;
  }

  override subscribe(listener: () => void): () => void {
    const leave = super.subscribe(listener);
    this.listening++;
    if (this.state === "playing") this.schedule();
    return () => {
      leave();
      if (--this.listening === 0 && this.state === "playing") this.end("stopped");
    };
  }

  /** Keeps the trips so far, and tells the worst of them. */
  stop(): void {
    this.stopping = true;
  }

  goOn(): void {
    this.state = "playing";
    this.stories = [];
    this.schedule();
    this.send();
  }

  private schedule(): void {
    this.timer ??= window.setTimeout(() => {
      this.timer = undefined;
      this.slice();
    });
  }

  private slice(): void {
    // Notes are read lazily, so continuing after an edit would mix old values with new ones.
    if (!this.isCurrentFor(this.campaign)) return this.end("stopped");
    const work = (this.work ??= this.play());
    const until = performance.now() + SLICE;
    const hasFirstResults = (): boolean => !this.views.length && this.hasTrips();
    try {
      do if (work.next().done) return this.end(this.stopping ? "stopped" : "done");
      while (performance.now() < until && !hasFirstResults());
    } catch (error) {
      if (!(error instanceof Failure)) logBug(error);
      this.failure = error instanceof Failure ? error.problem : String(error);
      return this.end("failed");
    }
    if (hasFirstResults() || until > this.drawnAt + BETWEEN_DRAWS) this.publish();
    this.schedule();
  }

  private *play(): Generator<void, void> {
    const { forecasts, requests } = this;
    while (forecasts.length < requests.length) {
      const forecast = this.core.forecast.start(this.campaign, requests[forecasts.length]);
      forecasts.push(forecast);
      yield forecast.meetQuestions();
    }
    while (!this.stopping) {
      const behind = forecasts.reduce((least, each) => (each.trips < least.trips ? each : least));
      if (behind.trips >= USUAL_TRIPS) break;
      yield behind.playDay();
    }
    const stories: TripDay[][] = forecasts.map(() => []);
    for (const [side, forecast] of forecasts.entries())
      if (forecast.trips) for (const day of forecast.story(forecast.view().worst)) yield void stories[side].push(day);
    this.stories = stories;
  }

  private end(state: Job["state"]): void {
    window.clearTimeout(this.timer);
    this.timer = this.work = undefined;
    this.stopping = false;
    this.state = state;
    this.publish();
    if (state !== "stopped") this.forecasts = [];
  }

  private hasTrips(): boolean {
    return this.forecasts.length === this.requests.length && this.forecasts.every(({ trips }) => trips > 0);
  }

  private publish(): void {
    const { forecasts } = this;
    this.views = this.hasTrips() && this.state !== "failed" ? forecasts.map((forecast) => forecast.view()) : [];
    this.questions = forecasts.map((forecast) => forecast.questions());
    this.drawnAt = performance.now();
    this.send();
  }
}
