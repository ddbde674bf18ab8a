import { nameKey } from "../../../grammar/names";
import { addChances, Chance, chanceOf, chanceValue, divideChances, multiplyChances } from "../../dice/chance";
import { Odds, oddsOf } from "../../dice/odds";
import { Random } from "../../dice/random";
import { TooMuchWork } from "../../dice/work";
import { compileStandalone, ruleCalled } from "../../language/compile/lines";
import { compileSubject } from "../../language/compile/statements/ask";
import { wordsOf } from "../../language/data/text";
import { Pool, Step, tidy, Value } from "../../language/data/values";
import { doubtsAbout } from "../../language/model/table-warnings";
import { Row, Table } from "../../language/model/tables";
import { fail, Place } from "../../language/problem";
import { nearestOpen, rowStates, tableNow } from "../../language/runtime/draw";
import { Frame, newFrame, Showing } from "../../language/runtime/machine";
import { asWritten, failUnknown } from "../../language/suggest";
import { rowChances } from "../../tables/lookup";
import type { Campaign } from "../campaign";
import { withoutStory } from "../run/given";
import { expressionIn, pathFor } from "../run/typed-code";
import type { OddsView, Viewpoint } from "../views/view-models";
import { withWorld, evaluateReadOnly } from "../world/with-world";
import { RandomDice } from "../world/random-dice";
import { World } from "../world/world";
import { enumerate } from "./enumerate";

const TRIALS = 20_000;
const FEWEST_TRIALS = 200;
const SIMULATION_STEPS = 3_000_000;

/** Sums the chances of equal results. */
class Tally {
  private readonly results = new Map<string, { text: string; value?: number; rank: number; chance: Chance }>();

  add(text: string, chance: Chance, rank: number, value?: number): void {
    const known = this.results.get(text);
    if (known) known.chance = addChances(known.chance, chance);
    else this.results.set(text, { text, chance, rank, ...(value === undefined ? {} : { value }) });
  }

  addValue(result: Value, chance: Chance, column?: string): void {
    if (typeof result === "number") return this.add(wordsOf(result), chance, result, tidy(result));
    if (result instanceof Row) return this.addRow(result.table, result.index, chance, column);
    if (typeof result === "boolean") return this.add(wordsOf(result), chance, result ? -2 : -1);
    this.add(wordsOf(result), chance, result instanceof Step ? result.position : this.results.size);
  }

  addRow(table: Table, index: number, chance: Chance, column: string | undefined): void {
    const at = columnIn(table, column);
    const { text } = table.data.rows[index].cells[at];
    const number = table.columns[at].type.is === "number" && text !== "" ? Number(text) : NaN;
    this.add(text, chance, index, Number.isNaN(number) ? undefined : number);
  }

  view(): OddsView {
    const all = [...this.results.values()].filter(({ chance }) => chanceValue(chance) > 0);
    const numbers = all.every(({ value }) => value !== undefined);
    const outcomes = all
      .sort((a, b) => (numbers ? Number(a.value) - Number(b.value) : a.rank - b.rank))
      .map(({ rank: _, ...rest }) => rest);
    if (!numbers) return { outcomes };
    return {
      outcomes,
      mean: outcomes.reduce(
        (sum, { value = 0, chance }) => addChances(sum, multiplyChances(chanceOf(value), chance)),
        chanceOf(0)
      ),
    };
  }
}

function columnIn({ columns, main, place, title }: Table, column: string | undefined): number {
  const at = column === undefined ? main : columns.findIndex(({ key }) => key === nameKey(column));
  const known = columns.map((each) => each.title);
  const how = { written: asWritten, fixable: false, otherwise: `It has ${known.join(", ")}.` };
  return at >= 0 ? at : failUnknown(place, `${title} has no column "${column}".`, column ?? "", known, how);
}

function exactly(pool: Pool, place: Place): Odds {
  try {
    return oddsOf(pool.dice);
  } catch (error) {
    if (error instanceof TooMuchWork) fail(place, error.message);
    throw error;
  }
}

