import type { Command } from "commander";
import { unmarked } from "../../api";
import { keepEditsOption } from "../options";
import { report } from "../output";
import { expectDone, openCampaign, vaultCommand, VaultOptions } from "../vault";

const stepping =
  (way: "undo" | "redo", did: string, description: string) =>
  (program: Command): void => {
    vaultCommand(program, way, description)
      .addOption(keepEditsOption())
      .action(async (options: VaultOptions & { keepEdits?: boolean }) => {
        const { core, campaign } = await openCampaign(options);
        const { run } = expectDone(await core.play[way](campaign, { keepEdits: options.keepEdits }));
        if (!run) return;
        const { number, label, party, day } = run;
        report(options, { number, label, party, day }, () => [
          `${did} run ${number}, “${unmarked(label)}”, of day ${day}${party ? ` for ${party}` : ""}.`,
        ]);
      });
  };

export const addUndo = stepping("undo", "Undid", "take the last run out of the notes");
export const addRedo = stepping("redo", "Redid", "put back the run that was undone last");
