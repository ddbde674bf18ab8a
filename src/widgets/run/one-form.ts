import { useLayoutEffect } from "preact/hooks";
import type { OpenRun } from "../../api";
import { useRemembered, useWidget } from "../context";
import { uiKeys } from "../ui-state-store";
import type { RunController } from "./run-controller";

/** A widget that could draw the form of a waiting run. A block in two panes is the same `widget` twice. */
interface Candidate {
  runId: string;
  widget: string;
  rank: number;
}

const candidatesKey = uiKeys<Candidate[]>();

const outranks = (a: Candidate, b: Candidate): boolean => (a.rank === b.rank ? a.widget < b.widget : a.rank > b.rank);

/**
 * Those of a widget's waiting runs that it should draw, so that a note has one form for each. A form is where the GM
 * last used it, or else under Roll day.
 */
export function useFormsHere(controller: RunController, waiting: OpenRun[], isDayDesk: boolean): OpenRun[] {
  const { app, path, outsideNote } = useWidget();
  const key = candidatesKey(path);
  const [inNote] = useRemembered(key, []);
  const own = waiting.map(
    ({ id }): Candidate => ({
      runId: id,
      widget: controller.id,
      rank: controller.holds(id) ? 2 + (controller.state.usedAt ?? 0) : Number(isDayDesk),
    })
  );
  useLayoutEffect(() => {
    if (outsideNote || !own.length) return undefined;
    const others = (): Candidate[] => (app.memory.get(key) ?? []).filter((each) => !own.includes(each));
    app.memory.set(key, [...others(), ...own]);
    return () => app.memory.set(key, others());
  }, [key, JSON.stringify(own)]);
  const isDrawnElsewhere = (mine: Candidate): boolean =>
    inNote.some((other) => other.runId === mine.runId && other.widget !== mine.widget && outranks(other, mine));
  return outsideNote ? waiting : waiting.filter((_, at) => !isDrawnElsewhere(own[at]));
}
