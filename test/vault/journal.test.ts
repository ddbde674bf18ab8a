import { expect, it } from "vitest";
import { openVault } from "../support/vault";
import { expectDone, fenced } from "./support";

const RULES = `
party Lamps
  at: 0101
  food: 5
rule day "Roll day"
  phase Morning
  say They set out.
  let watch = roll d20 "Watch"
  detail The watch is {if watch > 10 then "alert" else "asleep"}.
  phase Noon
  secret roll d12 "Encounter check"
  phase Night
  roll 2d6 "Reaction"
  say {d4} wolves sit down.
  set party.food -= 1`;

it("tells a day as a story, with its dice and details in one fold at the end", async () => {
  const vault = await openVault({ "Lamps.md": fenced(RULES) }, { now: () => new Date("2022-07-01T20:00Z") });
  const { run } = await expectDone(vault.run("day", { dice: [15, 7, 3, 4, 2] }));
  expect(vault.text(run.path).replace(/> <!--.*-->\n$/, "")).toBe(`## Roll day

*Day 1, 1 January.* [[Lamps]] at [[0101]].

### Morning

They set out.

### Night

> Reaction: 2d6 → **7**

2 wolves sit down.

**What changed**

- [[Lamps]]: food 5 → 4

> [!note]- Run 1: dice and details
> - Morning
>   - Watch: 1d20 showed 15
>   - The watch is alert.
> - Noon
>   - **Secret:** Encounter check: 1d12 showed 7
> - Night
>   - Reaction: 2d6 showed 3, 4, making 7
>   - 1d4 showed 2
> - Played 2022-07-01 (UTC)
`);
});
