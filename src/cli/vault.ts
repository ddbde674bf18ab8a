import moment from "moment";
import type { Command } from "commander";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { nameKey } from "../../grammar/names";
import { CampaignRef, Core, createCore, Result, ResultStatus, unmarked } from "../api";
import { Exit, exitFor, FAULT, WRONG_CALL } from "./exit";
import { unlessMissing } from "./folder/errors";
import { FolderFiles } from "./folder/folder-files";
import { Printing, tell } from "./output";

export interface VaultOptions extends Printing {
  vault: string;
  campaign?: string;
  party?: string;
}

/** Adds a command that works on a vault, with the options that they all take. */
export const vaultCommand = (program: Command, usage: string, description: string): Command =>
  program
    .command(usage)
    .description(description)
    .option("--vault <dir>", "the vault's folder", ".")
    .option("--campaign <name>", "which campaign, by name or folder, if there are several")
    .option("--party <name>", "which party, if not the one that is playing")
    .option("--json", "print one JSON value");

async function openCore({ vault }: VaultOptions): Promise<Core> {
  if (!unlessMissing(() => statSync(vault))?.isDirectory()) throw new Exit(WRONG_CALL, `There is no folder ${vault}.`);
  const core = createCore(new FolderFiles(resolve(vault)), { now: () => moment() });
  await core.notes.open();
  return core;
}

function campaignIn(core: Core, wanted: string | undefined): CampaignRef {
  const all = core.campaigns.all();
  const nameOf = core.campaigns.name;
  const described = (each: CampaignRef): string => (each.folder ? `${nameOf(each)} (${each.folder})` : nameOf(each));
  const inFolder = all.filter(({ folder }) => folder === wanted?.replace(/\/?$/, "/"));
  const named = all.filter((each) => wanted === undefined || nameKey(nameOf(each)) === nameKey(wanted));
  const [found, ...others] = inFolder.length ? inFolder : named;
  if (found && !others.length) return found;
  const cause = found ? "There are several campaigns here." : `There is no campaign called ${wanted}.`;
  throw new Exit(WRONG_CALL, `${cause} Choose with --campaign: ${all.map(described).join(", ")}.`);
}

function partyIn(core: Core, campaign: CampaignRef, wanted: string): string {
  const parties = core.campaigns.parties(campaign);
  const found = parties.find((name) => nameKey(name) === nameKey(wanted));
  if (found) return found;
  const choice = parties.length ? `Choose with --party: ${parties.join(", ")}.` : "This campaign has none.";
  throw new Exit(WRONG_CALL, `There is no party called ${wanted}. ${choice}`);
}

export interface Opened {
  core: Core;
  campaign: CampaignRef;
  /** Absent for whoever is playing. */
  party?: string;
}

export async function openCampaign(options: VaultOptions): Promise<Opened> {
  const core = await openCore(options);
  const campaign = campaignIn(core, options.campaign);
  return { core, campaign, party: options.party === undefined ? undefined : partyIn(core, campaign, options.party) };
}

/** For commands that take in the whole vault unless a campaign is named. */
export async function openVault(options: VaultOptions): Promise<{ core: Core; covers(path: string): boolean }> {
  if (options.campaign === undefined) return { core: await openCore(options), covers: () => true };
  const { core, campaign } = await openCampaign(options);
  return { core, covers: (path) => core.campaigns.of(path) === campaign };
}

/** Passes on a result's notices, and ends the command unless the work was done. */
export function expectDone(result: Result): Extract<ResultStatus, { status: "done" }> {
  result.notices.forEach(tell);
  if (result.status === "done") return result;
  if (result.status === "paused")
    throw new Exit(FAULT, `“${result.open.outcome.label}” is paused. Run it again to go on.`);
  // A refusal is a rule's word to the GM, and no fault in the line that says it.
  if (result.status === "refused") throw new Exit(FAULT, unmarked(result.message));
  if ("problem" in result) throw exitFor(result.problem, result.status === "wrong-input" ? WRONG_CALL : FAULT);
  if (result.status === "mismatch") {
    const ways =
      "Run “wildmarch restore” to restore from the journal, or add --keep-edits to keep the notes as they are.";
    throw new Exit(FAULT, `${result.message} ${ways}`);
  }
  if (result.status === "question") {
    const ways = result.choices.map(({ label }, at) => `  wildmarch restore --stands ${at + 1}   ${label}`);
    throw new Exit(FAULT, [`${result.message} Choose the one to keep:`, ...ways].join("\n"));
  }
  const way = result.status === "conflict" ? " To keep those edits and do the rest, add --keep-edits." : "";
  throw new Exit(FAULT, result.message + way);
}
