import type { Fault, TableDeclaration } from "../../grammar/syntax";
import { diceFromSyntax } from "../dice/notation";
import { diceFault } from "../dice/term";
import type { Draft, DraftRow } from "./draft";
import { draftsOfGrid } from "./layout";
import { settle } from "./settle";
import { withSharesInRows } from "./shares";
import type { TableData } from "./table";

function draftOf({ span, header, die }: TableDeclaration, rows: DraftRow[]): Draft {
  if (!header) {
    const by = rows.some(({ numbers }) => numbers) ? "numbers" : "weights";
    const draft: Draft = { span, by, titles: [], rows, faults: [] };
    const isEven = by === "weights" && !die && rows.every(({ weight = 1 }) => weight === 1);
    return isEven ? withSharesInRows(draft) : draft;
  }
  const titles = header.map(({ name, type }) => ({ text: name.text, span: name.span, type }));
  const [draft, other] = draftsOfGrid({ span, titles, rows }, die !== undefined);
  const message = "A second table starts here. Give it a `table` line of its own.";
  return { ...draft, span, faults: other ? [...draft.faults, { span: other.span, message }] : draft.faults };
}

/** The table that a `table` block declares. */
export function tableFromBlock(declaration: TableDeclaration): TableData {
  const rows = declaration.rows.map(({ range, once, ...row }) => ({
    ...row,
    numbers: range,
    once: once || declaration.once,
  }));
  const draft = draftOf(declaration, rows);
  const written = declaration.die;
  const die = written && diceFromSyntax(written);
  const message = die && diceFault(die);
  const faults: Fault[] = written && message ? [{ span: written.span, message }] : [];
  const named = written ? (die && !message ? { die, label: "" } : undefined) : draft.named;
  return settle(
    { ...draft, named, faults: [...faults, ...draft.faults] },
    {
      title: declaration.title.text,
      computedDie: die ? undefined : written,
      whereToName: "after the title and a colon",
    }
  );
}
