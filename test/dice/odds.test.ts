import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import { buildSync } from "esbuild";
import fc from "fast-check";
import { expect, it } from "vitest";
import { runInNewContext } from "vm";
import { addChances, chanceOf, chanceText, chanceValue, divideChances } from "../../src/dice/chance";
import { diceText, readDice } from "../../src/dice/notation";
import { meanText, oddsOf, possibleTotals } from "../../src/dice/odds";
import { mixSeed, Random } from "../../src/dice/random";
import { keptFaces, rollerFor } from "../../src/dice/roll";
import { plainDice, termFault } from "../../src/dice/term";
import { TooMuchWork } from "../../src/dice/work";
import cases from "../fixtures/dice.json";

const oddsTable = (dice) => Object.fromEntries(oddsOf(dice).outcomes.map((o) => [o.value, chanceText(o.chance)]));
const hand = (...faces) => ({ face: () => faces.shift(), fudge: () => faces.shift() });

/** Rolls every sequence of faces, up to `most` of them. */
function bruteForce(dice, most = Infinity) {
  const roll = rollerFor(dice);
  const found = new Map();
  const explore = (faces, ways) => {
    let used = 0;
    let wanted;
    const face = (sides) => faces[used++] ?? ((wanted ??= sides), 1);
    const value = roll({ face, fudge: () => face(3) - 2 });
    if (!wanted) found.set(value, addChances(found.get(value) ?? chanceOf(0), chanceOf(1, ways)));
    else if (faces.length < most) for (let next = 1; next <= wanted; next++) explore([...faces, next], ways * wanted);
  };
  explore([], 1);
  return Object.fromEntries([...found].map(([value, chance]) => [value, chanceText(chance)]));
}

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const terms = (most, explode, times) =>
  fc
    .record({
      is: fc.constant("term"),
      count: fc.integer({ min: 0, max: most }),
      sides: fc.constantFrom(1, 2, 3, 4, "F"),
      explode,
      reroll: maybe(fc.record({ face: fc.integer({ min: 1, max: 3 }), times })),
      select: maybe(
        fc.record({
          action: fc.constantFrom("keep", "drop"),
          end: fc.constantFrom("highest", "lowest"),
          count: fc.nat(4),
        })
      ),
      successes: maybe(fc.record({ test: fc.constantFrom("<", "<=", ">", ">="), target: fc.nat(4) })),
    })
    .filter((term) => !termFault(term));
const sums = (part, operators) =>
  fc.record({ is: fc.constant("sum"), operator: fc.constantFrom(...operators), left: part, right: part });
const [never, once, twice] = [fc.constant(undefined), fc.constant(1), fc.integer({ min: 1, max: 2 })];

it.each(cases.map((each) => [each.expr, each]))("gives the odds of %s", (text, { odds, mean }) => {
  if (odds) expect(oddsTable(readDice(text))).toEqual(odds);
  else expect(meanText(oddsOf(readDice(text)).mean)).toBe(mean);
});

it("equals brute force", () => {
  const dice = fc.oneof(terms(4, never, twice), terms(2, twice, once), sums(terms(2, never, once), "+-*"));
  const agrees = (each) => void expect(oddsTable(each)).toEqual(bruteForce(each));
  fc.assert(fc.property(dice, agrees), { seed: 1, numRuns: 300 });
  ["2d66kh1", "d6 / d4", "d66ro11", "d4 * 0.5"].map(readDice).forEach(agrees);
});

it("follows explosions to the stated depth and accounts for the rest", () => {
  const { outcomes, leftover } = oddsOf(readDice("2d3!"));
  expect(oddsTable(readDice("2d3!"))).toEqual(bruteForce(readDice("2d3!"), 2 + leftover.depth));
  expect(chanceText(outcomes.map(({ chance }) => chance).reduce(addChances, leftover.chance))).toBe("1/1");
  expect(chanceValue(leftover.chance)).toBeLessThan(1e-6);
});

it("gives endless explosions the mean that long runs of them approach", () => {
  const dice = terms(2, fc.constant(Infinity), once).filter(({ sides }) => sides > 2);
  const agrees = (term) =>
    void expect(chanceValue(oddsOf(term).mean)).toBeCloseTo(chanceValue(oddsOf({ ...term, explode: 30 }).mean), 8);
  fc.assert(fc.property(dice, agrees), { seed: 2, numRuns: 60 });
});

