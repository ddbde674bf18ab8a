// Test files share their imported modules, which run only once. This file runs for each, so the hooks are added here.
import { afterAll, afterEach } from "vitest";
import { afterFile, afterTest } from "./clean-up";

afterEach(async () => {
  const failures = await Promise.allSettled(afterTest.splice(0).map((work) => work()));
  for (const failure of failures) if (failure.status === "rejected") throw failure.reason;
});

afterAll(async () => {
  for (const work of afterFile) await work();
});
