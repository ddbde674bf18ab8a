import { Fragment, h, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LIMITS } from "../../../../grammar/limits";
import { DAY_RULE_NAME, ForecastView, Input, newSeed } from "../../../api";
import { useCampaign, useChanges, useCore } from "../../../widgets/context";
import { Button, Card, classes } from "../../../widgets/controls";
import { Field } from "../../../widgets/fields/field";
import { Signal } from "../../../widgets/signal";
import { useLook } from "../../../widgets/viewpoint";
import { MARGIN_NOTE } from "../shared/words";
import { Job } from "./job";
import { Fault, Progress, Results } from "./results";
import {
  DAYS_WITH_NO_JOURNEY,
  ForecastController,
  ForecastSession,
  questionsOf,
  Subject,
  suppliesOf,
  useForecast,
} from "./setup";
import { Watching } from "./watching";
import { WayView } from "./ways";
import { WorstTrip } from "./worst-trip";

const NO_JOB = new Signal();
const DAYS: Input = { is: "number", min: 1, max: LIMITS.forecastDays };
const LENGTHS: Input = {
  is: "choice",
  choices: [
    { value: "end", label: "to the end" },
    { value: "days", label: "for days" },
  ],
};

function Length({ days, onChange }: { days: string | undefined; onChange(days: string | undefined): void }): VNode {
  return (
    <Fragment>
      <Field
        input={LENGTHS}
        label="How long each trip lasts"
        answer={days === undefined ? "end" : "days"}
        onAnswer={(answer) => onChange(answer === "end" ? undefined : String(DAYS_WITH_NO_JOURNEY))}
      />
      {days !== undefined && (
        <Field input={DAYS} label="Days" answer={days} onAnswer={(next) => onChange(String(next))} />
      )}
    </Fragment>
  );
}

/** The results of the last job stay in view until the next has some, so that the page does not jump at each change. */
function useLatestViews(job: Job | string): ForecastView[] {
  const latest = useRef<ForecastView[]>([]);
  if (typeof job === "string") latest.current = [];
  else if (job.views.length || job.state !== "playing") latest.current = job.views;
  return latest.current;
}

function OpenForecast({
  subject,
  forecastSession,
  start,
  close,
}: ForecastController & { subject: Subject; forecastSession: ForecastSession }): VNode {
  const core = useCore();
  const campaign = useCampaign();
  const { id, drawn } = subject;
  const { setup, routes } = forecastSession;
  const { ways } = setup;
  const job = forecastSession.job instanceof Job ? forecastSession.job : undefined;
  useChanges(job ?? NO_JOB);
  const views = useLatestViews(forecastSession.job);
  const party = subject.party ?? core.campaigns.playing(campaign);
  const card = useLook(party, (cards) =>
    party === null ? undefined : cards.thing(campaign, { kind: "party", name: party })
  );
  const ownRoute = card?.party?.route.map(({ name }) => name) ?? [];
  const comparing = ways.length > 1;
  const other = { ...ways[0], stops: drawn && ownRoute.length ? "" : ways[0].stops };
  const failure = job ? job.failure : String(forecastSession.job);
  const isFresh = job?.views === views && job.isCurrentFor(campaign);
  const sameLength = views.every(({ times }) => times === views[0].times);
  const days = setup.days ?? (sameLength ? views[0]?.times?.toString() : undefined);
  return (
    <Card
      kind="forecast"
      title={party ?? subject.rule}
      aside={drawn !== undefined && <Button look="quiet" icon="close" label="Close the forecast" onClick={close} />}
    >
      <div class="wm-ways">
        {ways.map((way, side) => (
          <WayView
            id={`${id} way ${side}`}
            way={way}
            side={comparing ? side : undefined}
            route={routes[side] ?? (way.stops.trim() ? [] : ownRoute)}
            supplies={card ? suppliesOf(card) : []}
            questions={questionsOf(forecastSession, side)}
            onChange={(changed) => start({ ways: ways.map((each) => (each === way ? changed : each)) })}
          />
        ))}
      </div>
      <div class="wm-row">
        <Length days={days} onChange={(next) => start({ days: next })} />
        <span class="wm-push">
          <Button onClick={() => start({ ways: comparing ? [ways[0]] : [ways[0], other] })}>
            {comparing ? "Drop B" : "Compare"}
          </Button>
        </span>
      </div>
      {job && <Progress job={job} onAgain={() => start({ seed: newSeed() })} />}
      {failure && <Fault failure={failure} />}
      {views.length > 0 && (
        <div class={classes("wm-stack wm-forecast-results", !isFresh && "wm-faded")}>
          <Results id={id} views={views} />
        </div>
      )}
      <Watching watches={setup.watches} onChange={(watches) => start({ watches })} />
      {job?.state === "playing" && <div class="wm-muted">The worst trip is told at the end, or when you stop.</div>}
      {job?.stories.map(
        (told, side) =>
          told.length > 0 && <WorstTrip id={`${id} worst ${side}`} days={told} side={comparing ? side : undefined} />
      )}
      {views.length > 0 && <div class="wm-muted wm-forecast-note">{MARGIN_NOTE} Nothing is written.</div>}
    </Card>
  );
}

export function ForecastButton(subject: Subject): VNode {
  const { forecastSession, start, close } = useForecast(subject);
  return (
    <button
      type="button"
      class="wm-button"
      aria-expanded={!!forecastSession}
      onClick={() => (forecastSession ? close() : start())}
    >
      {forecastSession ? "Close forecast" : "Forecast"}
    </button>
  );
}

/** What the button opens. It follows the route as that is redrawn on the map. */
export function ForecastPanel(subject: Subject): VNode | null {
  const { forecastSession, start, close } = useForecast(subject);
  const element = useRef<HTMLDivElement>(null);
  const { drawn } = subject;
  const job = forecastSession?.job;
  useLayoutEffect(() => {
    // On a map, the button that has just been pressed may be a screen away.
    if (drawn !== undefined && job instanceof Job && job.state === "playing")
      element.current?.scrollIntoView({ block: "nearest" });
  }, []);
  useLayoutEffect(() => {
    if (!forecastSession || forecastSession.drawn === drawn) return;
    const [first, ...others] = forecastSession.setup.ways;
    start({ ways: [{ ...first, stops: drawn ?? "" }, ...others] });
  }, [drawn]);
  if (!forecastSession) return null;
  return (
    <div ref={element} class="wm-forecast">
      <OpenForecast {...{ subject, forecastSession, start, close }} />
    </div>
  );
}

export function ForecastWidget(subject: Subject): VNode {
  return (
    <div class="wm-stack">
      <div>
        <ForecastButton {...subject} />
      </div>
      <ForecastPanel {...subject} />
    </div>
  );
}

/** For a party's card. A campaign with no `day` has nothing to play along a route. */
export function RouteForecast({ party }: { party: string }): VNode | null {
  const core = useCore();
  const campaign = useCampaign();
  return core.cards.dayButton(campaign) ? (
    <ForecastWidget id={`${campaign.folder} route`} rule={DAY_RULE_NAME} party={party} />
  ) : null;
}
