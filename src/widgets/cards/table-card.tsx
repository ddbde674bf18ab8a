import { h, VNode } from "preact";
import { chanceText, chanceValue, TableCard, TableDeclaration } from "../../api";
import { useWidget } from "../context";
import { Card, Tag } from "../controls";
import { Markdown } from "../markdown";
import { useFirst } from "../more";
import { percentText } from "../odds-chart";
import { FixButton, Problems } from "../problem";
import { RunButtons } from "../run/run-buttons";
import { useLook } from "../viewpoint";

const STATES = { open: "", used: "used up", "not-now": "not now" };

/** Says how a table is read, with the button that changes it. */
export function ReadingLine({ text, fix, path }: NonNullable<TableCard["reading"]>): VNode {
  return (
    <div class="wm-row wm-reading">
      <span class="wm-muted">{text}</span>
      <FixButton path={path} fix={fix} />
    </div>
  );
}

export function TableCardView({ id, card }: { id: string; card: TableCard }): VNode {
  const [rows, more] = useFirst(card.rows, 25);
  return (
    <Card kind="table" title={card.title}>
      <Problems problems={[...card.problems, ...card.warnings]} />
      <div class="wm-scroll">
        <table class="wm-grid wm-table">
          <thead>
            <tr>
              <th class="wm-narrow">{card.die}</th>
              {(card.rows[0]?.cells ?? []).map((_, at) => (
                <th>{card.columns[at]}</th>
              ))}
              <th class="wm-number wm-narrow">chance</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ range, cells, chance, state }) => (
              <tr data-state={state}>
                <td class="wm-narrow wm-range">{range}</td>
                {cells.map((cell) => (
                  <td class="wm-cell">
                    <Markdown text={cell} />
                  </td>
                ))}
                <td class="wm-number wm-narrow wm-muted" title={chance && chanceText(chance)}>
                  {state === "open" ? chance && percentText(chanceValue(chance)) : <Tag>{STATES[state]}</Tag>}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {more}
      </div>
      {card.reading && <ReadingLine {...card.reading} />}
      <RunButtons id={id} buttons={[{ label: "Roll", action: card.roll }]} />
    </Card>
  );
}

/** A table drawn for its own block, which already tells of its problems. */
export function DeclaredTable({ declaration }: { declaration: TableDeclaration }): VNode | null {
  const { path } = useWidget();
  const card = useLook(declaration, (cards, campaign) => cards.table(campaign, path, declaration.span.line));
  return card ? (
    <TableCardView id={`${path} table ${card.title}`} card={{ ...card, problems: [], warnings: [] }} />
  ) : null;
}
