import { parseHex } from "../../hex/coordinates";
import { Code, constant } from "../../language/compile/code";
import { compileRuleCall } from "../../language/compile/expressions/calls";
import { compileHole } from "../../language/compile/expressions/prose";
import { tableRoll } from "../../language/compile/expressions/roll";
import { compileStandalone, ruleCalled } from "../../language/compile/lines";
import { resultText } from "../../language/compile/statements/story-lines";
import { proseOf } from "../../language/data/text";
import type { Type } from "../../language/data/types";
import type { Thing, Value } from "../../language/data/values";
import type { Stat } from "../../language/model/kinds";
import { preparedValue } from "../../language/model/stat-sources";
import { fail, Place, startOf } from "../../language/problem";
import type { Program } from "../../language/program";
import type { Frame } from "../../language/runtime/machine";
import { failUnknown } from "../../language/suggest";
import { tablesAtLine } from "../../tables/choose";
import type { Action } from "../script";
import { World } from "../world/world";
import { readAnswer } from "./answers";
import type { Story } from "./story";
import { asTyped, expressionIn, parsed, pathFor } from "./typed-code";

/** What an action produces besides story lines and changed stats. */
export interface ActionEffects {
  label: string;
  resets: [Thing, Stat][];
  appended: { thing: Thing; text: string }[];
}

export interface ActionValue {
  value: Value;
  type?: Type;
}

function prepare(
  world: World,
  { source, from, it }: Extract<Action, { is: "run" | "roll" }>,
  isRun: boolean,
  actionEffects: ActionEffects
): [Code, () => Frame] {
  const { program } = world;
  const path = pathFor(program, from);
  const owner = it && world.requiredThing(it, startOf(path));
  const compiled = (): [Code, () => Frame] => {
    const expression = isRun ? parsed(source, path) : expressionIn(program, source, path);
    if (isRun) actionEffects.label = ruleCalled(program, expression)?.label ?? source;
    const { code, frame } = compileStandalone(program, path, source, owner?.kind.type, (scope) =>
      (isRun ? compileRuleCall : compileHole)(scope, expression)
    );
    return [code, () => frame(owner)];
  };
  return asTyped(path, from, compiled);
}

function sayResult(world: World, story: Story, { type, run }: Code, frame: Frame, place: Place): ActionValue {
  const mark = story.mark();
  const value = run(world, frame);
  const text = type.is === "time" ? proseOf(world.program, value, type) : resultText(world.program, value);
  const rolledOnly = story.mark() > mark && value === null;
  if (!rolledOnly) story.say("say", { parts: [text], text: () => text }, { ...place, id: "" }, frame, mark);
  return { value, type };
}

function edit(world: World, { edits }: Extract<Action, { is: "edit" }>, actionEffects: ActionEffects): void {
  const { program } = world;
  for (const { thing: ref, stat: key, answer } of edits) {
    const thing = world.requiredThing(ref, startOf(pathFor(program, undefined)));
    const site = { ...startOf(program.homes.pathOf(thing)), id: "" };
    const stat =
      thing.kind.stats.get(key) ??
      failUnknown(site, `A ${ref.kind} has no stat "${key}".`, key, thing.kind.stats.keys(), { fixable: false });
    if (stat.builtIn && key === "rules") fail(site, `"rules" can only be changed in its block.`);
    // An edit must work on a stat whose stored value is unreadable, since that is how the GM repairs it.
    world.maskUnreadable(thing, stat);
    if (answer === null) {
      world.put(thing, stat, preparedValue(program, thing, stat));
      actionEffects.resets.push([thing, stat]);
    } else {
      const { type, min, max } = stat;
      const value =
        stat === thing.kind.effects ? world.effectsOn(thing).filter(({ name }) => answer.includes(name)) : undefined;
      world.write(thing, stat, value ?? readAnswer(world, { type, min, max, optional: true }, answer, site), site);
    }
  }
}

function stock(
  world: World,
  story: Story,
  { source, hexes }: Extract<Action, { is: "stock" }>,
  actionEffects: ActionEffects
): void {
  const { program } = world;
  const place = startOf(pathFor(program, undefined));
  const expression = expressionIn(program, source, place.path);
  const isRule = ruleCalled(program, expression) !== undefined;
  const { code, frame } = compileStandalone(program, place.path, source, undefined, (scope) =>
    (isRule ? compileRuleCall : compileHole)(scope, expression)
  );
  for (const id of hexes) {
    const thing = program.things.hex(parseHex(id) ?? fail(place, `"${id}" is not a hex.`));
    const heading = proseOf(program, thing);
    story.say("phase", { parts: [heading], text: () => heading }, { ...place, id: "" }, []);
    const mark = story.mark();
    world.atHex(thing, () => (isRule ? code.run(world, frame()) : sayResult(world, story, code, frame(), place)));
    const said = story.lines.slice(mark).filter(({ roll, tone, text }) => !roll && tone !== "notice" && text);
    if (said.length) actionEffects.appended.push({ thing, text: said.map(({ text }) => text).join("\n\n") });
  }
}

export function labelFor(action: Action): string {
  if (action.is === "edit")
    return `Edit ${[...new Set(action.edits.map(({ thing }) => thing.name))].slice(0, 3).join(", ")}`;
  if (action.is === "stock")
    return `Stock ${action.hexes.length === 1 ? action.hexes[0] : `${action.hexes.length} hexes`}`;
  return action.is === "roll-plain" ? "Roll a table" : action.source;
}

export function plainTableAt(
  program: Program,
  path: string,
  line: number,
  index = 0
): ReturnType<Program["tables"]["plain"]> | undefined {
  const data = tablesAtLine(program.watched(path)?.plainTables() ?? [], line)[index];
  return data && program.tables.plain(data, path);
}

/** Performs a script's action. Every action except running a rule is secret from the players. */
export function act(world: World, story: Story, action: Action, actionEffects: ActionEffects): ActionValue {
  const work = (): ActionValue => perform(world, story, action, actionEffects);
  return action.is === "run" ? work() : world.secretly(work);
}

function perform(world: World, story: Story, action: Action, actionEffects: ActionEffects): ActionValue {
  const { program } = world;
  switch (action.is) {
    case "run": {
      const [{ run, type }, frame] = prepare(world, action, true, actionEffects);
      return { value: run(world, frame()), type };
    }
    case "roll": {
      const [code, frame] = prepare(world, action, false, actionEffects);
      if (code.type.is === "row" && code.type.table) actionEffects.label = code.type.table.title;
      return sayResult(world, story, code, frame(), startOf(pathFor(program, action.from)));
    }
    case "roll-plain": {
      const place = startOf(action.path, action.line);
      const table =
        plainTableAt(program, action.path, action.line, action.index) ??
        fail(place, "There is no table here any more.");
      const { code, frame } = compileStandalone(program, action.path, table.title, undefined, (scope) =>
        tableRoll(scope, constant(table, place))
      );
      actionEffects.label = table.title;
      return sayResult(world, story, code, frame(), place);
    }
    case "edit":
      edit(world, action, actionEffects);
      return { value: null };
    case "stock":
      stock(world, story, action, actionEffects);
      return { value: null };
  }
}
