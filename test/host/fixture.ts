import type { HostOptions } from "./driver";
import { openForTest } from "./for-test";

/** Opens the host with the fixture plugin, until the test ends. `log` gives the entries since it was last called. */
export async function openFixture(files: HostOptions["files"], options: HostOptions = {}) {
  const host = await openForTest({ entry: "test/host/fixture-plugin.ts", files, ...options });
  const log = async (kinds = /./) => {
    await host.settle();
    return (await host.page.evaluate(() => window.log.splice(0))).filter((entry) => kinds.test(entry));
  };
  const waitForLog = (entry: string) =>
    host.until(() => host.page.evaluate((entry) => window.log.includes(entry), entry));
  return { host, page: host.page, log, waitForLog };
}

export const probe = (name: string) => `\`\`\`probe\n${name}\n\`\`\`\n`;
export const inCallout = (text: string) => `> [!note]\n${text.replace(/^(?=.)/gm, "> ")}`;
