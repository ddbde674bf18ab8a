import { Fragment, h, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ForecastView, USUAL_TRIPS } from "../../../api";
import { useCampaign } from "../../../widgets/context";
import { Button, classes } from "../../../widgets/controls";
import { Alert, ProblemView } from "../../../widgets/problem";
import { findingsOf } from "../shared/findings";
import { countOf, grouped, lengthText } from "../shared/words";
import type { Job } from "./job";
import { Track } from "./marks";
import { Measures } from "./measures";
import { Risks } from "./risks";

function progressText({ state, views }: Job, trips: number): string {
  if (state === "failed") return "The rules could not be played.";
  if (state === "playing") return `${grouped(trips)} of ${countOf(USUAL_TRIPS, "trip")}…`;
  const lengths = [...new Set(views.map(lengthText))].join(", and ");
  return `${state === "stopped" ? "Stopped after " : ""}${countOf(trips, "trip")} ${lengths}`;
}

/** One button stops, goes on and starts again, so that it keeps the focus throughout. */
export function Progress({ job, onAgain }: { job: Job; onAgain(): void }): VNode {
  const current = job.isCurrentFor(useCampaign());
  const { state, views } = job;
  const trips = views.length ? Math.min(...views.map((view) => view.trips)) : 0;
  let next = { label: "Forecast again", act: onAgain };
  if (state === "playing") next = { label: "Stop", act: () => job.stop() };
  if (state === "stopped" && current) next = { label: "Go on", act: () => job.goOn() };
  return (
    <div class="wm-row wm-forecast-progress" data-state={state}>
      {state === "playing" && <Track share={trips / USUAL_TRIPS} />}
      <span
        class={classes("wm-muted", !current && "wm-forecast-outdated")}
        role={state === "playing" ? undefined : "status"}
      >
        {current ? progressText(job, trips) : "Your notes have changed since this forecast."}
      </span>
      <span class="wm-push">
        <Button look={current ? undefined : "main"} onClick={next.act}>
          {next.label}
        </Button>
      </span>
    </div>
  );
}

/** What the GM typed here is in no note, so a fault in it has no line to show. */
export function Fault({ failure }: { failure: NonNullable<Job["failure"]> }): VNode {
  const { folder } = useCampaign();
  return (
    <div role="alert">
      {typeof failure === "string" || failure.path === folder ? (
        <Alert kind="Error" message={typeof failure === "string" ? failure : failure.message} />
      ) : (
        <ProblemView problem={failure} />
      )}
    </div>
  );
}

export function Results({ id, views }: { id: string; views: ForecastView[] }): VNode {
  return useMemo(() => {
    const found = views.map(findingsOf);
    const trips = views.map((view) => view.trips);
    return (
      <Fragment>
        <Risks risks={found.map(({ risks }) => risks)} trips={trips} />
        <Measures id={id} measures={found.map(({ measures }) => measures)} trips={trips} />
      </Fragment>
    );
  }, [id, views]);
}
