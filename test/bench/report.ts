export interface Measurement {
  name: string;
  ours: number;
  baseline: number;
  /** A rate such as "rolls/s", where more is better, or a cost such as "ms", where less is. */
  unit: string;
  target: string;
}

const figure = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

function comparison({ ours, baseline, unit }: Measurement) {
  const gain = unit.endsWith("/s") ? ours / baseline : baseline / ours;
  if (!(gain > 0 && gain < Infinity)) return "-";
  return gain >= 1 ? `${figure(gain)}× better` : `${figure(1 / gain)}× worse`;
}

/** A Markdown table, padded so that it also reads well in a terminal. */
export function report(measurements: Measurement[]): string {
  const header = ["Benchmark", "Ours", "Baseline", "Unit", "Ratio", "Target"];
  const rows = measurements.map((each) => [
    each.name,
    figure(each.ours),
    figure(each.baseline),
    each.unit,
    comparison(each),
    each.target,
  ]);
  const widths = header.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column].length)));
  return [header, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}
