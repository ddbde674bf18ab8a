import { nameInCode, nameKey } from "../../../../grammar/names";
import type { Campaign } from "../../../engine/campaign";
import { isBuiltIn } from "../../../language/notes/note-source";
import type { LiveVault } from "../../../vault/live-vault";
import { ownTables } from "../../../vault/table-list";

/** The GM's own tables and rules, then the rulebook's tables. Its rules are for travel, and none stocks a hex. */
export function stockChoices(vault: LiveVault, campaign: Campaign): [source: string, label: string][] {
  const table = (name: string): [string, string] =>
    name.startsWith("[[") ? [name, `Table: ${name.slice(2, -2)}`] : [nameInCode(name), `Table: ${name}`];
  const own = ownTables(vault, campaign);
  const rules = campaign
    .rules()
    .filter(({ run, name }) => run && !isBuiltIn(campaign.program.rules.find(nameKey(name))?.place.path ?? ""));
  return [
    ["", "Choose…"],
    ...own.map(table),
    ...rules.map(({ name, label }): [string, string] => [`${nameInCode(name)}()`, `Rule: ${label}`]),
    ...campaign
      .tableNames()
      .filter((name) => !own.includes(name))
      .map(table),
  ];
}
