import type { Command } from "commander";
import { problemText } from "../../api";
import { counted } from "../../common/wording";
import { FAULT } from "../exit";
import { problemJson, report, tell } from "../output";
import { openVault, vaultCommand, VaultOptions } from "../vault";

async function check(options: VaultOptions): Promise<void> {
  const { core, covers } = await openVault(options);
  const problems = core.editor.checkup().filter(({ path }) => covers(path));
  const errors = problems.filter(({ severity }) => severity === "error").length;
  report(options, { problems: problems.map(problemJson) }, () => problems.map(problemText));
  const found = problems.length
    ? `${counted(errors, "error")} and ${counted(problems.length - errors, "warning")}`
    : "No problems";
  if (!options.json) tell(`${found} in ${counted(core.notes.paths().filter(covers).length, "note")}.`);
  if (errors) process.exitCode = FAULT;
}

export function addCheck(program: Command): void {
  vaultCommand(program, "check", "list every problem in the vault's rules and state").action(check);
}
