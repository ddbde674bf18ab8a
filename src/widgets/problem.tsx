import { ComponentChildren, Fragment, h, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Fix, isBuiltIn, noteName, Problem } from "../api";
import { useCampaign, useWidget } from "./context";
import { Button, classes } from "./controls";
import { Icon } from "./icon";
import { PlaceLink } from "./link";
import { useFirst } from "./more";
import { tellResult } from "./run/run-controller";
import { linesOf, Source } from "./source";

/** Checks that one note, and again only when its campaign has changed. */
export function useProblemsIn(path: string): Problem[] {
  const { core } = useWidget().app;
  const revision = core.campaigns.revision(useCampaign());
  return useMemo(() => core.editor.problemsIn(path), [path, revision, core.notes.text(path)]);
}

/** A message quotes code in backticks. It is not Markdown otherwise, since it repeats what the GM typed. */
function Quoting({ text }: { text: string }): VNode {
  return <span>{text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? <code>{part}</code> : part))}</span>;
}

export function Alert(props: {
  kind: string;
  mild?: boolean;
  message: ComponentChildren;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class={classes("wm-problem", props.mild && "wm-warning")}>
      <div>
        <span class="wm-problem-kind">
          <Icon name="warning" /> {props.kind}
        </span>
        <span class="wm-problem-message">{props.message}</span>
      </div>
      {props.children}
    </div>
  );
}

export function FixButton({ path, fix }: { path: string; fix: Fix }): VNode | null {
  const { app } = useWidget();
  const { core } = app;
  const line = linesOf(core, path)[fix.span.line - 1];
  const apply = async (): Promise<void> => tellResult(app, await core.editor.fix(path, fix, line));
  return isBuiltIn(path) ? null : (
    <Button onClick={apply}>
      <Quoting text={fix.label} />
    </Button>
  );
}

export function ProblemView({ problem }: { problem: Problem }): VNode {
  const { path, line, severity } = problem;
  const lines = linesOf(useWidget().app.core, path);
  return (
    <Alert
      kind={severity === "error" ? "Error" : "Warning"}
      mild={severity === "warning"}
      message={<Quoting text={problem.message} />}
    >
      {lines[line - 1]?.trim() && (
        <Fragment>
          <Source lines={[lines[line - 1]]} first={line} spot={problem} />
          <div class="wm-row">
            {problem.fixes?.map((fix) => (
              <FixButton path={path} fix={fix} />
            ))}
            <span class="wm-muted wm-push">
              <PlaceLink place={problem}>
                {noteName(path)}, line {line}
              </PlaceLink>
            </span>
          </div>
        </Fragment>
      )}
    </Alert>
  );
}

export function Problems({ problems }: { problems: Problem[] }): VNode {
  const [shown, more] = useFirst(problems, 5);
  return (
    <Fragment>
      {shown.map((problem) => (
        <ProblemView problem={problem} />
      ))}
      {more}
    </Fragment>
  );
}
