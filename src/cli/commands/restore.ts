import { Command, Option } from "commander";
import { wholeNumber } from "../options";
import { report } from "../output";
import { expectDone, openCampaign, vaultCommand, VaultOptions } from "../vault";

async function restore(options: VaultOptions & { keepEdits?: boolean; stands?: number }): Promise<void> {
  const { core, campaign } = await openCampaign(options);
  const rivals = core.play.rivals(campaign);
  const chosen = rivals?.choices[(options.stands ?? 0) - 1]?.decisions.stands;
  if (rivals)
    expectDone(chosen === undefined ? { ...rivals, notices: [] } : await core.play.letStand(campaign, chosen));
  const paths = core.play.mismatches(campaign).map(({ path }) => path);
  const result = await (options.keepEdits ? core.play.keepHomes(campaign) : core.play.restoreHomes(campaign));
  if (result.status !== "done") expectDone(result);
  report(options, { [options.keepEdits ? "kept" : "restored"]: paths }, () =>
    result.notices.length ? result.notices : ["Every home note matches the journal."]
  );
}

export function addRestore(program: Command): void {
  vaultCommand(program, "restore", "mend home notes that are missing, damaged or out of date, from the journal")
    .addOption(new Option("--keep-edits", "keep those notes as they are, and stop asking about them"))
    .addOption(new Option("--stands <n>", "which of two runs of the same day to keep").argParser(wholeNumber))
    .action(restore);
}
