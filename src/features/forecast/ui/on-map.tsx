import { h } from "preact";
import type { MapHost } from "../../map/ui/host";
import { useCampaign } from "../../../widgets/context";
import { dayButton } from "../../../widgets/run/day-button";
import { ForecastButton, ForecastPanel } from "./forecast";
import { useForecast } from "./setup";

/** The two halves of a forecast, which a map keeps apart: the button over it, and the results below or beside it. */
export function useMapForecast(id: string): MapHost["forecast"] {
  const campaign = useCampaign();
  const { forecastSession } = useForecast({ id, rule: "day" });
  return (stops) => {
    const subject = { id, rule: "day", drawn: stops.join(", ") };
    const panel = forecastSession && <ForecastPanel {...subject} />;
    return dayButton(campaign) && { button: <ForecastButton {...subject} />, panel };
  };
}
