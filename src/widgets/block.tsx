import { Fragment, h, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Button, Declaration, isBuiltIn, NoteBlock, refOf, Show } from "../api";
import { gatherRuns } from "../common/collections";
import { CodeCard, RuleCardView, ScaleCardView, StatsCardView } from "./cards/rule-cards";
import { DeclaredTable } from "./cards/table-card";
import { ThingCardView } from "./cards/thing-card";
import { useViews, useWidget } from "./context";
import { Contained } from "./mount";
import { PlacedLines } from "./placed";
import { Alert, Problems, useProblemsIn } from "./problem";
import { RulebookBlock } from "./rulebook";
import { useLook } from "./viewpoint";
import { WhenReady } from "./when-ready";

/** With more things than this in one block, each is a line that opens into its card. */
const MOST_OPEN_CARDS = 3;

type Carded = Exclude<Declaration, Show | Button>;

const isLine = (declaration: Declaration): declaration is Show | Button =>
  declaration.is === "show" || declaration.is === "button";

function Lines({ id, lines, faulty }: { id: string; lines: (Show | Button)[]; faulty: Set<number> }): VNode {
  const standing = useLook(lines, (cards, campaign, viewpoint) =>
    lines.map((line) => cards.line(campaign, line, viewpoint))
  );
  // Leave out errors that are already listed among the block's problems.
  const shown = standing.flatMap((each, index) =>
    !each || (each.is === "show" && each.shown.is === "fault" && faulty.has(lines[index].span.line)) ? [] : [each]
  );
  return <PlacedLines id={id} lines={shown} leading />;
}

function DeclarationView(props: { id: string; declaration: Carded; code: string[]; crowded: boolean }): VNode | null {
  const views = useViews();
  const { id, declaration, code } = props;
  switch (declaration.is) {
    case "thing":
      return (
        <ThingCardView id={id} thing={refOf(declaration)} declared folded={props.crowded} hooks={declaration.hooks} />
      );
    case "map":
      return <views.Map id={id} declared />;
    case "table":
      return <DeclaredTable declaration={declaration} />;
    case "scale":
      return <ScaleCardView declaration={declaration} />;
    case "stats":
      return <StatsCardView declaration={declaration} />;
    case "rule":
      return <RuleCardView id={id} declaration={declaration} code={code} />;
    default:
      return <CodeCard id={id} declaration={declaration} code={code} />;
  }
}

function Declarations({ id, block, faulty }: { id: string; block: NoteBlock; faulty: Set<number> }): VNode {
  const groups = useMemo(() => gatherRuns(block.declarations, isLine), [block]);
  const crowded = block.declarations.filter((each) => each.is === "thing").length > MOST_OPEN_CARDS;
  const lines = block.source.split("\n");
  const codeOf = ({ span, lastLine }: Declaration): string[] =>
    lines.slice(span.line - block.firstLine - 1, lastLine - block.firstLine);
  return (
    <Fragment>
      {groups.map((group, index) => (
        <Contained key={index}>
          {Array.isArray(group) ? (
            <Lines id={`${id} ${codeOf(group[0])[0]}`} lines={group} faulty={faulty} />
          ) : (
            <DeclarationView
              id={`${id} ${codeOf(group)[0]}`}
              declaration={group}
              code={codeOf(group)}
              crowded={crowded}
            />
          )}
        </Contained>
      ))}
    </Fragment>
  );
}

interface BlockProps {
  source: string;
  /** The line that the block starts at now, if the app can tell. */
  lineNow(): number | undefined;
}

function ReadyBlock({ source, lineNow }: BlockProps): VNode {
  const { app, path } = useWidget();
  const { notes } = app.core;

  const saved = useMemo(() => notes.savedBlock(path, source, lineNow()), [notes.blocks(path), source]);
  const block = useMemo(() => saved ?? notes.unsavedBlock(path, source), [saved, source]);
  const problems = useProblemsIn(path).filter(({ line }) => saved && line >= saved.firstLine && line <= saved.lastLine);
  const cards = <Declarations id={path} block={block} faulty={new Set(problems.map(({ line }) => line))} />;
  return (
    <div class="wm-stack wm-block">
      <Problems problems={problems} />
      {!saved && block.faults.map((fault) => <Alert kind="Error" message={fault.message} />)}
      {isBuiltIn(path) ? <RulebookBlock block={block}>{cards}</RulebookBlock> : cards}
      {block.hasTemplate && <div class="wm-muted">This is a template. It counts once its blanks are filled in.</div>}
      {!block.declarations.length && !block.faults.length && !block.hasTemplate && (
        <div class="wm-muted">This block is empty. “Insert block” can write one for you.</div>
      )}
    </div>
  );
}

/** A whole `wildmarch` fence. One that is not saved yet, or is in no note, is read by itself. */
export const BlockView = (props: BlockProps): VNode => <WhenReady draw={() => <ReadyBlock {...props} />} />;
