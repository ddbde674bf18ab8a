import { h, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Chance, chanceText, chanceValue, OddsView } from "../api";
import { clamp } from "../common/numbers";
import { classes, Fold } from "./controls";
import { Markdown } from "./markdown";
import { useFirst } from "./more";

const FEW = 6;
const MOST_COLUMNS = 60;
/** Tails too thin to see are left off the chart, though not out of its table. */
const INVISIBLE = 1 / 2000;

interface Bar {
  text: string;
  chance: Chance;
  share: number;
  atLeast: number;
}

/** Never rounds to an impossible 0% or a certain 100%. */
export function percentText(share: number): string {
  if (share > 0 && share < 0.001) return "<0.1%";
  if (share > 0.999 && share < 1 - 1e-12) return ">99.9%";
  return `${Number((share * 100).toFixed(1))}%`;
}

function barsOf({ outcomes, leftover }: OddsView): Bar[] {
  const bars = outcomes.map(({ text, chance }) => ({ text, chance, share: chanceValue(chance), atLeast: 0 }));
  let above = leftover ? chanceValue(leftover.chance) : 0;
  for (const bar of [...bars].reverse()) bar.atLeast = above += bar.share;
  return bars;
}

const tallestOf = (bars: { share: number }[]): number => bars.reduce((most, bar) => Math.max(most, bar.share), 0);

function BarRows({ bars, ordered, exact }: { bars: Bar[]; ordered: boolean; exact?: boolean }): VNode {
  const [shown, more] = useFirst(bars, 30);
  // With few bars, the scale is fixed at 100%, so that they visibly change as a form is filled in.
  const tallest = bars.length > FEW ? tallestOf(bars) : 1;
  return (
    <div class="wm-scroll">
      <table class="wm-grid wm-odds-rows">
        {ordered && (
          <thead>
            <tr>
              <th colSpan={2}>result</th>
              <th class="wm-number" colSpan={exact ? 2 : 1}>
                chance
              </th>
              <th class="wm-number wm-narrow">at least</th>
            </tr>
          </thead>
        )}
        <tbody>
          {shown.map((bar) => (
            <tr>
              <td class={classes(ordered && "wm-narrow")}>
                <Markdown text={bar.text} />
              </td>
              <td class="wm-odds-track">
                <div class="wm-odds-bar" style={{ width: `${(bar.share / tallest) * 100}%` }} />
              </td>
              {exact && <td class="wm-number wm-narrow wm-muted">{shortFraction(bar.chance)}</td>}
              <td class="wm-number wm-narrow">{percentText(bar.share)}</td>
              {ordered && <td class="wm-number wm-narrow">{percentText(bar.atLeast)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}

function shortFraction(chance: Chance): string {
  const text = chanceText(chance);
  return text.length <= 13 ? text : "";
}

/** The bars worth drawing, gathered into few enough columns. */
function columnsOf(bars: Bar[]): { from: number; to: number; share: number }[] {
  const least = bars.length > MOST_COLUMNS ? tallestOf(bars) * INVISIBLE : 0;
  const first = bars.findIndex((bar) => bar.share >= least);
  const end = bars.length - [...bars].reverse().findIndex((bar) => bar.share >= least);
  const width = Math.ceil((end - first) / MOST_COLUMNS);
  return Array.from({ length: Math.ceil((end - first) / width) }, (_, index) => {
    const from = first + index * width;
    const to = Math.min(from + width, end) - 1;
    return { from, to, share: bars.slice(from, to + 1).reduce((sum, bar) => sum + bar.share, 0) / (to - from + 1) };
  });
}

function Histogram({ bars }: { bars: Bar[] }): VNode {
  const columns = useMemo(() => columnsOf(bars), [bars]);
  const [picked, pick] = useState<number | undefined>(undefined);
  const low = columns[0].from;
  const high = columns[columns.length - 1].to;
  const median = bars.filter((bar) => bar.atLeast >= 0.5).length - 1;
  const at = clamp(picked ?? median, low, high);
  const tallest = tallestOf(columns);
  return (
    <div>
      <div class="wm-odds-columns" aria-hidden="true">
        {columns.map(({ from, to, share }) => (
          <div class={classes(to >= at && "wm-reached")} onMouseEnter={() => pick(from)}>
            <div style={{ height: `${(share / tallest) * 100}%` }} />
          </div>
        ))}
      </div>
      <input
        type="range"
        class="wm-odds-slider"
        aria-label="Result to reach"
        aria-valuetext={bars[at].text}
        min={low}
        max={high}
        value={at}
        onInput={(event) => pick(Number(event.currentTarget.value))}
      />
      <div class="wm-odds-axis wm-muted">
        <span>{bars[low].text}</span>
        <output>
          At least {bars[at].text}: <strong>{percentText(bars[at].atLeast)}</strong> · exactly:{" "}
          {percentText(bars[at].share)}
        </output>
        <span>{bars[high].text}</span>
      </div>
    </div>
  );
}

function footnotes({ mean, leftover, simulated }: OddsView): string[] {
  const notes = mean ? [`Mean ${Number(chanceValue(mean).toFixed(2))}`] : [];
  if (simulated) notes.push(`Simulated: an estimate from ${simulated.toLocaleString()} rolls`);
  if (leftover)
    notes.push(`Explosions followed ${leftover.depth} deep; ${percentText(chanceValue(leftover.chance))} go further`);
  return notes;
}

export function OddsChart({ odds, id }: { odds: OddsView; id: string }): VNode {
  const bars = useMemo(() => barsOf(odds), [odds]);
  const ordered = odds.mean !== undefined;
  const charted = ordered && bars.length > FEW;
  const notes = footnotes(odds).join(" · ");
  return (
    <div class="wm-odds">
      {charted ? <Histogram bars={bars} /> : <BarRows bars={bars} ordered={ordered} />}
      {notes && <div class="wm-muted wm-odds-notes">{notes}</div>}
      {charted && (
        <Fold id={`${id} odds`} summary="Every result">
          <BarRows bars={bars} ordered exact={!odds.simulated} />
        </Fold>
      )}
    </div>
  );
}
