import { Command, Option } from "commander";
import { report } from "../output";
import { expectDone, openCampaign, vaultCommand, VaultOptions } from "../vault";

async function restore(options: VaultOptions & { keepEdits?: boolean }): Promise<void> {
  const { core, campaign } = await openCampaign(options);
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
    .action(restore);
}
