import { describe, expect, it } from "vitest";
import { findPlainTables } from "../../src/tables/plain";
import { grid, outcomeOf } from "./support";

const odds = (note) => outcomeOf(findPlainTables(note, "Note")[0]);

describe("dice with listed faces or rounding", () => {
  it.each([
    "`dice: 1d[1,2,2]`\n- a\n- b",
    "Roll `dice: 1d[1,1,1,2]`:\n\n1. a\n2. b",
    "`dice: 1d3/2|ceil`\n\n1. a\n2. b",
    grid("`dice: 1d[1,1,1,2]`|Foe ; 1|a ; 2|b"),
  ])("do not roll the rows evenly: %j", (note) => {
    expect(odds(note)).toMatch(/^Dice with listed faces or rounding cannot choose a row/);
  });

  it("are no die of the list when they count something", () => {
    expect(odds("They carry `dice: 1d3/2|ceil` of these:\n- a\n- b")).toEqual({ a: "1/2", b: "1/2" });
  });
});
