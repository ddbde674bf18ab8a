import { h, VNode } from "preact";

// Outlines on a 32-unit square. Any other die is drawn round.
const OUTLINES = new Map<number | "F" | undefined, string>([
  [4, "M16 1.5 31 27.5H1z"],
  [6, "M7 3h18a4 4 0 0 1 4 4v18a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4z"],
  [8, "M16 1 31 16 16 31 1 16z"],
  [10, "M16 1 31 14v5L16 31 1 19v-5z"],
  [12, "M16 1.5 31 12.4 25.3 30H6.7L1 12.4z"],
  [20, "M16 1 29.5 8.5v15L16 31 2.5 23.5v-15z"],
]);
const ROUND = "M16 1.5a14.5 14.5 0 1 0 0 29 14.5 14.5 0 0 0 0-29z";

/** A die in its own shape, showing a face or its name. */
export function DieShape({ sides, text }: { sides?: number | "F"; text: string }): VNode {
  if (text.length > 4) return <span class="wm-tag">{text}</span>;
  return (
    <svg class="wm-die" viewBox="0 0 32 32" role="img" data-length={text.length}>
      <path d={OUTLINES.get(sides === "F" ? 6 : sides) ?? ROUND} />
      <text x="16" y={sides === 4 ? 20 : 16.5}>
        {text}
      </text>
    </svg>
  );
}
