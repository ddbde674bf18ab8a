import { afterEach, expect, it, vi } from "vitest";
import { fenced } from "../support/campaign";
import { openVault } from "../support/vault";

afterEach(() => void vi.restoreAllMocks());

it("puts an unexpected exception on the console with its stack, but not a fault in the rules", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
  const vault = await openVault({ "Game.md": fenced("party Us\nrule rest\n  say Resting.") });
  expect(await vault.run("nap")).toMatchObject({ status: expect.stringMatching(/failed|wrong-input/) });
  expect(logged).not.toHaveBeenCalled();

  const bug = new TypeError("Broken");
  vi.spyOn(vault.files, "exclusive").mockRejectedValue(bug);
  expect(await vault.run("rest")).toMatchObject({ status: "interrupted", message: "Broken" });
  expect(logged).toHaveBeenCalledWith(expect.any(String), bug);
});
