// `npm start` and `npm test` use this before anything is installed, so it needs Node alone.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Runs a program with no input, shows its output, and says whether it succeeded. */
export const run = (program, ...args) =>
  spawnSync(program, args, { stdio: ["ignore", "inherit", "inherit"] }).status === 0;
export const node = (...args) => run(process.execPath, ...args);
export const npm = (...args) => node(process.env.npm_execpath, ...args);

/** Runs npm scripts side by side, and says whether all of them succeeded. */
export async function npmRunTogether(scripts) {
  const exits = scripts.map((script) => {
    const child = spawn(process.execPath, [process.env.npm_execpath, "run", script], {
      stdio: ["ignore", "inherit", "inherit"],
    });
    return new Promise((resolve) => child.on("close", resolve));
  });
  return (await Promise.all(exits)).every((code) => code === 0);
}

/** Installs the locked packages, unless they are all there already. */
export function installPackages() {
  const { packages } = readJson("package-lock.json");
  const isInstalled = (folder) =>
    existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === packages[folder].version;
  const folders = Object.keys(packages[""].devDependencies).map((name) => `node_modules/${name}`);
  return folders.every(isInstalled) || npm("ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund");
}
