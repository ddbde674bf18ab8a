import type { Watch } from "./plan";
import type { Trip } from "./trip";

/** The trips that met the same risks, and the longest of them. */
interface TripSummary {
  troubles: boolean[];
  trips: number;
  longest: { number: number; days: number };
}

/**
 * Finds the worst trip: the one whose risks are rarest and, of those, the longest. The rules do not rank their risks,
 * so rarity stands in for gravity.
 */
export class Worst {
  private readonly lots = new Map<number, TripSummary>();
  private readonly risks: number[];

  constructor(watches: Watch[]) {
    this.risks = watches.flatMap(({ how }, at) => (how === "risk" ? at : []));
  }

  add({ number, days, ending, results }: Trip): void {
    let key = ending === "over" ? 0 : 1;
    for (const at of this.risks) key = key * 2 + Number(results[at]);
    const lot = this.lots.get(key);
    if (!lot) {
      const troubles = [ending !== "over", ...this.risks.map((at) => results[at] === true)];
      this.lots.set(key, { troubles, trips: 1, longest: { number, days } });
    } else {
      lot.trips++;
      if (days > lot.longest.days) lot.longest = { number, days };
    }
  }

  /** Its number. */
  trip(): number {
    const lots = [...this.lots.values()];
    const tripsIn = (some: TripSummary[]): number => some.reduce((sum, { trips }) => sum + trips, 0);
    const shares = lots[0]?.troubles.map((_, at) => tripsIn(lots.filter((lot) => lot.troubles[at])) / tripsIn(lots));
    const likelihood = ({ troubles }: TripSummary): number =>
      troubles.reduce((all, met, at) => (met ? all * shares[at] : all), 1);
    lots.sort((a, b) => likelihood(a) - likelihood(b) || b.longest.days - a.longest.days);
    return lots[0]?.longest.number ?? 0;
  }
}
