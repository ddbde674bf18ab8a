import { countIn } from "../../../common/collections";
import { wordsOf } from "../../../language/data/text";
import type { Type } from "../../../language/data/types";
import { Step, tidy, Value } from "../../../language/data/values";
import { plainOf } from "../../../engine/world/stored";
import { marginOfShare, Z_95, Spread } from "../shared/spread";

/** How often each result has come up. */
export class Sample {
  private readonly counts = new Map<Value, number>();
  private trips = 0;

  constructor(private readonly type?: Type) {}

  add(result: Value): void {
    const isKey = typeof result !== "object" || result === null || result instanceof Step;
    const key = typeof result === "number" ? tidy(result) : isKey ? result : [plainOf(result)].flat().join(", ");
    countIn(this.counts, key);
    this.trips++;
  }

  spread(): Spread {
    const { trips } = this;
    const all = [...this.counts];
    const rank = ([result, count]: [Value, number]): number => {
      if (result instanceof Step) return result.position;
      return typeof result === "number" || typeof result === "boolean" ? Number(result) : -count;
    };
    const counts = all
      .sort((a, b) => rank(a) - rank(b))
      .map(([result, count]) =>
        typeof result === "number"
          ? { text: String(plainOf(result, this.type)), value: result, count }
          : { text: wordsOf(result), count }
      );
    const flags = all.every(([result]) => typeof result === "boolean");
    if (!trips || !(flags || all.every(([result]) => typeof result === "number"))) return { counts };
    const mean = all.reduce((sum, [result, count]) => sum + Number(result) * count, 0) / trips;
    const scatter = all.reduce((sum, [result, count]) => sum + (Number(result) - mean) ** 2 * count, 0);
    return {
      counts,
      mean,
      margin: flags ? marginOfShare(mean, trips) : Z_95 * Math.sqrt(scatter / Math.max(1, trips - 1) / trips),
    };
  }
}
