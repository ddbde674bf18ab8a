import { expect, it } from "vitest";
import { continueScript } from "../../src/engine/script";
import { starterOf } from "../support/rulebook";
import { soakSize } from "../support/soak";
import { openVault } from "../support/vault";
import { expectDone, stateOf } from "../vault/support";

/** Each stop writes, so stamps and revisions differ, and the keys may come in another order. */
const valuesOf = (vault) =>
  Object.entries(stateOf(vault))
    .flatMap(([path, text]) =>
      text.split("\n").flatMap((line) => (/^(---|wildmarch(-revision)?: .*)$/.test(line) ? [] : `${path} ${line}`))
    )
    .sort()
    .join("\n");

it.each(["conquest", "frontier", "six-sections", "travel-dice", "watches"])(
  "in %s, days that stop everywhere end as the same days played at once, each in one entry",
  async (rulebook) => {
    const notes = starterOf(rulebook);
    const [stopping, straight] = [await openVault(notes, { realDice: () => "players" }), await openVault(notes)];
    for (let seed = 1; seed <= soakSize(2, 12); seed++) {
      let result = await stopping.run("day", { seed, unattended: false });
      while (result.status === "paused") {
        const { id, outcome } = result.open;
        result = await stopping.session.resume(stopping.campaign, id, continueScript(outcome.script, outcome.pause));
      }
      const { run } = await expectDone(result);
      const once = await expectDone(straight.session.commit(straight.campaign, run, { unattended: true }));
      expect(run.lines).toEqual(once.run.lines);
      expect(valuesOf(stopping)).toEqual(valuesOf(straight));
      expect(run.script.parts).toEqual([]);
    }
    while (stopping.session.undoable(stopping.campaign)) await expectDone(stopping.undo());
    expect(stateOf(stopping)).toEqual(notes);
  },
  600_000
);
