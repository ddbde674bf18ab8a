/** What the GM is asked before something is lost or taken back that they may not have in mind. */
import { joined } from "../../common/wording";
import type { RunIndex } from "../journal/run-index";
import type { RunQuestion, Run } from "../result";

export const quotedLabels = (runs: { label: string }[]): string => joined(runs.map(({ label }) => `“${label}”`));

/** Rolling the one undone day again is just what Undo was for, and so needs no question. */
export function aboutUndoneDays(
  runIndex: RunIndex,
  { label, party, day }: Pick<Run, "label" | "party" | "day">
): RunQuestion | undefined {
  const days = runIndex
    .undonePlay()
    .filter((run) => !runIndex.partsOf(run.id).length && run.changes.some(({ key }) => key === "day"));
  if (days.every((run) => run.label === label && run.party === party && run.day === day)) return undefined;
  const [first, last] = [days[0].day, days[days.length - 1].day];
  const which = first === last ? `Day ${first} is undone` : `Days ${first} to ${last} are undone`;
  return {
    status: "question",
    title: "Redo will be lost",
    message: `${which}. After this, Redo can no longer bring ${first === last ? "it" : "them"} back.`,
    choices: [{ label: "Play on", decisions: { confirmed: true } }],
  };
}

export const aboutInnerRuns = (runs: { label: string }[]): RunQuestion => ({
  status: "question",
  title: "Keep what was done in the pause?",
  message: `This die was rolled before ${quotedLabels(runs)}.`,
  choices: [
    { label: "Keep it", decisions: { dropInner: false } },
    { label: "Take it back", decisions: { dropInner: true } },
  ],
});

export const aboutWaitingRun = ({ label, day }: Pick<Run, "label" | "day">): RunQuestion => ({
  status: "question",
  title: `Day ${day} is not finished`,
  message: `To undo any further, “${label}” has to be dropped first.`,
  choices: [{ label: "Drop it", decisions: { confirmed: true } }],
});