/** Each row's chance now. Rows that are out of play have none, and leave theirs to the others. */
export function chancesOfRows(world: World, table: Table): Chance[] {
  const states = rowStates(world, table);
  const { die, size } = table.compiled();
  const chances = rowChances(table.data.rows, exactly(die?.(world, newFrame(size)) ?? table.pool, table.place));
  if (states.every((state) => state === "open")) return chances;
  const open = chances.map((chance, at) => (states[at] === "open" ? chance : chanceOf(0)));
  const whole = open.reduce(addChances, chanceOf(0));
  if (!die && chanceValue(whole) > 0) return open.map((chance) => divideChances(chance, whole));
  chances.forEach((chance, at) => {
    const nearest = nearestOpen(states, at);
    if (nearest >= 0 && nearest !== at) open[nearest] = addChances(open[nearest], chance);
  });
  return open;
}

function oddsOfValue(world: World, value: Value, place: Place, column: string | undefined): OddsView {
  const tally = new Tally();
  if (value instanceof Pool) {
    const { outcomes, mean, leftover } = exactly(value, place);
    const listed = outcomes.map(({ value: total, chance }) => ({ text: wordsOf(total), value: total, chance }));
    return {
      outcomes: listed,
      mean,
      ...(leftover ? { leftover: { depth: leftover.depth, chance: leftover.chance } } : {}),
    };
  }
  if (value instanceof Table) {
    const table = tableNow(world, value, place);
    chancesOfRows(world, table).forEach((chance, index) => tally.addRow(table, index, chance, column));
  } else tally.addValue(value, chanceOf(1), column);
  return tally.view();
}

function simulated(world: World, work: () => Value, column: string | undefined): OddsView {
  const tally = new Tally();
  const mode = withoutStory(new RandomDice(new Random(1)));
  const results: Value[] = [];
  for (
    let spent = 0;
    results.length < TRIALS && (spent < SIMULATION_STEPS || results.length < FEWEST_TRIALS);
    spent += world.steps
  ) {
    if (spent > 4 * SIMULATION_STEPS) break;
    world.steps = 0;
    results.push(world.withRollback(mode, work));
  }
  for (const result of results) tally.addValue(result, chanceOf(1, results.length), column);
  return { ...tally.view(), simulated: results.length };
}

/** The odds of dice, a table or any expression: exact if the ways can be counted, and otherwise simulated. */
export function oddsIn(
  world: World,
  { value, place }: Pick<Showing, "value" | "place">,
  frame: Frame,
  column?: string
): OddsView {
  const unrolled = evaluateReadOnly<OddsView | undefined>(
    world,
    () => oddsOfValue(world, value(world, frame), place, column),
    () => undefined
  );
  if (unrolled) return unrolled;
  const work = (): Value => {
    const result = value(world, frame);
    return result instanceof Pool ? world.diceSource.roll(result, { ...place, id: "" }) : result;
  };
  const tally = new Tally();
  try {
    enumerate(world, work, (result, chance) => tally.addValue(result, chance(), column));
  } catch (error) {
    if (error instanceof TooMuchWork) return simulated(world, work, column);
    throw error;
  }
  return tally.view();
}

export function oddsFor(campaign: Campaign, source: string, viewpoint?: Viewpoint, column?: string): OddsView {
  return withWorld(campaign, viewpoint, (world) => {
    const { program } = world;
    const path = pathFor(program, viewpoint?.from);
    const written = expressionIn(program, source, path);
    const isBareRule = written.is === "name" && !program.tables.find(written.name.key) && ruleCalled(program, written);
    const subject = isBareRule ? { is: "call" as const, callee: written, args: [], span: written.span } : written;
    const { code, frame } = compileStandalone(program, path, source, undefined, (scope) =>
      compileSubject(scope, subject, "odds")
    );
    const view = oddsIn(world, code, frame(), column);
    const warnings = doubtsAbout(world.tablesUsed);
    return warnings.length ? { ...view, warnings } : view;
  });
}
