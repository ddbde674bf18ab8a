import type { Command } from "commander";
import { Chance, chanceText, chanceValue, meanText, OddsView, problemText, unmarked } from "../../api";
import { report, tell } from "../output";
import { openCampaign, vaultCommand, VaultOptions } from "../vault";

const BAR_WIDTH = 30;
const WIDEST_LABEL = 40;

const percent = (chance: Chance): string => `${(chanceValue(chance) * 100).toFixed(2)}%`;

function chart({ outcomes, mean, simulated }: OddsView): string[] {
  const labels = outcomes.map(({ text }) => unmarked(text).replace(/\s+/g, " "));
  const width = labels.reduce((most, label) => Math.max(most, Math.min(label.length, WIDEST_LABEL)), 0);
  const likeliest = outcomes.reduce((most, { chance }) => Math.max(most, chanceValue(chance)), 0);
  const rows = outcomes.map(({ chance, value }, index) => {
    const label = value === undefined ? labels[index].padEnd(width) : labels[index].padStart(width);
    const bar = "█".repeat(Math.round((chanceValue(chance) / likeliest) * BAR_WIDTH));
    return `${label} ${percent(chance).padStart(7)} ${bar}`.trimEnd();
  });
  const average = mean ? [`Mean ${Number(chanceValue(mean).toFixed(4))}`] : [];
  return [...(simulated ? ["Simulated"] : []), ...rows, ...average];
}

async function odds(source: string, options: VaultOptions & { column?: string }): Promise<void> {
  const { core, campaign, party } = await openCampaign(options);
  const view = core.cards.odds(campaign, source, { party }, options.column);
  const { outcomes, mean, leftover, simulated } = view;
  const json = {
    odds: Object.fromEntries(outcomes.map(({ text, chance }) => [text, chanceText(chance)])),
    mean: mean ? meanText(mean) : null,
    ...(leftover && { leftover: chanceText(leftover.chance) }),
    ...(simulated && { simulated }),
  };
  report(options, json, () => chart(view));
  for (const warning of view.warnings ?? []) tell(problemText(warning));
  if (simulated) tell(`There are too many ways to count, so this is an estimate from ${simulated} trials.`);
  if (leftover) {
    const further = chanceValue(leftover.chance).toPrecision(2);
    tell(`Exploding dice were followed ${leftover.depth} deep. The chance of going further is ${further}.`);
  }
}

export function addOdds(program: Command): void {
  vaultCommand(program, "odds <expression>", "chart the exact odds of dice, a table or any expression")
    .option("--column <name>", "which column of a table")
    .action(odds);
}
