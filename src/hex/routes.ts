import { Hex, HexRectangle, inRectangle, Layout } from "./coordinates";
import { neighboursOf } from "./neighbours";
import { centreOf } from "./plane";

export interface Ground {
  layout: Layout;
  /** Routes stay inside this. */
  within: HexRectangle;
  /** The days that a step between neighbours takes, or `undefined` if it cannot be made. */
  days(from: Hex, to: Hex): number | undefined;
}

export interface Route {
  /** The hexes to enter, so without the start. */
  hexes: Hex[];
  days: number;
}

interface Visit {
  hex: Hex;
  from?: Visit;
  days: number;
  /** The days so far, plus a tiny amount for each step and each turn, so that the straightest of equal routes wins. */
  cost: number;
}

const TIE_BREAK = 1e-9;

/** A binary heap with the cheapest visit on top. */
class Frontier {
  private readonly visits: Visit[] = [];

  add(visit: Visit): void {
    let at = this.visits.length;
    for (; at > 0 && this.visits[(at - 1) >> 1].cost > visit.cost; at = (at - 1) >> 1) {
      this.visits[at] = this.visits[(at - 1) >> 1];
    }
    this.visits[at] = visit;
  }

  take(): Visit | undefined {
    const { visits } = this;
    const best = visits[0];
    const last = visits.pop();
    if (!last || !visits.length) return last;
    let at = 0;
    for (let child = 1; child < visits.length; child = at * 2 + 1) {
      if (child + 1 < visits.length && visits[child + 1].cost < visits[child].cost) child++;
      if (visits[child].cost >= last.cost) break;
      visits[at] = visits[child];
      at = child;
    }
    visits[at] = last;
    return best;
  }
}

function routeTo(end: Visit): Route {
  const hexes: Hex[] = [];
  for (let visit = end; visit.from; visit = visit.from) hexes.push(visit.hex);
  return { hexes: hexes.reverse(), days: end.days };
}

/**
 * Finds the quickest route by Dijkstra's search. A* is not safe here, because rules may make any step as quick as they
 * like.
 */
export function quickestRoute(ground: Ground, start: Hex, goal: Hex): Route | undefined {
  const { layout, within } = ground;
  const enterable = (from: Hex): boolean => inRectangle(within, from) && ground.days(from, goal) !== undefined;
  // If the goal cannot be entered from any side, such as open sea, give up now instead of searching the whole map.
  if (start !== goal && !neighboursOf(layout, goal).some(enterable)) return undefined;

  const a = centreOf(layout, start);
  const b = centreOf(layout, goal);
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const swerve = (hex: Hex): number => {
    const { x, y } = centreOf(layout, hex);
    return Math.abs((x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x)) / length / length;
  };
  const cheapest = new Map([[start, 0]]);
  const frontier = new Frontier();
  for (let visit: Visit | undefined = { hex: start, days: 0, cost: 0 }; visit; visit = frontier.take()) {
    if (visit.hex === goal) return routeTo(visit);
    if (visit.cost !== cheapest.get(visit.hex)) continue;
    for (const hex of neighboursOf(layout, visit.hex)) {
      const known = cheapest.get(hex) ?? Infinity;
      const days: number | undefined =
        known > visit.cost && inRectangle(within, hex) ? ground.days(visit.hex, hex) : undefined;
      if (days === undefined) continue;
      const cost: number = visit.cost + Math.max(0, days) + TIE_BREAK * (1 + swerve(hex));
      if (cost >= known) continue;
      cheapest.set(hex, cost);
      frontier.add({ hex, from: visit, days: visit.days + days, cost });
    }
  }
  return undefined;
}

/** The quickest route by way of each stop in turn, or the first stop that cannot be reached. */
export function routeThrough(ground: Ground, start: Hex, stops: Hex[]): Route | { unreachable: Hex } {
  let route: Route = { hexes: [], days: 0 };
  for (const [index, stop] of stops.entries()) {
    const leg = quickestRoute(ground, index ? stops[index - 1] : start, stop);
    if (!leg) return { unreachable: stop };
    route = { hexes: route.hexes.concat(leg.hexes), days: route.days + leg.days };
  }
  return route;
}
