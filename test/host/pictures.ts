// `npm run pictures` plays the six-sections starter in the host, and saves the pictures in docs/pictures.
import { join } from "node:path";
import { ROOT } from "../../esbuild.config.mjs";
import useTempFolder from "../../scripts/test-temp-folder.mjs";
import { starterNotes } from "../../src/rulebooks";
import { closeBrowser } from "./browser";
import { Host, HostOptions, openHost } from "./host";
import { seedDice } from "./seeded-dice";

const block = (code: string) => `\`\`\`wildmarch\n${code}\n\`\`\`\n`;

const FILES = {
  ...Object.fromEntries(starterNotes("six-sections")),
  "Game night.md": block("button day"),
  "The road.md": block("show map") + block("show party"),
  "Ten rations.md": block("show forecast"),
};

async function picture(name: string, options: HostOptions, scene: (host: Host) => Promise<void>) {
  const host = await openHost({ files: FILES, profile: "1.x", scale: 1.5, ...options });
  // The same dice every time, so that a picture changes only when the product does.
  await seedDice(host.page);
  await scene(host);
  await host.page.mouse.move(0, 0);
  await host.page.screenshot({ path: join(ROOT, "docs", "pictures", `${name}.png`) });
  await host.close();
}

async function idle(host: Host) {
  await host.settle();
  await host.page.waitForFunction(() => !document.querySelector('[aria-busy="true"], .wm-waiting'));
}

async function rollDay(host: Host) {
  await host.page.click('.wm button:has-text("Roll day")');
  for (await idle(host); await host.page.locator('.wm-run-area [data-state="open"]').count(); await idle(host))
    await host.page.keyboard.press("Enter");
}

async function main() {
  await picture("day", { width: 1400, height: 860 }, async (host) => {
    await host.open("Game night.md");
    await host.split("The road.md");
    for (let day = 1; day <= 2; day++) await rollDay(host);
  });
  await picture("forecast", { width: 1100, height: 900, theme: "dark" }, async (host) => {
    await host.open("Ten rations.md");
    await host.page.click('.wm button:has-text("Forecast")');
    await host.page.waitForSelector("text=10,000 trips to", { timeout: 120_000 });
    await idle(host);
  });
  await closeBrowser();
}

process.once("exit", useTempFolder());
main().catch((error) => {
  console.error(error);
  process.exit(1);
});
