import { Fragment, h, VNode } from "preact";
import { useRemembered } from "../../../widgets/context";
import { classes } from "../../../widgets/controls";
import { Icon } from "../../../widgets/icon";
import { Markdown } from "../../../widgets/markdown";
import { uiKeys } from "../../../widgets/ui-state-store";
import { Bar, barsOf, hasOnlyNumbers } from "../shared/bars";
import { Measure, sideBySide } from "../shared/findings";
import { differenceText, howOften, meanText, roughShare, SIDES, usualOf, usualText } from "../shared/words";
import { SideMark, Track } from "./marks";

const figuresKey = uiKeys<boolean>();

const MOST_COLUMNS = 24;
const MOST_NAMES = 8;

interface ChartProps {
  bars: Bar[];
  trips: number[];
}

function Columns({ bars, trips, side, measure }: ChartProps & { side: number; measure: Measure }): VNode {
  const tallest = Math.max(...bars.flatMap(({ counts }) => counts.map((count, at) => count / trips[at])));
  const [low, high] = usualOf(measure).map((at) => measure.counts[at].value ?? 0);
  return (
    <div class="wm-odds-columns wm-measure-columns" data-side={side} aria-hidden="true">
      {bars.map(({ text, span, counts: { [side]: count } }) => (
        <div
          class={classes(span && span[1] >= low && span[0] <= high && "wm-reached")}
          title={text && `${text}: ${howOften(count, trips[side])}`}
        >
          {count > 0 && <div style={{ height: `${(count / trips[side] / tallest) * 100}%` }} />}
        </div>
      ))}
    </div>
  );
}

/** A chart as a table. For numbers it also has the chance of reaching each. */
function Figures({ bars, trips, numeric }: ChartProps & { numeric: boolean }): VNode {
  const rows = bars.filter(({ text }) => text);
  const atLeast = (from: number, side: number): number =>
    rows.slice(from).reduce((sum, { counts }) => sum + counts[side], 0);
  return (
    <table class="wm-grid wm-measure-figures">
      {(numeric || trips.length > 1) && (
        <thead>
          <tr>
            <th />
            {trips.map((_, side) => (
              <Fragment>
                <th class="wm-number">{trips.length > 1 ? SIDES[side] : "trips"}</th>
                {numeric && <th class="wm-number">or more</th>}
              </Fragment>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(({ text, counts }, at) => (
          <tr>
            <td>
              <Markdown text={text} />
            </td>
            {counts.map((count, side) => (
              <Fragment>
                <td class="wm-number" data-side={side}>
                  {roughShare(count, trips[side])}
                  {!numeric && <Track share={count / trips[side]} />}
                </td>
                {numeric && <td class="wm-number wm-muted">{roughShare(atLeast(at, side), trips[side])}</td>}
              </Fragment>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Summary({ measure, side }: { measure: Measure; side?: number }): VNode {
  const mean = meanText(measure);
  return (
    <div class="wm-measure-summary">
      <span>
        {side !== undefined && <SideMark side={side} />}
        <Markdown text={usualText(measure)} />
      </span>{" "}
      {mean && <span class="wm-muted">average {mean}</span>}
    </div>
  );
}

function Tile({ id, measures, trips }: { id: string; measures: Measure[]; trips: number[] }): VNode {
  const [open, setOpen] = useRemembered(figuresKey(id), false);
  const [{ label, added }, other] = measures;
  const numeric = measures.every(hasOnlyNumbers);
  const bars = barsOf(measures, numeric ? MOST_COLUMNS : MOST_NAMES);
  const charted = numeric && bars.length > 1;
  const difference = other && differenceText(measures[0], other);
  const title = added ? <code>{label}</code> : <Markdown text={label} />;
  const texts = [bars[0], bars[bars.length - 1]].map(({ text }) => text.split(" to "));
  return (
    <div class="wm-measure" data-measure={label}>
      <div class="wm-measure-head">
        {charted ? (
          <button type="button" class="wm-bare" aria-expanded={open} onClick={() => setOpen(!open)}>
            <span>{title}</span>
            <Icon name="fold" />
          </button>
        ) : (
          <span>{title}</span>
        )}
        {difference && <span class="wm-muted">{difference.replace(/^(?=\d)/, "B: ")}</span>}
      </div>
      {measures.map((measure, side) => (
        <Fragment>
          <Summary measure={measure} side={other && side} />
          {charted && <Columns {...{ bars, trips, side, measure }} />}
        </Fragment>
      ))}
      {charted && (
        <div class="wm-measure-axis wm-muted" aria-hidden="true">
          <span>{texts[0].length > 1 ? `≤ ${texts[0][1]}` : texts[0][0]}</span>
          <span>{texts[1].length > 1 ? `${texts[1][0]}+` : texts[1][0]}</span>
        </div>
      )}
      {bars.length > 1 && (open || !numeric) && <Figures {...{ bars, trips, numeric }} />}
    </div>
  );
}

export function Measures({ id, measures, trips }: { id: string; measures: Measure[][]; trips: number[] }): VNode {
  return (
    <div class="wm-measures">
      {sideBySide(measures).map(({ label, cells }) => (
        <Tile id={`${id} ${label}`} measures={cells.flatMap((cell) => cell ?? [])} trips={trips} />
      ))}
    </div>
  );
}
