import { ComponentChildren, Fragment, h, VNode } from "preact";
import { nameKey } from "../../../grammar/names";
import type {
  CardDeclaration,
  ForecastDeclaration,
  Hook,
  RuleDeclaration,
  ScaleDeclaration,
  StatsDeclaration,
  StatSyntax,
} from "../../api";
import { useWidget } from "../context";
import { Card, Fold, Tag } from "../controls";
import { Grid } from "../grid";
import { RunButtons } from "../run/run-buttons";
import { Source } from "../source";
import { useLook } from "../viewpoint";

export const hookTitle = ({ event, rule }: Hook): string => (rule ? `${event} ${rule.text}` : `on ${event}`);

interface FoldedCodeProps {
  id: string;
  kind: string;
  title: ComponentChildren;
  declaration: { span: { line: number }; help?: string };
  code: string[];
  children?: ComponentChildren;
}

function FoldedCode({ id, kind, title, declaration, code, children }: FoldedCodeProps): VNode {
  const summary = (
    <Fragment>
      <span>
        {title} {declaration.help && <span class="wm-help">{declaration.help}</span>}
      </span>
      <span class="wm-caption">{kind}</span>
    </Fragment>
  );
  return (
    <div class="wm-slim" data-kind={kind}>
      <Fold id={id} summary={summary}>
        <Source lines={code} first={declaration.span.line} />
      </Fold>
      {children}
    </div>
  );
}

/** A rule that has a label and needs no arguments is meant for a button, and gets one unless its note has one. */
export function RuleCardView(props: { id: string; declaration: RuleDeclaration; code: string[] }): VNode {
  const { name, label, parameters } = props.declaration;
  const card = useLook(name.key, (cards, campaign) => cards.rule(campaign, name.text));
  const { app, path } = useWidget();
  const hasButton = app.core.notes
    .blocks(path)
    .some(({ declarations }) => declarations.some((each) => each.is === "button" && nameKey(each.source) === name.key));
  const title = (
    <Fragment>
      <strong>{name.text}</strong>
      {parameters.length > 0 && `(${parameters.map((parameter) => parameter.name.text).join(", ")})`}{" "}
      {card?.replaces && <Tag>replaces the one in {card.replaces}</Tag>}
    </Fragment>
  );
  return (
    <FoldedCode {...props} kind="rule" title={title}>
      {label && !hasButton && card?.run && <RunButtons id={props.id} buttons={[{ label, action: card.run }]} />}
    </FoldedCode>
  );
}

export function CodeCard(props: {
  id: string;
  declaration: Hook | CardDeclaration | ForecastDeclaration;
  code: string[];
}): VNode {
  const { declaration } = props;
  const title =
    declaration.is === "hook"
      ? hookTitle(declaration)
      : declaration.is === "card"
      ? `card of ${declaration.kind.text}`
      : `forecast ${declaration.rule.text}`;
  return <FoldedCode {...props} kind={declaration.is} title={<strong>{title}</strong>} />;
}

export function ScaleCardView({ declaration: { name, help } }: { declaration: ScaleDeclaration }): VNode | null {
  const card = useLook(name.key, (cards, campaign) => cards.scale(campaign, name.text));
  if (!card) return null;
  return (
    <Card kind="scale" title={card.title}>
      {help && <div class="wm-muted">{help}</div>}
      {card.columns.length > 1 ? <Grid {...card} /> : <div>{card.rows.map(([step]) => step).join(" · ")}</div>}
    </Card>
  );
}

function typeText({ type, min, max }: StatSyntax): string {
  const bounds =
    min === undefined
      ? max === undefined
        ? ""
        : `, up to ${max}`
      : max === undefined
      ? `, from ${min}`
      : `, ${min} to ${max}`;
  return "list of ".repeat(type.listDepth) + type.name.text + bounds;
}

export function StatsCardView({ declaration }: { declaration: StatsDeclaration }): VNode {
  const rows = declaration.stats.map((stat) => [
    stat.name.text,
    typeText(stat),
    stat.initial?.text ?? "",
    [stat.help, stat.open && "Players see it."].filter(Boolean).join(" · "),
  ]);
  return (
    <Card kind="stats of" title={declaration.kind.text}>
      <Grid columns={["stat", "holds", "default", ""]} rows={rows} />
    </Card>
  );
}
