/** Calls a second: the best of several turns, taken in alternation so that both sides meet the same noise. */
export function rates(...sides: (() => unknown)[]) {
  const best = sides.map(() => 0);
  for (let turn = 0; turn < 8; turn++) {
    sides.forEach((work, side) => {
      const start = performance.now();
      let calls = 0;
      for (let batch = 1; performance.now() - start < 100; batch *= 2) {
        for (let left = batch; left > 0; left--) work();
        calls += batch;
      }
      best[side] = Math.max(best[side], (calls * 1000) / (performance.now() - start));
    });
  }
  return best;
}
