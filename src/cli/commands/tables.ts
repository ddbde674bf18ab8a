import type { Command } from "commander";
import { counted } from "../../common/wording";
import { problemText } from "../../language/problem";
import { listTables } from "../../vault/table-list";
import { problemJson, report, tell } from "../output";
import { openVault, vaultCommand, VaultOptions } from "../vault";

async function tables(options: VaultOptions): Promise<void> {
  const { session, covers } = await openVault(options);
  const found = listTables(session, covers);
  const json = found.map(({ path, line, die, rows, problems }) => ({
    path,
    line,
    die,
    rows: rows.length,
    problems: problems.map(problemJson),
  }));
  report(options, { tables: json }, () =>
    found.flatMap(({ path, line, title, die, rows, problems }) => [
      `${path}:${line}: ${title} (${die}, ${counted(rows.length, "row")})`,
      ...problems.map((problem) => `  ${problemText(problem)}`),
    ])
  );
  if (!options.json) tell(`${counted(found.length, "table")}.`);
}

export function addTables(program: Command): void {
  vaultCommand(program, "tables", "list every roll table, in blocks and in plain Markdown").action(tables);
}
