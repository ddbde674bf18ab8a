import { expect } from "vitest";
import { afterTest } from "../support/clean-up";
import { type Host, type HostOptions, openHost } from "./driver";
import { seedDice } from "./seeded-dice";

/** Opens the host with seeded dice until the test ends, and fails the test on any error in the page. */
export async function openForTest(options: HostOptions): Promise<Host> {
  const host = await openHost(options);
  afterTest.push(async () => {
    await host.close();
    expect(host.errors()).toEqual([]);
  });
  await seedDice(host.page);
  return host;
}
