import type { Command } from "commander";
import { problemText } from "../../api";
import { counted } from "../../common/wording";
import { problemJson, report, tell } from "../output";
import { openVault, vaultCommand, VaultOptions } from "../vault";

async function tables(options: VaultOptions): Promise<void> {
  const { core, covers } = await openVault(options);
  const found = core.cards.tables(covers);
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
