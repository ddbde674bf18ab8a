import { h, VNode } from "preact";
import type { Shown } from "../api";
import { TableCardView } from "./cards/table-card";
import { ThingCardView } from "./cards/thing-card";
import { useViews } from "./context";
import { DieShape } from "./die";
import { Grid } from "./grid";
import { Journal } from "./journal";
import { Markdown } from "./markdown";
import { OddsChart } from "./odds-chart";
import { Parties } from "./parties";
import { ProblemView } from "./problem";
import { RunButtons } from "./run/run-buttons";

/** `id` identifies the widget, so that its state survives a redraw. */
export function ShownView({ shown, id }: { shown: Shown; id: string }): VNode | null {
  const views = useViews();
  switch (shown.is) {
    case "text":
      return (
        <span class="wm-text">
          <Markdown text={shown.text} />
        </span>
      );
    case "thing":
      return <ThingCardView thing={shown.thing} id={id} />;
    case "grid":
      return <Grid columns={shown.columns} rows={shown.rows} />;
    case "dice":
      return (
        <div class="wm-row wm-pool">
          {shown.dice.map((die) => (
            <DieShape {...die} />
          ))}
        </div>
      );
    case "table":
      return <TableCardView card={shown.card} id={id} />;
    case "odds":
      return <OddsChart odds={shown.odds} id={id} />;
    case "journal":
      return <Journal id={id} />;
    case "parties":
      return <Parties id={id} />;
    case "click": {
      const { action } = shown;
      return <RunButtons id={id} buttons={[{ action, label: "source" in action ? action.source : "Roll" }]} />;
    }
    case "fault":
      return <ProblemView problem={shown.problem} />;
    case "map":
      return <views.Map id={id} />;
    case "forecast":
      return <views.Forecast id={id} rule={shown.rule} it={shown.it} />;
  }
}
