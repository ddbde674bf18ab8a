import { Fragment, h, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { BUILT_IN_FOLDER, Problem, rulebookNames } from "../../api";
import { useCampaign, useCore, useWidget } from "../context";
import { Fold } from "../controls";
import { Icon } from "../icon";
import { Link } from "../link";
import { Problems } from "../problem";

/** Checking every note can take a while, so it waits for a pause in play. */
const LULL_MS = 1000;

function useCampaignProblems(): Problem[] {
  const { core } = useWidget().app;
  const campaign = useCampaign();
  const [problems, setProblems] = useState<Problem[]>([]);
  useLayoutEffect(() => {
    const check = (): void => setProblems(core.editor.campaignProblems(campaign));
    const timer = setTimeout(check, LULL_MS);
    return () => clearTimeout(timer);
  }, [campaign, core.notes.revision()]);
  return problems;
}

/** The rulebooks that a campaign plays by, and whatever is wrong in any of its notes. */
export function CampaignBody({ id }: { id: string }): VNode {
  const core = useCore();
  const campaign = useCampaign();
  const problems = useCampaignProblems();
  const rulebooks = core.campaigns.rulebooks(campaign);
  return (
    <Fragment>
      {rulebooks.length > 0 && (
        <div>
          <Icon name="book" /> <span class="wm-muted">Rules</span>{" "}
          {rulebooks.map((name, index) => (
            <Fragment>
              {index > 0 && ", "}
              {rulebookNames().includes(name) ? <Link to={`${BUILT_IN_FOLDER}${name}`}>{name}</Link> : name}
            </Fragment>
          ))}
        </div>
      )}
      {problems.length > 0 && (
        <Fold
          id={`${id} problems`}
          summary={<span class="wm-fault">Problems in this campaign ({problems.length})</span>}
        >
          <div class="wm-stack">
            <Problems problems={problems} />
          </div>
        </Fold>
      )}
    </Fragment>
  );
}
