import { nameKey } from "../../../../grammar/names";
import { freeName } from "../../../common/wording";
import { attempt } from "../../../language/problem";
import type { Program } from "../../../language/program";
import { tableFromLines } from "./pasted-table";

/** The code of a table with a title that the campaign does not use yet, or nothing if the lines are no table. */
export function pastedTableCode({ tables }: Program, text: string): { code?: string[]; fault?: string } {
  const unique = (title: string): string => freeName(title, (name) => tables.find(nameKey(name)));
  return attempt<ReturnType<typeof pastedTableCode>>(
    () => ({ code: tableFromLines(text, unique) }),
    ({ message }) => ({ fault: message })
  );
}
