import type { StatementOf } from "../../../../grammar/syntax";
import type { Thing } from "../../data/values";
import { fail } from "../../problem";
import { Frame, GO_ON, Machine, Perform } from "../../runtime/machine";
import { Handover, joinStats, splitStats } from "../../runtime/split-and-join";
import { needed, numberFrom } from "../coerce";
import type { Scope } from "../scope";
import { compileBlock } from "./statements";

/** Runs the lines under a `split` or `join`, and then has `finish` hand over the stats that they did not set. */
function compileHandover(
  scope: Scope,
  { is, party, into, body, span }: StatementOf<"split" | "join">,
  finish: (machine: Machine, handover: Handover, frame: Frame) => void
): Perform {
  const [giver, taker] = [party, into].map((each) => needed<Thing>(scope, each, scope.program.kinds.party.type));
  const site = scope.site(span);
  const perform = compileBlock(scope, body);
  return (machine, frame) => {
    const [from, to] = [giver(machine, frame), taker(machine, frame)];
    if (from === to) fail(site, `"${is}" needs two parties, and both of these are ${from.title}.`);
    let signal: ReturnType<Perform> = GO_ON;
    const settled = machine.statsSetBy(to, () => (signal = perform(machine, frame)));
    finish(machine, { from, to, settled, site }, frame);
    return signal;
  };
}

export function compileSplit(scope: Scope, line: StatementOf<"split">): Perform {
  const shareOf = numberFrom(scope, line.share);
  const place = scope.place(line.share.span);
  return compileHandover(scope, line, (machine, handover, frame) => {
    const share = shareOf(machine, frame);
    if (share < 0 || share > 1) fail(place, `A share runs from 0 to 1, such as 0.5 for half. This is ${share}.`);
    splitStats(machine, handover, share);
  });
}

export const compileJoin = (scope: Scope, line: StatementOf<"join">): Perform =>
  compileHandover(scope, line, joinStats);
