import type { Page } from "playwright-core";

/** Each load of the page gets its own stream, so that dice which should outlast a restart cannot do so by chance. */
function seedRandom(): void {
  const loads = Number(sessionStorage.getItem("loads"));
  sessionStorage.setItem("loads", String(loads + 1));
  let seed = 7 + 1000 * loads;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** Makes the seeds of runs, and so their dice, the same each time. */
export async function seedDice(page: Page): Promise<void> {
  await page.addInitScript(seedRandom);
  await page.evaluate(seedRandom);
}
