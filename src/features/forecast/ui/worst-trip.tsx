import { h, VNode } from "preact";
import type { TripDay } from "../../../api";
import { Fold, Tag } from "../../../widgets/controls";
import { plainText } from "../../../widgets/markdown";
import { useFirst } from "../../../widgets/more";
import { Story } from "../../../widgets/run/story";
import { countOf, SIDES } from "../shared/words";

function Days({ id, days }: { id: string; days: TripDay[] }): VNode {
  const [shown, more] = useFirst(days, 10);
  return (
    <div class="wm-stack wm-trip">
      {shown.map(({ day, date, lines, risks }, at) => (
        <div>
          <div class="wm-row wm-trip-day">
            <strong>Day {day}</strong>
            <span class="wm-muted">{date}</span>
            {risks.map((risk) => (
              <Tag icon="warning">{plainText(risk)}</Tag>
            ))}
          </div>
          <Story id={`${id} ${at}`} lines={lines} allSecret />
        </div>
      ))}
      {more}
    </div>
  );
}

/** Told as the journal would tell it. */
export function WorstTrip({ id, days, side }: { id: string; days: TripDay[]; side?: number }): VNode {
  const facts = [countOf(days.length, "day"), ...days.flatMap(({ risks }) => risks).map(plainText)];
  const summary = `The worst trip${side === undefined ? "" : ` of ${SIDES[side]}`}: ${facts.join(", ")}`;
  return (
    <Fold id={id} summary={summary}>
      <Days id={id} days={days} />
    </Fold>
  );
}
