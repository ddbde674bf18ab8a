import { Command, Option } from "commander";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import useTempFolder from "../../scripts/test-temp-folder.mjs";
import { buildPlugin } from "../support/build";
import { Folder } from "./folder";
import { pageConfig } from "./host";
import { serve } from "./server";

const program = new Command("npm run host --")
  .description("Serves the stand-in host with the plugin in it. Edits are saved to the folder.")
  .argument("<dir>", "the vault's folder")
  .addOption(new Option("--profile <name>").choices(["0.15", "1.x", "phone"]).default("1.x"))
  .addOption(new Option("--theme <name>").choices(["light", "dark"]).default("light"))
  .option("--port <number>", "a free one unless told")
  .action(async (typed, { profile, theme, port = 0 }) => {
    const dir = resolve(process.env.INIT_CWD ?? "", typed);
    if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) program.error(`There is no folder ${dir}.`);
    const config = pageConfig({ profile, theme, watch: true });
    const { url } = await serve(new Folder(dir), await buildPlugin(), config, Number(port));
    console.log(`Open ${url} in a browser. Ctrl+P there lists commands, and Ctrl+C here stops.`);
  });

process.once("exit", useTempFolder());
process.once("SIGINT", () => process.exit());
program.parseAsync().catch((error) => program.error(error.message));
