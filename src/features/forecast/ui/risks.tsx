import { h, VNode } from "preact";
import { Risk, sideBySide } from "../shared/findings";
import { howOften, shareText } from "../shared/words";
import { Markdown } from "../../../widgets/markdown";
import { SideMark, Track } from "./marks";

function Chance({ count, trips, side }: { count: number; trips: number; side: number }): VNode {
  return (
    <td data-side={side}>
      <div class="wm-risk-words">
        <span class={count ? "wm-risk-met" : undefined}>{howOften(count, trips)}</span>{" "}
        <span class="wm-muted">{shareText(count, trips)}</span>
      </div>
      <Track share={count / trips} />
    </td>
  );
}

/** Each row reads as a sentence: "runs out of food on 1 trip in 6". */
export function Risks({ risks, trips }: { risks: Risk[][]; trips: number[] }): VNode | null {
  const rows = sideBySide(risks);
  if (!rows.length) return null;
  return (
    <table class="wm-grid wm-risks" data-sides={risks.length}>
      <thead>
        <tr>
          <th>chances</th>
          {risks.map((_, side) => (
            <th>{risks.length > 1 && <SideMark side={side} />}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, cells }) => (
          <tr>
            <td>{cells.some((risk) => risk?.added) ? <code>{label}</code> : <Markdown text={label} />}</td>
            {cells.map((risk, side) => (
              <Chance count={risk?.count ?? 0} trips={trips[side]} side={side} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
