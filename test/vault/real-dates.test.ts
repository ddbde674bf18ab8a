import moment from "moment";
import { expect, it } from "vitest";
import { fenced } from "../support/campaign";
import { openVault } from "../support/vault";

it.each(["2022-07-01T20:00-07:00", "2022-07-01T08:00+13:00"])("dates a run at %s by the GM's own day", async (time) => {
  const notes = { "Game.md": fenced("party Us\nrule rest\n  say Resting.") };
  const vault = await openVault(notes, { now: () => moment.parseZone(time) });
  await vault.run("rest");
  expect([...vault.files.texts.values()].join("\n")).toMatch(/played 2022-07-01$/m);
});
