import { openHost } from "../host/host";
import type { Notes } from "../support/vault";

const ROUNDS = 5;
/** Longer than the app's cache and the widgets' own delays. */
const AFTERMATH_MS = 700;
const ROLL_DAY = '.wm-run-area button:has-text("Roll day")';

/** The page's processor time for each step of play on a starter's first page, map and all, in each round. */
export async function widgetTimes(files: Notes, edited: string): Promise<Record<string, number[]>> {
  const host = await openHost({ files });
  const { page } = host;
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => {
    await host.settle();
    await page.waitForFunction(() => !document.querySelector('[aria-busy="true"], .wm-waiting'));
    await page.waitForTimeout(AFTERMATH_MS);
    const { metrics } = await tools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  };
  const times: Record<string, number[]> = {};
  const measure = async (name: string, step: () => Promise<unknown>) => {
    const before = await spent();
    await step();
    (times[name] ??= []).push((await spent()) - before);
  };
  const goOn = () => page.$eval("form.wm-pause", (form: HTMLFormElement) => form.requestSubmit());

  await host.open("Start here.md");
  for (let round = 0; round < ROUNDS; round++) {
    await measure("Click to form", () => page.click(ROLL_DAY));
    while (await page.$("form.wm-pause")) await measure("Enter to result", goOn);
    await measure("Undo", () => page.click('.wm-run-area button:has-text("Undo")'));
    await measure("Redraw after an edit", () => host.write(edited, `${host.read(edited)}x`));
  }
  await host.close();
  return times;
}
