import { existsSync } from "node:fs";
import { findChromium, HEADLESS_SHELL, requireChromium } from "./chromium.mjs";
import { installPackages, node, npmRunTogether, run } from "./shell.mjs";
import { totalsLine } from "./test-totals.mjs";

function installChromium() {
  if (!findChromium() && !process.env.CHROMIUM && existsSync("/usr/bin/apt-get")) {
    // Without root, sudo is used only where it needs no password.
    const asRoot = process.getuid() === 0 ? [] : ["sudo", "-n"];
    const aptGet = (...args) => run(...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args);
    console.log("Installing Chromium for the browser tests.");
    aptGet("update");
    aptGet("install", "-y", "--no-install-recommends", "fonts-dejavu-core");
    // Only Debian has the shell as a package of its own.
    [HEADLESS_SHELL, "chromium"].some((name) => aptGet("install", "-y", "--no-install-recommends", name));
  }
  try {
    return requireChromium();
  } catch (error) {
    console.error(error.message);
    return false;
  }
}

const checks = ["format:check", "lint", "typecheck", "typecheck:host"];
if (!(installPackages() && installChromium() && (await npmRunTogether(checks)))) {
  console.log(totalsLine(0, 1));
  process.exit(1);
}
const given = process.argv.slice(2);
const mode = given.length || process.env.CI ? [] : ["--mode", "quick"];
process.exitCode = node("node_modules/vitest/vitest.mjs", "run", ...mode, ...given) ? 0 : 1;
