import { h, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Problem } from "../../../api";
import { groupBy } from "../../../common/collections";
import { counted } from "../../../common/wording";
import { useCampaign, useWidget } from "../../../widgets/context";
import { Icon } from "../../../widgets/icon";
import { useFirst } from "../../../widgets/more";
import { ProblemView } from "../../../widgets/problem";

const howMany = (count: number, noun: string): string => counted(count, noun, String(count || "No"));

/** Lists every problem of a campaign, errors first, and updates as the notes are fixed. */
export function Checkup(): VNode {
  const { core } = useWidget().app;
  const campaign = useCampaign();
  const [errors, warnings] = useMemo(() => {
    const isOurs = ({ path }: Problem): boolean => {
      const other = core.campaigns.of(path);
      return other === campaign || !core.campaigns.all().includes(other);
    };
    const bySeverity = groupBy(core.editor.checkup().filter(isOurs), ({ severity }) => severity);
    return [bySeverity.get("error") ?? [], bySeverity.get("warning") ?? []];
  }, [campaign, core.notes.revision()]);
  const [shown, more] = useFirst([...errors, ...warnings], 50);
  return (
    <div class="wm-stack wm-checkup">
      <div>
        <div class="wm-title">{core.campaigns.name(campaign)}</div>
        <div class="wm-muted" role="status">
          {shown.length === 0 && <Icon name="check" />}{" "}
          {shown.length === 0
            ? "No problems found."
            : `${howMany(errors.length, "error")}, ${howMany(warnings.length, "warning").toLowerCase()}`}
        </div>
      </div>
      {shown.map((problem) => (
        <ProblemView problem={problem} />
      ))}
      {more}
    </div>
  );
}
