import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { readDice } from "../../src/dice/notation";
import { oddsOf } from "../../src/dice/odds";
import { Random } from "../../src/dice/random";
import { rollerFor } from "../../src/dice/roll";
import { rates } from "./rates";
import type { Measurement } from "./report";

function plainSum(count: number, sides: number) {
  let ways = [BigInt(1)];
  for (let die = 0; die < count; die++) {
    const next = new Array(ways.length + sides).fill(BigInt(0));
    for (let total = 0; total < ways.length; total++) {
      for (let face = 1; face <= sides; face++) next[total + face] += ways[total];
    }
    ways = next;
  }
  return ways;
}

/** From the highest face down, `ways[dice placed][total kept]`. */
function plainKeepHighest(count: number, sides: number, keep: number) {
  const empty = () => Array.from({ length: count + 1 }, () => new Array(keep * sides + 1).fill(BigInt(0)));
  let ways = empty();
  ways[0][0] = BigInt(1);
  for (let face = sides; face > 0; face--) {
    const next = empty();
    ways.forEach((totals, placed) => {
      let choices = BigInt(1);
      for (let more = 0; placed + more <= count; more++) {
        const gain = face * Math.max(Math.min(more, keep - placed), 0);
        for (let total = 0; total < totals.length; total++) {
          if (totals[total]) next[placed + more][total + gain] += totals[total] * choices;
        }
        choices = (choices * BigInt(count - placed - more)) / BigInt(more + 1);
      }
    });
    ways = next;
  }
  return ways[count];
}

function odds(text: string, plain: () => bigint[]): Measurement {
  const counts = oddsOf(readDice(text)).outcomes.map(({ chance }) => chance.top);
  if (String(counts) !== String(plain().filter(Boolean))) throw new Error(`The baseline disagrees about ${text}.`);
  const [ours, baseline] = rates(() => oddsOf(readDice(text)), plain).map((rate) => 1000 / rate);
  return { name: `Odds of ${text}, against plain BigInt code`, ours, baseline, unit: "ms", target: "within 2×" };
}

function rolls(name: string, target: string, ourRoll: () => number, theirRoll: () => number): Measurement {
  const [ours, baseline] = rates(ourRoll, theirRoll);
  return { name: `${name}, against rpg-dice-roller`, ours, baseline, unit: "rolls/s", target };
}

export function benchmarks(): Measurement[] {
  const random = new Random(1);
  const [ours, theirs] = [rollerFor(readDice("4d6kh3")), new DiceRoll("4d6kh3")];
  return [
    rolls(
      "Parse and roll 4d6kh3",
      "2× better",
      () => rollerFor(readDice("4d6kh3"))(random),
      () => new DiceRoll("4d6kh3").total
    ),
    rolls(
      "Roll 4d6kh3 again",
      "20× better",
      () => ours(random),
      () => (theirs.roll(), theirs.total)
    ),
    odds("100d6", () => plainSum(100, 6)),
    odds("20d20kh10", () => plainKeepHighest(20, 20, 10)),
  ];
}
