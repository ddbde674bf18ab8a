import type { Command } from "commander";
import { Action, continueScript, OpenRun, RESTARTED, Script, unmarked } from "../../api";
import { interview } from "../interview";
import { answerOption, diceOption, givenIn, keepEditsOption, PlayingOptions, seedOption } from "../options";
import { report, tell } from "../output";
import { changesText, storyText, toldLines } from "../story";
import { expectDone, openCampaign, vaultCommand, VaultOptions } from "../vault";

type RunCommandOptions = VaultOptions & PlayingOptions & { keepEdits?: boolean; pause?: boolean };

/** A run that waits at a pause goes on from it. */
function scriptToGoOn({ outcome }: OpenRun): Script {
  const waits = outcome.status === "paused" && outcome.pause.is === "wait";
  return waits ? continueScript(outcome.script, outcome.pause) : outcome.script;
}

async function run(source: string, options: RunCommandOptions): Promise<void> {
  const { core, campaign, party } = await openCampaign(options);
  const { seed, keepEdits, pause: pauses } = options;
  const action: Action = { is: "run", source };
  const how = { party, seed, given: givenIn(options), keepEdits, pauses, unattended: true };
  const open = core.play.waiting(campaign, action, party);
  if (open) tell(open.restarted ? RESTARTED : `Going on with “${open.outcome.label}”, which was paused.`);
  const first = open ? { ...scriptToGoOn(open), given: how.given } : core.play.scriptFor(action, how);
  const { script, shown } = process.stdin.isTTY
    ? await interview(first, (sofar) => core.play.replay(campaign, sofar), pauses)
    : { script: first, shown: 0 };
  const result = await (open
    ? core.play.resume(campaign, open.id, script, how)
    : core.play.commit(campaign, { script }, how));
  const paused = result.status === "paused";
  if (paused) result.notices.forEach(tell);
  const { run, outcome } = paused ? result.open : expectDone(result);
  const { lines = [] } = outcome ?? run ?? {};
  const { changes = [] } = (paused ? run : outcome ?? run) ?? {};
  const json = {
    lines: toldLines(lines).map(({ text, secret }) => ({ text, secret })),
    changes: changes.map(({ path, key, before, after }) => ({ path, key, before, after })),
    ...(paused && { paused }),
  };
  report(options, json, () => [
    ...(run && !shown ? [`${unmarked(run.label)}: day ${run.day}, ${run.date}`] : []),
    ...storyText(lines.slice(shown)),
    ...changesText(changes),
  ]);
  if (options.json) return;
  if (run || !paused) tell(run ? `\nWritten to ${run.path}` : "Nothing was said or changed.");
  if (!paused) return;
  const waiting = result.open.outcome;
  tell(`“${unmarked(waiting.label)}” is paused. Run its rule again to go on.`);
  const card = core.cards.thing(campaign, { kind: "party", name: waiting.party ?? "" });
  for (const line of card?.pauseButtons ?? [])
    if (line.is === "button" && "source" in line.action) tell(`  ${unmarked(line.label)}: run ${line.action.source}`);
}

export function addRun(program: Command): void {
  vaultCommand(program, "run <rule>", "run a rule, such as day or 'forage([[Brena]])', and write what it changes")
    .addOption(seedOption())
    .addOption(diceOption())
    .addOption(answerOption())
    .addOption(keepEditsOption())
    .option("--pause", "stop at the next pause, and leave the run waiting")
    .action(run);
}
