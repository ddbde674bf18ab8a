import type { Command } from "commander";
import { problemText, unmarked } from "../../api";
import { exitFor, FAULT, WRONG_CALL } from "../exit";
import { diceOption, givenIn, PlayingOptions, seedOption } from "../options";
import { report, tell } from "../output";
import { openCampaign, vaultCommand, VaultOptions } from "../vault";

async function roll(source: string, options: VaultOptions & PlayingOptions): Promise<void> {
  const { core, campaign, party } = await openCampaign(options);
  const how = { party, seed: options.seed, given: givenIn(options), unattended: true };
  const outcome = core.play.roll(campaign, { is: "roll", source }, how);
  if ("problem" in outcome) throw exitFor(outcome.problem, outcome.status === "wrong-input" ? WRONG_CALL : FAULT);
  if (outcome.status !== "done") return;
  report(options, { value: outcome.value, text: outcome.text }, () => [unmarked(outcome.text)]);
  for (const warning of outcome.warnings ?? []) tell(problemText(warning));
}

export function addRoll(program: Command): void {
  vaultCommand(program, "roll <expression>", "work out an expression, rolling its dice or table, and write nothing")
    .addOption(seedOption())
    .addOption(diceOption())
    .action(roll);
}
