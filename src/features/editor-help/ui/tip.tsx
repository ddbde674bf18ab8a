import { Fragment, h, VNode } from "preact";
import { Explanation, Fix, noteName, Problem } from "../../../api";
import { Button } from "../../../widgets/controls";
import { PlaceLink } from "../../../widgets/link";
import { Markdown } from "../../../widgets/markdown";
import { OddsChart } from "../../../widgets/odds-chart";
import { Alert } from "../../../widgets/problem";

function Explained({ title, kind, lines, odds, definition }: Explanation): VNode {
  return (
    <div class="wm-explained">
      <div>
        <span class="wm-tip-title">{title}</span> <span class="wm-muted">{kind}</span>
      </div>
      {lines.map((line) => (
        <div>
          <Markdown text={line} />
        </div>
      ))}
      {odds && <OddsChart odds={odds} id="tip" />}
      {definition && (
        <div class="wm-muted">
          <PlaceLink place={definition}>
            {noteName(definition.path)}, line {definition.line}
          </PlaceLink>
        </div>
      )}
    </div>
  );
}

interface TipProps {
  problems: Problem[];
  explanation: Explanation | undefined;
  onFix(fix: Fix): void;
}

export function Tip({ problems, explanation, onFix }: TipProps): VNode {
  return (
    <Fragment>
      {problems.map(({ severity, message, fixes }) => (
        <Alert kind={severity === "error" ? "Error" : "Warning"} mild={severity === "warning"} message={message}>
          {fixes && (
            <div class="wm-row">
              {fixes.map((fix) => (
                <Button onClick={() => onFix(fix)}>{fix.label}</Button>
              ))}
            </div>
          )}
        </Alert>
      ))}
      {explanation && <Explained {...explanation} />}
    </Fragment>
  );
}
