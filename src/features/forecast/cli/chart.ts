import { ForecastView, TripDay, unmarked } from "../../../api";
import { storyText } from "../../../cli/story";
import { Bar, barsOf } from "../shared/bars";
import { findingsOf, Measure, Risk, sideBySide } from "../shared/findings";
import * as words from "../shared/words";

const BAR_WIDTH = 24;
const MOST_ROWS = 12;

/** Pads the cells of each column to one width. */
function aligned(rows: string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((cells) => cells[column]?.length ?? 0));
  return rows.map((cells) => `  ${cells.map((cell, at) => cell.padEnd(widthOf(at))).join("  ")}`.trimEnd());
}

function riskLines(all: Risk[][], trips: number): string[] {
  return aligned(
    sideBySide(all).map(({ label, cells }) => [
      unmarked(label),
      ...cells.flatMap((risk, side) => [
        `${cells.length > 1 ? `${words.SIDES[side]}: ` : ""}${words.howOften(risk?.count ?? 0, trips)}`,
        `(${words.shareText(risk?.count ?? 0, trips)})`,
      ]),
    ])
  );
}

function barLines(rows: Bar[], trips: number): string[] {
  const tallest = Math.max(...rows.flatMap(({ counts }) => counts));
  const bar = (count: number): string[] => [
    words.roughShare(count, trips).padStart(4),
    "█".repeat(Math.round((count / tallest) * BAR_WIDTH)),
  ];
  return aligned(rows.map(({ text, counts }) => [unmarked(text), ...counts.flatMap(bar)]));
}

function measureLines(label: string, measures: Measure[], trips: number): string[] {
  const summaries = measures.map(words.summaryOf);
  const difference = measures.length > 1 && words.differenceText(measures[0], measures[1]);
  const heading =
    measures.length > 1
      ? [
          `${unmarked(label)}${difference ? ` (B: ${difference})` : ""}`,
          ...summaries.map((summary, side) => `  ${words.SIDES[side]}: ${unmarked(summary)}`),
        ]
      : [`${unmarked(label)}: ${unmarked(summaries[0])}`];
  const rows = barsOf(measures, MOST_ROWS).filter(({ text }) => text);
  return ["", ...heading, ...(rows.length > 1 ? barLines(rows, trips) : [])];
}

/** One forecast, or two with as many trips each, side by side. */
export function forecastChart(views: ForecastView[], captions: string[]): string[] {
  const [{ label, trips }] = views;
  const found = views.map(findingsOf);
  const risks = riskLines(
    found.map((each) => each.risks),
    trips
  );
  const plans = views.map((view, side) => [words.lengthText(view), captions[side]].filter(Boolean).join(", "));
  return [
    `${unmarked(label)}: ${words.countOf(trips, "trip")}${plans.length > 1 ? " each" : ` ${plans[0]}`}`,
    ...(plans.length > 1 ? plans.map((plan, side) => `  ${words.SIDES[side]}: ${plan}`) : []),
    ...(risks.length ? ["", "Chances", ...risks] : []),
    ...sideBySide(found.map((each) => each.measures)).flatMap(({ label, cells }) =>
      measureLines(
        label,
        cells.flatMap((cell) => cell ?? []),
        trips
      )
    ),
    "",
    words.MARGIN_NOTE,
  ];
}

export function tripText(days: TripDay[], side?: number): string[] {
  return [
    `\nThe worst trip${side === undefined ? "" : ` of ${words.SIDES[side]}`}`,
    ...days.flatMap(({ day, date, lines, risks }) => [
      `\n== Day ${day}, ${date}${risks.length ? `: ${unmarked(risks.join(", "))}` : ""}`,
      ...storyText(lines),
    ]),
  ];
}
