/** Does what a page tells its reader to do, in a real folder. */
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unmarked } from "../../src/language/data/text";
import { buildCli } from "../support/build";
import { openVault } from "../support/vault";
import type { Step } from "./examples";
import { checkup } from "../../src/features/editor-help/core/checkup";

/** Through a shell, so that quotes and `~` are tested as the page types them. */
async function typed(folder: string, command: string) {
  const script = `wildmarch() { "$NODE" "$CLI" "$@"; }; ${command.replace("node dist/wildmarch.js", "wildmarch")}`;
  const env = { ...process.env, HOME: folder, NODE: process.execPath, CLI: await buildCli() };
  return spawnSync("sh", ["-c", script], { cwd: folder, env, encoding: "utf8" });
}

export async function errorsIn(folder: string) {
  const { session } = await openVault(folder);
  return checkup(session.vault).filter(({ severity }) => severity === "error");
}

/** Takes a step, and gives what the reader then sees. */
export async function take(step: Step, folder: string): Promise<string> {
  switch (step.is) {
    case "note":
      mkdirSync(dirname(join(folder, step.path)), { recursive: true });
      writeFileSync(join(folder, step.path), step.text);
      return "";
    case "command": {
      const { status, stdout, stderr } = await typed(folder, step.command);
      if (status !== 0 && !step.shown) throw new Error(`Line ${step.line} exits ${status}: ${stdout}${stderr}`);
      return stdout || stderr;
    }
    case "value": {
      const { session, campaign } = await openVault(folder);
      const outcome = session.roll(campaign, { is: "roll", source: step.source }, { unattended: true });
      return outcome.status === "done" ? unmarked(outcome.text) : JSON.stringify(outcome.problem);
    }
  }
}