it.each(["d7", "4d6kh3", "3d6!dl1 - 4dF"])("fits a million rolls of %s", (text) => {
  const [roll, random, counts] = [rollerFor(readDice(text)), new Random(7), new Map()];
  for (let left = 1e6; left > 0; left--) {
    const value = roll(random);
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  for (const { value, chance } of oddsOf(readDice(text)).outcomes) {
    const expected = 1e6 * chanceValue(chance);
    expect(Math.abs((counts.get(value) ?? 0) - expected)).toBeLessThan(4.5 * Math.sqrt(expected) + 3);
  }
});

it.each([
  ["4d6kh3"],
  ["5d8dl2"],
  ["3d6!"],
  ["4d6!kh3"],
  ["2d20kl1 + 3"],
  ["3d6ro1", "3d6ro=1"],
  ["6d6cs>=5", "6d6>=5"],
])("has the mean that rpg-dice-roller rolls for %s", (text, theirs = text) => {
  const random = new Random(3);
  NumberGenerator.generator.engine = { next: () => (random.face(65536) << 16) | (random.face(65536) - 1) };
  const totals = Array.from({ length: 3000 }, () => new DiceRoll(theirs).total);
  const mean = chanceValue(oddsOf(readDice(text)).mean);
  const variance = totals.reduce((sum, total) => sum + (total - mean) ** 2, 0) / 3000;
  expect(Math.abs(totals.reduce((a, b) => a + b) / 3000 - mean)).toBeLessThan(4 * Math.sqrt(variance / 3000));
});

it("gives decimals on a device without BigInt", () => {
  const contents = ["odds", "chance", "notation"].map((name) => `export * from "./src/dice/${name}";`).join("");
  const built = buildSync({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    write: false,
    globalName: "old",
    target: "es2018",
  });
  const old = runInNewContext(`delete globalThis.BigInt; ${built.outputFiles[0].text}; old`);
  expect(old.chanceText(old.oddsOf(old.readDice("2d6")).outcomes[5].chance)).toBe("0.166667");
  for (const text of ["3d6!", "400d6", "20d20kh10", "4d6!kh3", "2d6ro1 / d4", "30d6!"]) {
    expect(old.chanceValue(old.oddsOf(old.readDice(text)).mean)).toBeCloseTo(
      chanceValue(oddsOf(readDice(text)).mean),
      6
    );
  }
});

it.each(["1000d1000", "d1000000", "200d100kh100", "d9999 * d9999", "d6 / dF"])("refuses the odds of %s", (text) => {
  expect(() => oddsOf(readDice(text))).toThrow(TooMuchWork);
});

it("keeps fractions exact, however large", () => {
  expect(chanceText(divideChances(chanceOf(0.1), chanceOf(-3, 2)))).toBe("-1/15");
  expect(chanceValue(oddsOf(readDice("1000d6")).mean)).toBeCloseTo(3500, 9);
  expect(possibleTotals(readDice("d3 * 10"))).toEqual([10, 20, 30]);
});

it("writes dice so that they read back the same", () => {
  const part = fc.oneof(
    terms(5, maybe(fc.constant(Infinity)), once),
    fc.integer({ min: -9, max: 9 }).map((value) => ({ is: "number", value })),
    fc.constantFrom(plainDice(1, 66), plainDice(2, "66"))
  );
  const readsBack = (dice) => void expect(readDice(diceText(dice))).toEqual(dice);
  fc.assert(fc.property(sums(fc.oneof(part, sums(part, "+-*")), "+-*"), readsBack), { seed: 3, numRuns: 300 });
});

it("refuses dice that cannot be rolled", () => {
  for (const text of ["d0", "d1!", "1001d6", "d6ro7", "dF!", "d6 / 0", "(1.5)d6", "(-1)d6", "wolves"]) {
    expect(readDice(text), text).toBeUndefined();
  }
  expect(termFault(plainDice(1.5, 6))).toContain("1.5 dice");
});

it("lists kept faces in the order rolled", () => {
  expect(keptFaces(readDice("4d6kh3"), hand(3, 1, 6, 3))).toEqual([3, 6, 3]);
  expect(keptFaces(readDice("2d6ro1!"), hand(1, 6, 2, 1, 1))).toEqual([6, 2, 1]);
});

it("continues a stream from its count of draws, and starts it again on reseeding", () => {
  const rolls = (random) => Array.from({ length: 20 }, () => random.face(600_000_000));
  const random = new Random(5);
  const first = rolls(random);
  expect(rolls(new Random(5, random.draws))).toEqual(rolls(random));
  random.reseed(5);
  expect(rolls(random)).toEqual(first);
});

it.each([
  ["seeds", (n) => n],
  ["streams", (n) => mixSeed(1, n)],
])("rolls unrelated dice on neighbouring %s", (_, seedOf) => {
  const counts = new Array(256).fill(0);
  for (let n = 0; n < 102_400; n += 2) {
    const [a, b] = [new Random(seedOf(n)), new Random(seedOf(n + 1))];
    counts[[a, a, a, b].reduce((index, random) => index * 4 + random.face(4) - 1, 0)]++;
  }
  expect(counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)).toBeLessThan(340);
});
