import { Fragment, h, VNode } from "preact";
import type { Action } from "../../../api";
import { ReadingLine } from "../../../widgets/cards/table-card";
import { useCampaign, useWidget } from "../../../widgets/context";
import { Icon } from "../../../widgets/icon";
import { Markdown, plainText } from "../../../widgets/markdown";
import { RunButtons } from "../../../widgets/run/run-buttons";
import { ShownView } from "../../../widgets/shown";
import { ThingLink } from "../../../widgets/thing-link";
import { useLook } from "../../../widgets/viewpoint";
import { Insert, insertionAt } from "./insertion";
import type { RollAnchor, RollAnchors } from "./roll-anchors";
import { Roller } from "./roller";

/** What the widgets in a note's text share. */
export interface Rolling {
  anchors: RollAnchors;
  insert: Insert;
}

interface RollAnchorProps {
  anchor: Pick<RollAnchor, "is" | "id" | "source">;
  rolling: Rolling;
}

function useWriter({ anchor, rolling }: RollAnchorProps): (result: string) => void {
  const { app, path } = useWidget();
  return (result) =>
    void rolling.insert(path, (text) => {
      const now = rolling.anchors.in(path, text).find(({ id }) => id === anchor.id);
      if (!now) app.notify("This roll is no longer in the note, so nothing was written.");
      return now && insertionAt(now, text, result);
    });
}

function InlineCode(props: RollAnchorProps): VNode {
  const { id, source } = props.anchor;
  const placed = useLook(source, (cards, campaign, viewpoint) => cards.inline(campaign, source, viewpoint));
  const write = useWriter(props);
  if (placed.is === "button") return <RunButtons id={id} buttons={[placed]} />;
  const { shown, label } = placed;
  switch (shown.is) {
    case "click":
      return (
        <Roller id={id} label={plainText(label ?? source).replace("^", "")} action={() => shown.action} write={write} />
      );
    case "text":
      return (
        <span class="wm-inline-value" aria-label={source}>
          <Markdown text={shown.text} />
        </span>
      );
    case "fault":
      return (
        <span class="wm-inline-fault">
          <code>wm: {source}</code> <Icon name="warning" /> {shown.problem.message}
        </span>
      );
    default:
      return shown.is === "thing" && !/^show\s/i.test(source) ? (
        <ThingLink thing={shown.thing} />
      ) : (
        <ShownView shown={shown} id={id} />
      );
  }
}

/** A die for each table in the grid or list that starts at the spot. */
function TableDice(props: RollAnchorProps): VNode {
  const { app, path } = useWidget();
  const { anchor, rolling } = props;
  useCampaign();
  const write = useWriter(props);
  const lineNow = (): number | undefined =>
    rolling.anchors.in(path, app.core.notes.text(path) ?? "").find(({ id }) => id === anchor.id)?.line;
  const actionFor = (index: number): Action | undefined => {
    const line = lineNow();
    return line === undefined ? undefined : { is: "roll-plain", path, line, index };
  };
  const line = lineNow();
  const tables = line === undefined ? [] : app.core.cards.tableDice(path, line);
  return (
    <Fragment>
      {tables.map(
        (table, index) =>
          table.showsDie && (
            <span class="wm-table-die">
              <Roller id={`${anchor.id} ${index}`} label={table.label} action={() => actionFor(index)} write={write} />
            </span>
          )
      )}
      {tables[0]?.showsDie && tables[0].reading && <ReadingLine {...tables[0].reading} path={path} />}
    </Fragment>
  );
}

export function RollAnchorView(props: RollAnchorProps): VNode {
  const { core } = useWidget().app;
  useCampaign();
  if (!core.notes.isReady()) return props.anchor.is === "code" ? <code>wm: {props.anchor.source}</code> : <Fragment />;
  return props.anchor.is === "code" ? <InlineCode {...props} /> : <TableDice {...props} />;
}
