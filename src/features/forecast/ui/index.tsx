import { ComponentChildren, h } from "preact";
import { DAY_RULE_NAME } from "../../../api";
import { useCampaign, useCore } from "../../../widgets/context";
import { ForecastButton, ForecastPanel } from "./forecast";
import { useForecast } from "./setup";

export type MapForecast = (stops: string[]) => { button: ComponentChildren; panel: ComponentChildren } | undefined;

/** The two halves of a forecast, which a map keeps apart: the button over it, and the results below or beside it. */
export function useMapForecast(id: string): MapForecast {
  const core = useCore();
  const campaign = useCampaign();
  const { forecastSession } = useForecast({ id, rule: DAY_RULE_NAME });
  return (stops) => {
    const subject = { id, rule: DAY_RULE_NAME, drawn: stops.join(", ") };
    const panel = forecastSession && <ForecastPanel {...subject} />;
    return core.cards.dayButton(campaign) && { button: <ForecastButton {...subject} />, panel };
  };
}
