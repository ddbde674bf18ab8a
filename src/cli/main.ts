import { Command, CommanderError } from "commander";
import { Failure } from "../api";
import { addForecast } from "../features/forecast/cli/command";
import { addHandout } from "../features/handout/cli/command";
import { addImport } from "../features/import/cli/command";
import { addCheck } from "./commands/check";
import { addOdds } from "./commands/odds";
import { addRestore } from "./commands/restore";
import { addRoll } from "./commands/roll";
import { addRun } from "./commands/run";
import { addSample } from "./commands/sample";
import { addTables } from "./commands/tables";
import { addRedo, addUndo } from "./commands/undo";
import { Exit, exitFor, FAULT, WRONG_CALL } from "./exit";
import { codeOf } from "./folder/errors";
import { report, tell } from "./output";
import manifest from "../../manifest.json";

const COMMANDS = [
  addSample,
  addCheck,
  addRoll,
  addOdds,
  addRun,
  addUndo,
  addRedo,
  addRestore,
  addForecast,
  addTables,
  addImport,
  addHandout,
];

function exitCodeFor(error: Error): number {
  if (error instanceof CommanderError && error.exitCode === 0) return 0;
  const exit = error instanceof Failure ? exitFor(error.problem, error.problem.path ? FAULT : WRONG_CALL) : error;
  // Commander has already given its own message.
  if (!(exit instanceof CommanderError)) tell(exit.message);
  report({ json: process.argv.includes("--json") }, { error: exit.message }, () => []);
  return exit instanceof Exit ? exit.code : exit instanceof CommanderError ? WRONG_CALL : FAULT;
}

// A reader such as `head` may stop listening, which is no fault.
process.stdout.on("error", (error) => {
  if (codeOf(error) !== "EPIPE") throw error;
});

const program = new Command("wildmarch")
  .description(manifest.description)
  .version(manifest.version)
  .allowExcessArguments(false)
  .exitOverride();
for (const add of COMMANDS) add(program);
program.parseAsync().catch((error) => (process.exitCode = exitCodeFor(error)));
