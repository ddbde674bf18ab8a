import { parseBlock, sourceLines } from "../../../grammar/parse";
import type { Button, Show } from "../../../grammar/syntax";
import { lineCode } from "../../language/compile/lines";
import type { Thing } from "../../language/data/values";
import { attempt, fail, Failure, Problem, problemFrom, startOf } from "../../language/problem";
import type { Program } from "../../language/program";
import { DAY_RULE_NAME } from "../../language/rule-names";
import type { Campaign } from "../campaign";
import { pathFor } from "../run/typed-code";
import type { Action } from "../script";
import { withWorld, evaluateReadOnly } from "../world/with-world";
import { refTo } from "../world/stored";
import { World } from "../world/world";
import { labelNow, showingNow } from "./evaluate-show";
import type { Placed, Shown, Viewpoint } from "./view-models";

const faulty = (problem: Problem): Placed => ({ is: "show", folded: false, shown: { is: "fault", problem } });

function lineNow(world: World, line: Show | Button, from: string, it: Thing | undefined): Placed | undefined {
  const { code, frame: frameFor } = lineCode(world.program, line, from, it?.kind.type);
  const frame = frameFor(it);
  const owner = it && { it: refTo(it) };
  const action = (is: "run" | "roll"): Action => ({ is, source: line.source, from, ...owner });
  if (line.is === "show" && code.showing) {
    const standing = showingNow(world, { ...code.showing, label: code.label, when: code.when }, frame, action("roll"));
    return standing && { is: "show", folded: line.folded, ...standing };
  }
  const { when } = code;
  // While no party is playing, hide a button whose condition needs one instead of showing an error.
  if (
    when &&
    !attempt(
      () =>
        evaluateReadOnly(
          world,
          () => when(world, frame),
          () => true
        ),
      (problem) => world.playing && fail(problem, problem.message)
    )
  )
    return undefined;
  const label = labelNow(world, code.label, frame);
  if (line.is === "button")
    return {
      is: "button",
      label: label ?? code.rule?.label ?? line.source,
      action: action("run"),
      ...(line.inMenu && { inMenu: true }),
      ...(line.inPause && { inPause: true }),
    };
  const shown: Shown =
    line.view === "forecast"
      ? { is: "forecast", rule: line.source || DAY_RULE_NAME, ...owner }
      : { is: line.view as "map" | "journal" | "parties" };
  return { is: "show", folded: line.folded, shown, ...(label === undefined ? {} : { label }) };
}

/** Evaluates a `show` or `button` line. `it` is the thing on whose card the line is drawn. */
export const placedIn = (world: World, line: Show | Button, from: string, it?: Thing): Placed | undefined =>
  attempt(() => lineNow(world, line, from, it), faulty);

/** Evaluates a `show` or `button` line. Gives `undefined` while its `when` is false. */
export const placed = (campaign: Campaign, line: Show | Button, viewpoint?: Viewpoint): Placed | undefined =>
  withWorld(campaign, viewpoint, (world) => placedIn(world, line, pathFor(world.program, viewpoint?.from)));

function inlineLine(code: string, path: string): Show | Button {
  const text = /^(?:button|show)\s/.test(code) ? code : `show ${code}`;
  const { declarations, faults } = parseBlock(sourceLines(text));
  if (faults.length) throw new Failure({ ...problemFrom(path, faults[0]), fixes: undefined });
  const [line] = declarations;
  return line?.is === "show" || line?.is === "button"
    ? line
    : fail(startOf(path), "There is nothing here to work out.");
}

/** What is wrong with a piece of inline code as written, whatever the state of play. */
export const inlineProblem = (program: Program, code: string, path: string): Problem | undefined =>
  attempt<Problem | undefined>(
    () => void lineCode(program, inlineLine(code, path), path),
    (problem) => problem
  );

/** Inline code, which is the text after `wm:`. Dice and tables wait for a click. */
export function inline(campaign: Campaign, code: string, viewpoint?: Viewpoint): Placed {
  const path = pathFor(campaign.program, viewpoint?.from);
  const look = (): Placed => {
    const source = code.trim();
    const standing = placed(campaign, inlineLine(source, path), viewpoint) ?? {
      is: "show",
      folded: false,
      shown: { is: "text", text: "" },
    };
    const rollable = standing.is === "show" && standing.shown.is === "table" && !/^show\s/.test(source);
    return rollable
      ? { is: "show", folded: false, shown: { is: "click", action: { is: "roll", source, from: path } } }
      : standing;
  };
  return attempt(look, faulty);
}
