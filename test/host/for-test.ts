import { afterEach, expect } from "vitest";
import { type Host, type HostOptions, openHost } from "./driver";
import { fixLuck } from "./luck";

const opened: Host[] = [];

afterEach(async () => {
  for (const host of opened.splice(0)) {
    await host.close();
    expect(host.errors()).toEqual([]);
  }
});

/** Opens the host with seeded dice until the test ends, and fails the test on any error in the page. */
export async function openForTest(options: HostOptions): Promise<Host> {
  const host = await openHost(options);
  opened.push(host);
  await fixLuck(host.page);
  return host;
}
