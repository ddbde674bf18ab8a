import { Forecast } from "../features/forecast/core/forecast";
import { ForecastRequest, watchFault } from "../features/forecast/core/plan";
import type { References } from "./references";

/** A forecast under way. The caller plays it a piece at a time, so that an app can keep drawing. */
export type RunningForecast = Pick<
  Forecast,
  "advance" | "playDay" | "view" | "meetQuestions" | "questions" | "story"
> & {
  readonly trips: number;
};

export function forecastPart(refs: References) {
  return {
    /** This and the forecast's own methods throw a `Failure` for a fault in the rules or the request. */
    start: refs.taking((campaign, request: ForecastRequest): RunningForecast => new Forecast(campaign, request)),
    /** What is wrong with an expression to watch, if anything is. */
    watchFault: refs.taking(({ program }, source: string) => watchFault(program, source)),
  };
}
