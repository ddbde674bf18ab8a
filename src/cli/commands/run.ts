import type { Command } from "commander";
import { Action, RESTARTED, unmarked } from "../../api";
import { interview } from "../interview";
import { answerOption, diceOption, givenIn, keepEditsOption, PlayingOptions, seedOption } from "../options";
import { report, tell } from "../output";
import { changesText, storyText, toldLines } from "../story";
import { expectDone, openCampaign, vaultCommand, VaultOptions } from "../vault";

async function run(source: string, options: VaultOptions & PlayingOptions & { keepEdits?: boolean }): Promise<void> {
  const { core, campaign, party } = await openCampaign(options);
  const action: Action = { is: "run", source };
  const how = { party, seed: options.seed, given: givenIn(options), keepEdits: options.keepEdits, unattended: true };
  const open = core.play.waiting(campaign, action, party);
  if (open) tell(open.restarted ? RESTARTED : `Going on with “${open.outcome.label}”, which was paused.`);
  const first = open ? { ...open.outcome.script, given: how.given } : core.play.scriptFor(action, how);
  const { script, shown } = process.stdin.isTTY
    ? await interview(first, (sofar) => core.play.replay(campaign, sofar))
    : { script: first, shown: 0 };
  const result = await (open
    ? core.play.resume(campaign, open.id, script, how)
    : core.play.commit(campaign, { script }, how));
  const { run, outcome } = expectDone(result);
  const { lines = [], changes = [] } = outcome ?? run ?? {};
  const json = {
    lines: toldLines(lines).map(({ text, secret }) => ({ text, secret })),
    changes: changes.map(({ path, key, before, after }) => ({ path, key, before, after })),
  };
  report(options, json, () => [
    ...(run && !shown ? [`${unmarked(run.label)}: day ${run.day}, ${run.date}`] : []),
    ...storyText(lines.slice(shown)),
    ...changesText(changes),
  ]);
  if (!options.json) tell(run ? `\nWritten to ${run.path}` : "Nothing was said or changed.");
}

export function addRun(program: Command): void {
  vaultCommand(program, "run <rule>", "run a rule, such as day or 'forage([[Brena]])', and write what it changes")
    .addOption(seedOption())
    .addOption(diceOption())
    .addOption(answerOption())
    .addOption(keepEditsOption())
    .action(run);
}
